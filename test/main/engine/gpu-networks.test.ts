// Networks on the simulated GPU, through the command. It is slow, so the boards are tiny.
import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { searchSettings } from '#core/engine/settings'
import { testQuery } from '#core/external/test-query'
import { BuiltInEngine } from '../../../src-main/engine/built-in-engine'
import { PACKAGE_ROOT } from '../../../src-main/paths'
import { SIMULATED_GPU, makeFolder, startYomi, yomi, yomiJson } from '../../support/programs'
import { Cluster } from '../../support/redis'

const [path, remove] = makeFolder()
afterAll(remove)
const GAME = path('game.sgf')
writeFileSync(GAME, '(;SZ[3]KM[0.5];B[bb];W[ab])')
const TRANSFORMER = path('transformer.bin.gz')
writeFileSync(
  TRANSFORMER,
  gzipSync(execFileSync(join(PACKAGE_ROOT, 'native/out/release/random_network'), ['17'])),
)

beforeEach(() => void vi.stubEnv('YOMI_CUDA_LIBRARY', SIMULATED_GPU))
afterEach(() => vi.unstubAllEnvs())

const words = (line: string) => line.split(' ')
const textOf = (name: string) => readFileSync(path(name), 'utf8')
const COMPARE = words('--moves A1,C3 --seed 2 --model embedded')
const SET_ASIDE = /Warning: The GPU is set aside: a simulated fault/g

test('a comparison that was begun on the CPU extends exactly on the GPU', async () => {
  const compare = (from: string, to: string, flags: string) =>
    yomiJson('compare', from, ...COMPARE, ...words(flags), '-o', path(to))
  await compare(GAME, 'whole.sgf', '--trials 4 --device cpu')
  await compare(GAME, 'begun.sgf', '--trials 3 --device cpu')
  const { rollouts } = await compare(path('begun.sgf'), 'begun.sgf', '--trials 4 --device cuda')
  expect(rollouts[0].trialsByDevice).toEqual({ cpu: 0, cuda: 1, remote: 0 })
  expect(textOf('begun.sgf')).toBe(textOf('whole.sgf'))
})

test('a review saves the same record on the GPU, and on one that fails midway', async () => {
  const review = async (device: string) => {
    rmSync(path('review.sgf'), { force: true })
    const flags = words(`--playouts 6 --seed 1 --model embedded --device ${device}`)
    const { stderr } = await yomi('review', GAME, ...flags, '-o', path('review.sgf'))
    return { saved: textOf('review.sgf'), warnings: stderr.match(SET_ASIDE)?.length ?? 0 }
  }
  const onCpu = await review('cpu')
  expect(await review('cuda')).toEqual({ saved: onCpu.saved, warnings: 0 })
  vi.stubEnv('YOMI_SIMULATED_ROUNDS', '4')
  expect(await review('cuda')).toEqual({ saved: onCpu.saved, warnings: 1 })
})

test('with a network named, --device cuda searches by it, and gives the same reproducible tree', async () => {
  const analyse = (device: string) =>
    yomiJson(
      'analyze',
      GAME,
      '--model',
      TRANSFORMER,
      ...words(`--reproducible --playouts 2 --seed 1 --device ${device}`),
    )
  const { engine, candidates } = await analyse('cpu')
  expect(await analyse('cuda')).toMatchObject({ engine, candidates })
})

test('a network goes on with the CPU when the GPU of the settings is gone', async () => {
  vi.stubEnv('YOMI_CUDA_LIBRARY', path('missing.so'))
  const search = new BuiltInEngine().openSearch('foreground')
  onTestFinished(search.close)
  await search.setPosition({
    ...testQuery({ side: 9 }),
    settings: searchSettings({ device: 'cuda' }),
  })
  expect(await search.run(10, 9000)).toMatchObject({ visits: 10 })
})

// A GPU that fails at once shows by its warning whether it was asked.
test.each([
  ['analyze', GAME, '--playouts', '5'],
  ['review', GAME, '--playouts', '5'],
  ['compare', GAME, ...COMPARE, '--trials', '3'],
  ['gtp', '--playouts', '5'],
])('%s takes the GPU by itself, unless it is told to keep to the CPU', async (...command) => {
  vi.stubEnv('YOMI_SIMULATED_ROUNDS', '0')
  const run = (...flags: string[]) => {
    const { child, finished } = startYomi(...command, ...flags)
    child.stdin.end('boardsize 3\ngenmove b\n')
    return finished
  }
  const { code, stderr } = await run()
  expect([code, stderr.match(SET_ASIDE)?.length]).toEqual([0, 1])
  expect(await run('--device', 'cpu')).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('GPU'),
  })
})

test.each([
  ['review', '--playouts', '5'],
  ['compare', ...COMPARE, '--trials', '3'],
])('a worker takes its GPU for a %s', async (command, ...flags) => {
  vi.stubEnv('YOMI_SIMULATED_ROUNDS', '0')
  const cluster = await Cluster.start()
  onTestFinished(() => cluster.close())
  const worker = await cluster.addWorker()
  expect(await cluster.run(command, GAME, ...flags, '--device', 'cpu').finished).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('GPU'),
  })
  expect(worker.output.stderr).toMatch(SET_ASIDE)
})
