// What a queue costs and gains, with one-thread workers on this machine:
//   npx tsx scripts/queue-benchmark.ts redis://127.0.0.1:6379
// The Redis must have no other users, as its processor time is put down to these jobs.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { Redis } from 'ioredis'
import type { JobQueue } from '#core/cluster/job-queue'
import { QueuedEngine } from '#core/cluster/queued-engine'
import { ROOT } from '#core/record/game-tree'
import { RolloutRun } from '#core/rollout/rollout-run'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import { withRollouts } from '#core/rollout/targets'
import { DEFAULT_POLICY } from '#core/trial/policy'
import type { TrialRunner } from '#core/trial/runner'
import { pause } from '#core/waiting'
import { emptyGame, median } from '../src-main/cli/bench/measure'
import { BullQueue } from '../src-main/cluster/bull-queue'
import { BuiltInEngine } from '../src-main/engine/built-in-engine'
import { PACKAGE_ROOT } from '../src-main/paths'

const ROUNDS = 5
const TRIALS = 120_000

const [url = ''] = process.argv.slice(2)
const builtIn = new BuiltInEngine()
const queue = new BullQueue(url, () => undefined)
await queue.check()
const redis = new Redis(url)

const totals = { jobs: 0, busySeconds: 0, redisSeconds: 0, clientSeconds: 0 }
const counting: JobQueue = {
  get status() {
    return queue.status
  },
  submit: (job, accept, signal) =>
    queue.submit(
      job,
      (done) => {
        totals.jobs++
        totals.busySeconds += done.seconds
        return accept(done)
      },
      signal,
    ),
}

async function redisSeconds(): Promise<number> {
  const times = (await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)
  return [...times].reduce((sum, [, seconds]) => sum + Number(seconds), 0)
}

async function secondsOn(runner: TrialRunner): Promise<number> {
  const targets = [{ node: ROOT, move: null, policy: DEFAULT_POLICY }]
  const holder = { tree: withRollouts(emptyGame(19), targets, 1) }
  const started = performance.now()
  await new RolloutRun(runner, holder, {
    targets,
    trials: TRIALS,
    rules: NO_STOP_RULES,
    threads: 1,
    device: 'cpu',
  }).run()
  return (performance.now() - started) / 1000
}

async function secondsOnWorkers(count: number): Promise<{ seconds: number; idleShare: number }> {
  const command = [join(PACKAGE_ROOT, 'bin/yomi.js'), 'worker', '--threads', '1', '--device', 'cpu']
  const start = (): ChildProcess =>
    spawn(process.execPath, command, { env: { ...process.env, YOMI_QUEUE: url }, stdio: 'ignore' })
  while (queue.status.workers.length > 0) await pause(100)
  const workers = Array.from({ length: count }, start)
  while (queue.status.workers.length < count) await pause(100)
  const before = {
    busy: totals.busySeconds,
    redis: await redisSeconds(),
    client: process.cpuUsage(),
  }
  const seconds = await secondsOn(new QueuedEngine(counting, builtIn))
  const { user, system } = process.cpuUsage(before.client)
  totals.clientSeconds += (user + system) / 1e6
  totals.redisSeconds += (await redisSeconds()) - before.redis
  await Promise.all(workers.map((worker) => (worker.kill(), once(worker, 'exit'))))
  return { seconds, idleShare: 1 - (totals.busySeconds - before.busy) / count / seconds }
}

const rounds = []
for (let round = 0; round < ROUNDS; round++) {
  const local = await secondsOn(builtIn)
  const [one, two] = [await secondsOnWorkers(1), await secondsOnWorkers(2)]
  rounds.push({
    local,
    oneOverLocal: one.seconds / local,
    twoOverOne: one.seconds / two.seconds,
    idleOfOne: one.idleShare,
    idleOfTwo: two.idleShare,
  })
}
console.table(rounds)
console.table({
  'Time on one worker, over local': median(rounds.map(({ oneOverLocal }) => oneOverLocal)),
  'Speed of two workers, over one': median(rounds.map(({ twoOverOne }) => twoOverOne)),
  "Redis's milliseconds a job": (totals.redisSeconds * 1000) / totals.jobs,
  "The client's milliseconds a job": (totals.clientSeconds * 1000) / totals.jobs,
})
redis.disconnect()
await queue.close()
