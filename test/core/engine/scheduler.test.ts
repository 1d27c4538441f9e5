import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Scheduler } from '#core/engine/scheduler'

test('the scheduler runs one slice at a time, and starves neither side', async () => {
  const scheduler = new Scheduler()
  const order: string[] = []
  let running = 0
  const job = async (priority: 'foreground' | 'background') => {
    while (order.length < 30) {
      await scheduler.run(priority, async () => {
        expect(++running).toBe(1)
        order.push(priority)
        await sleep(5)
        running--
      })
    }
  }
  await Promise.all([job('background'), job('foreground')])
  expect(new Set(order.slice(10))).toEqual(new Set(['foreground', 'background']))
})
