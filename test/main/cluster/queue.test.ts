import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { Worker } from 'bullmq'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runQueueJob } from '#core/cluster/job-runner'
import { QUEUE_NAME, workerLabel } from '../../../src-main/cluster/redis'
import { KATAGO_NETWORK, LACKS_KATAGO, WHY_NO_KATAGO } from '../../support/katago'
import { YOMI, nodeCommand, yomi, yomiJson } from '../../support/programs'
import { Cluster, PASSWORD, end, untilSaid } from '../../support/redis'
import { EQUIPMENT, NEVER } from '../../support/rollouts'
import { scratch } from '../../support/scratch'

const ROLLOUT = ['--moves', 'C3,A1,G7', '--seed', '5', '--policy', 'light', '--json']

async function setUp(tls?: Parameters<typeof Cluster.start>[0]) {
  const path = scratch()
  writeFileSync(path('game.sgf'), '(;SZ[9]KM[7.5];B[ee];W[ce];B[ec];W[aa])')
  const cluster = await Cluster.start(tls)
  onTestFinished(() => cluster.close())
  /** The remote result, once it has been checked to be the local one byte for byte. */
  const equalsLocal = async (
    command: string[],
    during?: (run: ReturnType<Cluster['run']>) => Promise<void>,
  ) => {
    const run = cluster.run(...command, path('game.sgf'), '-o', path('remote.sgf'))
    await during?.(run)
    const { code, stdout, stderr } = await run.finished
    expect({ code, stderr }).toMatchObject({ code: 0 })
    await yomiJson(...command, path('game.sgf'), '-o', path('local.sgf'))
    const saved = readFileSync(path('remote.sgf'), 'utf8')
    expect(saved).toBe(readFileSync(path('local.sgf'), 'utf8'))
    expect(saved + stdout + stderr).not.toContain(PASSWORD)
    return { ...JSON.parse(stdout), stderr }
  }
  return { cluster, path, equalsLocal }
}

function inspect(cluster: Cluster) {
  const redis = new Redis(cluster.url, { maxRetriesPerRequest: null }).on('error', () => undefined)
  onTestFinished(() => redis.disconnect())
  const jobs = () => redis.keys(`bull:${QUEUE_NAME}:????????-*`)
  const completed = async () =>
    (await redis.xrange(`bull:${QUEUE_NAME}:events`, '-', '+')).filter(([, fields]) =>
      fields.includes('completed'),
    )
  // The first jobs are tiny, so nearly all of a run is still to do by then.
  const untilWorking = () =>
    expect
      .poll(async () => (await completed()).length, { timeout: 20_000, interval: 5 })
      .toBeGreaterThan(6)
  return { redis, jobs, untilWorking }
}

test('rollouts, stop rules, comparisons and reviews equal the local ones, and leave no job behind', async () => {
  const { cluster, equalsLocal } = await setUp()
  await Promise.all([cluster.addWorker(), cluster.addWorker()])
  const { rollouts } = await equalsLocal([
    'rollout',
    ...ROLLOUT,
    '--trials',
    '20001',
    '--stop-confidence',
    '0.99',
  ])
  expect(rollouts[1]).toMatchObject({
    ending: 'dropped',
    trialsByDevice: { cpu: 0, remote: rollouts[1].trials },
  })
  const compared = await equalsLocal(['compare', '--seed', '5', '--trials', '7', '--json'])
  expect(compared.rollouts[0].trialsByDevice).toMatchObject({ cpu: 0, remote: 7 })
  await equalsLocal([
    'rollout',
    '--position',
    '--seed',
    '1',
    '--policy',
    'search:8',
    '--truncate',
    '4',
    '--trials',
    '20',
    '--json',
  ])
  await equalsLocal(['review', '--playouts', '40', '--confirm', '300', '--json'])
  await expect.poll(inspect(cluster).jobs, { timeout: 10_000 }).toEqual([])
})

test("workers count by the record's rules", async () => {
  const { cluster, path, equalsLocal } = await setUp()
  writeFileSync(path('game.sgf'), '(;SZ[7]RU[Japanese]KM[6.5];B[ba];W[aa];B[ab];W[])')
  await cluster.addWorker()
  const { rollouts } = await equalsLocal(['rollout', ...ROLLOUT, '--trials', '300'])
  expect(rollouts[0]).toMatchObject({ policyVersion: 2, draws: 0, trialsByDevice: { remote: 300 } })
  await equalsLocal(['review', '--playouts', '40', '--seed', '1', '--json'])
})

test("a killed worker's trials are done again, by one that joins late", async () => {
  const { cluster, equalsLocal } = await setUp()
  const doomed = await cluster.addWorker()
  await equalsLocal(['rollout', ...ROLLOUT, '--trials', '200000'], async (run) => {
    await inspect(cluster).untilWorking()
    await end(doomed)
    await untilSaid(run, 'no workers')
    await cluster.addWorker()
  })
})

