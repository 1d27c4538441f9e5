import { writeFileSync } from 'node:fs'
import { afterAll, describe, test as base } from 'vitest'
import { makeFolder } from '../../support/programs'
import { Cluster, PASSWORD, untilSaid } from '../../support/redis'

const [path, remove] = makeFolder()
afterAll(remove)
writeFileSync(path('game.sgf'), '(;SZ[9]KM[7.5];B[ee])')
const ROLLOUT = [
  'rollout',
  path('game.sgf'),
  '--position',
  '--policy',
  'light',
  '--trials',
  '600',
  '--json',
]

// eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
const test = base.extend('cluster', async ({}, { onCleanup }) => {
  const cluster = await Cluster.start()
  onCleanup(() => cluster.close())
  return cluster
})

// They spend their time waiting for errors to last.
describe.concurrent('a Redis that refuses', () => {
  test('INFO ends a worker and a client at once, with the reason', async ({ cluster, expect }) => {
    const url = await cluster.addUser('-@dangerous')
    for (const command of [['worker'], ROLLOUT]) {
      const { code, stderr } = await cluster.runOn(url, ...command).finished
      expect([code, stderr]).toEqual([
        1,
        expect.stringMatching(/Can't use the queue.*NOPERM.*info/),
      ])
      expect(stderr).not.toMatch(new RegExp(`is ready|${PASSWORD}`))
    }
  })

  test('writes ends a run, and a worker rests until they are back', async ({ cluster, expect }) => {
    await cluster.command('config', 'set', 'min-replicas-to-write', '1')
    const run = cluster.run(...ROLLOUT)
    const worker = await cluster.addWorker()
    await untilSaid(worker, 'gives no jobs (NOREPLICAS')
    expect(await run.finished).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/takes no jobs: NOREPLICAS/),
    })
    const refused = /NOREPLICAS:count=(\d+)/.exec(await cluster.command('info', 'errorstats'))
    expect(Number(refused?.[1])).toBeLessThan(300)
    await cluster.command('config', 'set', 'min-replicas-to-write', '0')
    expect((await cluster.run(...ROLLOUT).finished).code).toBe(0)
  })

  test('to give the results ends a run', async ({ cluster, expect }) => {
    expect(await cluster.runOn(await cluster.addUser('-xread'), ...ROLLOUT).finished).toMatchObject(
      {
        code: 1,
        stderr: expect.stringMatching(/NOPERM.*xread/),
      },
    )
  })

  test('CLIENT LIST is not taken for having no workers', async ({ cluster, expect }) => {
    await cluster.addWorker()
    const url = await cluster.addUser('-client|list')
    const { code, stderr } = await cluster.runOn(url, ...ROLLOUT).finished
    expect([code, stderr]).toEqual([0, expect.stringMatching(/can't be listed \(NOPERM/)])
    expect(stderr).not.toContain('no workers')
  })
})

test("another database's workers are not ours", async ({ cluster, expect }) => {
  await cluster.addWorker(`${cluster.url}/1`)
  await untilSaid(cluster.run(...ROLLOUT), 'There are no workers')
  const { code, stderr } = await cluster.runOn(`${cluster.url}/1`, ...ROLLOUT).finished
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('no workers')])
})
