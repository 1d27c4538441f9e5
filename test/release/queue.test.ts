// A machine that still runs the release can share a queue with this version, at either end.
import { isDeepStrictEqual } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { Cluster, end, untilSaid } from '../support/redis'
import { currentYomi } from './current'
import { releasedJson } from './installation'
import { type QueuedRun, openClient, openWorker } from './queue'
import { propertiesOf } from './stored'
import { type Outcome, breaks, factsOfJson } from './surface'

const released = releasedJson<{ runs: Record<string, QueuedRun>; worker: Outcome }>('queue.json')

async function startRedis() {
  const cluster = await Cluster.start()
  onTestFinished(() => cluster.close())
  return cluster.url
}

test("a worker answers the release's jobs as the release did", async () => {
  const url = await startRedis()
  const worker = currentYomi().start(`worker --queue ${url} --threads 1 --json`)
  onTestFinished(() => end(worker))
  await untilSaid(worker, 'is ready')
  const client = await openClient(url)
  onTestFinished(client.close)

  for (const { job, reply } of Object.values(released.runs).flatMap((run) => run.exchanges)) {
    const answer = await client.ask(job)
    if (job.kind === 'trials') {
      expect(answer.outcome).toMatchObject({ ...reply.outcome, seconds: expect.any(Number) })
    } else if (answer.outcome.kind === 'declined') {
      // The live search may change. A worker then declines reviews for that reason, and no other.
      expect(answer.outcome.reason).toContain('signature')
      break
    }
    expect(breaks(factsOfJson(reply), factsOfJson(answer))).toEqual([])
  }

  worker.child.kill('SIGINT')
  const { code, stdout } = await worker.finished
  expect(code).toBe(released.worker.code)
  expect(breaks(released.worker.fields, factsOfJson(JSON.parse(stdout)))).toEqual([])
})

test("a rollout sends the release's jobs, and takes its replies", async () => {
  const url = await startRedis()
  const { command, exchanges, saved } = released.runs.oneTrial
  const unknownJobs: object[] = []
  const worker = await openWorker(url, async (job) => {
    const known = exchanges.find((each) => isDeepStrictEqual(each.job, job))
    if (!known) unknownJobs.push(job)
    return known?.reply
  })
  onTestFinished(worker.close)

  const yomi = currentYomi()
  const { code } = await yomi.run(`${command} --queue ${url} -o out.sgf`)
  expect(unknownJobs).toEqual([])
  expect(code).toBe(0)
  expect(propertiesOf(yomi.read('out.sgf'))).toEqual(propertiesOf(saved))
})