test('a run outlasts a Redis that restarts with nothing', async () => {
  const { cluster, equalsLocal } = await setUp()
  await cluster.addWorker()
  await equalsLocal(['rollout', ...ROLLOUT, '--trials', '200000'], async (run) => {
    await inspect(cluster).untilWorking()
    await cluster.killRedis()
    await untilSaid(run, "can't be reached")
    await cluster.startRedis()
  })
})

test('Stop withdraws the queued jobs, and saves what is finished even without Redis', async () => {
  const { cluster, path } = await setUp()
  const { jobs, untilWorking } = inspect(cluster)
  const start = () =>
    cluster.run(
      'rollout',
      path('game.sgf'),
      ...ROLLOUT,
      '--trials',
      '1000000000',
      '-o',
      path('out.sgf'),
    )
  const idle = start()
  await expect.poll(jobs, { timeout: 20_000 }).toHaveLength(3)
  idle.child.kill('SIGINT')
  expect(await idle.finished).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('no workers'),
  })
  expect(await jobs()).toEqual([])

  const worker = await cluster.addWorker()
  const busy = start()
  await untilWorking()
  await cluster.killRedis()
  for (const { child } of [busy, worker]) child.kill('SIGINT')
  expect((await worker.finished).code).toBe(130)
  const [{ trials }] = JSON.parse((await busy.finished).stdout).rollouts
  expect(trials).toBeGreaterThan(0)
  expect(readFileSync(path('out.sgf'), 'utf8')).toContain(`trials=${trials} `)
})

test.each([
  [
    'declines',
    (data: unknown) => runQueueJob(data, EQUIPMENT, NEVER),
    /Every worker declined.*odd: its search signature is ours/,
  ],
  ['lies', () => ({ kind: 'positions', analyses: [], seconds: 1, amount: 1 }), /senseless result/],
])('a worker that %s fails the run, with the reason', async (_, outcomeOf, message) => {
  const { cluster, path } = await setUp()
  const options = { connection: inspect(cluster).redis, name: workerLabel('odd', 1) }
  const odd = new Worker(
    QUEUE_NAME,
    async ({ data }) => ({ worker: 'odd', outcome: await outcomeOf(data) }),
    options,
  )
  await odd.waitUntilReady()
  const finished = await cluster.run('review', path('game.sgf')).finished
  await odd.close()
  expect(finished).toMatchObject({ code: 1, stderr: expect.stringMatching(message) })
})

test('a worker declines a network that it lacks, and gives the local result once it has it', async ({
  skip,
}) => {
  skip(LACKS_KATAGO, WHY_NO_KATAGO)
  const { cluster, path, equalsLocal } = await setUp()
  writeFileSync(path('game.sgf'), '(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[ce];B[ec];W[aa])')
  const review = ['review', '--model', KATAGO_NETWORK, '--playouts', '16', '--json']
  await cluster.addWorker()
  expect(await cluster.run(...review, path('game.sgf')).finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('it lacks the network yomi/b6c96-'),
  })
  await yomiJson('models', 'add', KATAGO_NETWORK)
  await equalsLocal(review)
  await equalsLocal(['compare', '--model', 'b6c96', '--seed', '1', '--trials', '3', '--json'])
})

test('TLS works through the URL, and no failure shows the password', async () => {
  const keys = scratch()
  const tls = { cert: keys('cert.pem'), key: keys('key.pem') }
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', [...request.split(' '), '-keyout', tls.key, '-out', tls.cert], {
    stdio: 'ignore',
  })
  const { cluster, equalsLocal } = await setUp(tls)
  const refusal = async (url: string) => {
    const { code, stderr } = await yomi('worker', '--queue', url)
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.not.stringContaining(PASSWORD) })
    return stderr
  }
  expect(await refusal(cluster.url)).toMatch(/self.signed/)
  vi.stubEnv('NODE_EXTRA_CA_CERTS', tls.cert)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(await refusal(cluster.url.replace('@', 'x@'))).toContain('WRONGPASS')
  expect(await refusal(cluster.url.replace('rediss', 'http'))).toContain('must be a URL')
  await cluster.addWorker()
  await equalsLocal(['rollout', ...ROLLOUT, '--trials', '100'])
})

test('another engine overrides a queue in the environment, and clashes with one on the command line', async () => {
  const { cluster, path } = await setUp()
  const review = [
    'review',
    path('game.sgf'),
    '--playouts',
    '8',
    '--engine',
    nodeCommand(YOMI, 'gtp'),
  ]
  expect(await yomi(...review, '--queue', cluster.url)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--engine'),
  })
  vi.stubEnv('YOMI_QUEUE', cluster.url)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect((await yomiJson(...review)).games[0].moves).toHaveLength(4)
})
