import { expect, test } from 'vitest'
import type { JobQueue } from '#core/cluster/job-queue'
import { runQueueJob } from '#core/cluster/job-runner'
import { JOB_FORMAT } from '#core/cluster/jobs'
import { QueuedEngine } from '#core/cluster/queued-engine'
import { pause } from '#core/waiting'
import { atEnd, gameOf, seededRandom } from '../../support/games'
import { EQUIPMENT, NEVER, engine, entriesOf, rollOut } from '../../support/rollouts'

test('a worker declines a policy that it lacks, and a job that is not sound', async () => {
  const policy = { name: 'light', version: 1, truncation: 0 }
  const position = atEnd(gameOf('E5')).position()
  const job = {
    format: JOB_FORMAT,
    kind: 'trials',
    position,
    move: null,
    policy,
    seed: 1,
    firstIndex: 0,
    count: 4,
  }
  const reasonFor = async (changes: object) =>
    Reflect.get(await runQueueJob({ ...job, ...changes }, EQUIPMENT, NEVER), 'reason')
  expect(await reasonFor({})).toBeUndefined()
  expect(await reasonFor({ policy: { ...policy, version: 3 } })).toContain(
    'lacks the policy light v3',
  )
  expect(await reasonFor({ policy: { ...policy, engine: 'a program' } })).toContain(
    'malformed at "policy"',
  )
  expect(await reasonFor({ format: 2 })).toContain('format')
  expect(await reasonFor({ move: position.black[0] })).toMatch(/legal/)
})

test('stop rules end at the same place, in whatever order and sizes the ranges come back', async () => {
  const rules = { minimumTrials: 32, confidence: 0.9, stdErr: 0.012 }
  const run = async (runner = {}) =>
    entriesOf(
      (await rollOut(gameOf(''), 'E5 D4 B2 A1', 3000, { policy: 'light', rules, ...runner })).tree,
    )
  const local = await run()
  for (const seed of [1, 2, 3, 4]) {
    const random = seededRandom(seed)
    const queue: JobQueue = {
      status: {
        address: '',
        trouble: undefined,
        workers: ['a', 'b', 'c'].map((name) => ({
          name,
          threads: seed,
        })),
      },
      async submit(job, accept) {
        const outcome = await runQueueJob({ format: JOB_FORMAT, ...job }, EQUIPMENT, NEVER)
        await pause(random() * 4)
        return 'seconds' in outcome
          ? accept({ ...outcome, seconds: (random() * outcome.amount) / 60 })
          : undefined
      },
    }
    expect(await run({ runner: new QueuedEngine(queue, engine) })).toEqual(local)
  }
})
