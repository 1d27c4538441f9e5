import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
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

test('a background job of short slices gets about the time of one of long slices', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const scheduler = new Scheduler()
  const spent = { short: 0, long: 0 }
  const job = async (name: keyof typeof spent, milliseconds: number) => {
    while (spent.short + spent.long < 3000) {
      await scheduler.run(
        'background',
        () => new Promise((resolve) => setTimeout(resolve, milliseconds)),
      )
      spent[name] += milliseconds
    }
  }
  await Promise.all([job('long', 120), job('short', 2), vi.runAllTimersAsync()])
  expect(spent.short / spent.long).toBeGreaterThan(0.7)
  expect(spent.short / spent.long).toBeLessThan(1.3)
})

test('while it is hurried the background has every slice, and afterwards it owes nothing', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const scheduler = new Scheduler()
  const order: string[] = []
  const relax = scheduler.hurry()
  const work = async (priority: 'foreground' | 'background', slices: number) => {
    for (let slice = 0; slice < slices; slice++)
      await scheduler.run(priority, async () => {
        await new Promise((resolve) => setTimeout(resolve, 2))
        if (order.push(priority[0]) === 6) relax()
      })
  }
  await Promise.all([work('background', 7), work('foreground', 40), vi.runAllTimersAsync()])
  expect(order.slice(0, 7).join('')).toBe('bbbbbbf')
  expect(order.lastIndexOf('b')).toBeLessThan(10)
})
