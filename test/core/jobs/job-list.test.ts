import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { type JobLabel, JobList } from '#core/jobs/job-list'
import { Deferred } from '#core/waiting'

function setUp() {
  const events: string[] = []
  const failures: unknown[] = []
  const list = new JobList<string>({
    changed: () => undefined,
    failed: (error) => failures.push(error),
  })
  /** It ends only when told to, stopped or not. */
  function start(name: string, label: Partial<JobLabel<string>> = {}) {
    const end = new Deferred<void>()
    void list.start({ kind: 'review', game: 'game', ...label }, async ({ signal }) => {
      events.push(`${name} begins`)
      await end.promise
      events.push(`${name} ends`)
      signal.throwIfAborted()
    })
    return end
  }
  return { list, events, failures, start }
}

test('a job takes over from the one on its topic only once that has ended', async () => {
  const { list, events, failures, start } = setUp()
  const first = start('first', { topic: 'line' })
  await nextTurn()
  start('second', { topic: 'line' })
  start('third', { topic: 'line' })
  await nextTurn()
  expect(list.running.map(({ id }) => id)).toEqual([3])
  expect(events).toEqual(['first begins'])
  first.resolve()
  await nextTurn()
  expect(events).toEqual(['first begins', 'first ends', 'third begins'])
  expect(failures).toEqual([])
})

test('jobs of another game, kind or topic, or of none, run side by side', async () => {
  const { list, start } = setUp()
  const labels = [
    { topic: 'a' },
    { topic: 'b' },
    { topic: 'a', game: 'other' },
    { topic: 'a', kind: 'proof' },
    {},
    {},
  ] as const
  for (const label of labels) start('job', label)
  await nextTurn()
  expect(list.running).toHaveLength(labels.length)
})

test('stopping waits for the last results, also of a job that was stopped before', async () => {
  const { list, events, start } = setUp()
  const job = start('job')
  await nextTurn()
  void list.stop(() => true)
  const stopped = list.stop(() => true).then(() => events.push('stopped'))
  await nextTurn()
  job.resolve()
  await stopped
  expect(events).toEqual(['job begins', 'job ends', 'stopped'])
})

test('a failure is told, even that of a job which is stopping', async () => {
  const { list, failures, start } = setUp()
  const job = start('job')
  await nextTurn()
  const stopped = list.stop(() => true)
  job.reject('the disk is full')
  await stopped
  expect(failures).toEqual(['the disk is full'])
})
