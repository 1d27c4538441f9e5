// The command and the addon, with the GPU's kernels on a simulated device in the CUDA library's place.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, expect, test, vi } from 'vitest'
import { PACKAGE_ROOT, RESOURCES_PATH } from '../../../src-main/paths'
import { CUDA_LIBRARY_FILE, nativeFolder } from '../../../src-main/setup/native-build'
import { SIMULATED_GPU, makeFolder, startProgram, yomi, yomiJson } from '../../support/programs'

const GAME = join(RESOURCES_PATH, 'sample-game.sgf')
const ROLLOUT = ['rollout', GAME, '--move', '30', '--position', '--trials', '3000', '--seed', '4']
const [path, remove] = makeFolder()
afterAll(remove)

const simulateGpu = () => vi.stubEnv('YOMI_CUDA_LIBRARY', SIMULATED_GPU)
afterEach(() => vi.unstubAllEnvs())

async function rollOutOn(device: string) {
  const file = path(`${device}.sgf`)
  rmSync(file, { force: true })
  const { code, stdout, stderr } = await yomi(...ROLLOUT, '--device', device, '-o', file, '--json')
  expect(code).toBe(0)
  return {
    ...JSON.parse(stdout).rollouts[0].trialsByDevice,
    stderr,
    saved: readFileSync(file, 'utf8'),
  }
}

const onCpu = await rollOutOn('cpu')

test('a rollout saves the same record on every device, and says where its trials ran', async () => {
  simulateGpu()
  expect(await rollOutOn('cuda')).toEqual({ ...onCpu, cpu: 0, cuda: 3000 })
  const hybrid = await rollOutOn('hybrid')
  expect(hybrid.saved).toBe(onCpu.saved)
  expect(hybrid.cpu + hybrid.cuda).toBe(3000)
})

test('a GPU that fails in mid-run gets one warning, and the CPU finishes the same rollout', async () => {
  simulateGpu()
  vi.stubEnv('YOMI_SIMULATED_ROUNDS', '8')
  const { cpu, cuda, stderr, saved } = await rollOutOn('cuda')
  expect(saved).toBe(onCpu.saved)
  expect(Math.min(cpu, cuda)).toBeGreaterThan(0)
  expect(stderr.match(/Warning: The GPU is set aside: a simulated fault/g)).toHaveLength(1)
})

test.each([
  ['cuda', 'leaf'],
  ['cuda', 'block'],
  ['hybrid', 'tree'],
  ['cpu', 'block'],
])('a search on %s with --parallel %s spends its budget on playouts', async (device, parallel) => {
  simulateGpu()
  const flags = ['--move', '30', '--playouts', '2001', '--device', device, '--parallel', parallel]
  expect(await yomiJson('analyze', GAME, ...flags)).toMatchObject({
    playouts: 2001,
    engine: 'yomi/tactical',
  })
})

const BENCHMARKS = [
  'playouts --time 0.02',
  'playouts --time 0.02 --search',
  'playouts --time 0.02 --network --size 5',
  'scaling --sizes 5 --modes leaf --time 0.02 --rounds 1',
  'suite --time 0.005 --runs 1 --parallel leaf',
]
const onGpu = (benchmark: string) => `bench ${benchmark} --threads 1 --device cuda`.split(' ')

test.each(BENCHMARKS)('bench %s gives no figure for a GPU that has failed', async (benchmark) => {
  simulateGpu()
  vi.stubEnv('YOMI_SIMULATED_ROUNDS', '0')
  expect(await yomi(...onGpu(benchmark))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining("the figure would be the CPU's"),
  })
})

test('a benchmark names the device that did the work, not the one that was asked for', async () => {
  simulateGpu()
  const modes = 'rollouts,leaf,reproducible,review,network'
  const { rows } = await yomiJson(
    ...onGpu(`scaling --sizes 5 --modes ${modes} --time 0.01 --rounds 1`),
  )
  expect(rows.map(({ device }) => device)).toEqual(['cuda', 'cuda', 'cpu', 'cpu', 'cuda'])
  expect((await yomiJson('bench', 'playouts', '--time', '0.02', '--network')).device).toBe('cpu')
})

test('without the library, Yomi says why, and refuses only a GPU that is asked for by name', async () => {
  vi.stubEnv('YOMI_CUDA_LIBRARY', path('missing.so'))
  expect((await yomiJson('devices')).cuda).toMatchObject({
    built: false,
    available: false,
    reason: expect.stringContaining('nvcc'),
  })
  expect(await yomi(...ROLLOUT, '--device', 'cuda')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nvcc'),
  })
  expect(await rollOutOn('auto')).toEqual(onCpu)
})

test('the real CUDA library loads, and gives a GPU or the reason for none', async ({ skip }) => {
  skip(
    !existsSync(join(nativeFolder(), CUDA_LIBRARY_FILE)),
    'the library is built only with nvcc, and a GPU or YOMI_CUDA=1',
  )
  const { cuda } = await yomiJson('devices')
  expect(cuda.built).toBe(true)
  if (cuda.available) expect(await rollOutOn('cuda')).toEqual({ ...onCpu, cpu: 0, cuda: 3000 })
  else expect(cuda.reason).toMatch(/driver|GPU|too old/)
})

test('the check for real GPUs runs to its end on a sound device, and fails a faulty one', async () => {
  const options = 'seconds=0.0001 games=1 move-seconds=0.001 widest=2'.split(' ')
  const check = () =>
    startProgram('./out/release/device_check', [SIMULATED_GPU, ...options], {
      cwd: join(PACKAGE_ROOT, 'native'),
    }).finished
  const sound = await check()
  expect(sound.code).toBe(0)
  expect(sound.stdout).toMatch(
    /19x19: \d+ trials and their sums equal[^]*tf 2x2: batches of \d+ and of 1 have[^]*search, hybrid +\d[^]*by threads[^]*hybrid against CPU: \d of 1/,
  )
  vi.stubEnv('YOMI_SIMULATED_ROUNDS', '3')
  expect(await check()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a simulated fault'),
  })
})
