// Real `yomi` processes that the system keeps short of memory, and so of stacks for threads.
import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pointAt } from '#core/go/coordinates'
import { message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { poseProblem } from '#core/solver/problem'
import { loadAddon } from '../../../src-main/engine/addon'
import { ADDON_FILE, nativeFolder } from '../../../src-main/setup/native-build'
import { atEnd, game, gameOf } from '../../support/games'
import { YOMI, startProgram } from '../../support/programs'
import { scratch } from '../../support/scratch'

const OUT_OF_MEMORY = inEnglish(message('engine.out-of-memory'))
const OUT_OF_THREADS = inEnglish(message('engine.out-of-threads'))

function megabytesOfBareNode(): number {
  const script = "/VmData:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status'))[1] >> 10"
  const shell = ['-c', 'ulimit -s 8192 && exec "$@"', 'sh']
  return Number(spawnSync('sh', [...shell, process.execPath, '-p', script]).stdout)
}

/** Enough for Yomi and a few threads, but not for the solver's large table as well. */
const MEGABYTES = megabytesOfBareNode() + 280

// Unlike the limit on processes, this one binds root. Unlike that on address space, it leaves out
// what Node merely reserves, which differs between machines.
const LIMITED_NODE = [
  '-c',
  `ulimit -c 0 && ulimit -s 8192 && ulimit -d ${MEGABYTES * 1024} && exec "$@"`,
  'sh',
  process.execPath,
]

function isLimitEnforced(): boolean {
  const overreach = `try { Buffer.allocUnsafe(${MEGABYTES} << 20) } catch { console.log('refused') }`
  if (process.platform !== 'linux') return false
  return spawnSync('sh', [...LIMITED_NODE, '-e', overreach]).stdout.includes('refused')
}

function limitedNode(...args: string[]) {
  const { child, finished } = startProgram('sh', [...LIMITED_NODE, ...args])
  onTestFinished(() => void child.kill('SIGKILL'))
  return finished
}

const limitedYomi = (line: string, ...paths: string[]) =>
  limitedNode(YOMI, ...line.split(' '), '--device', 'cpu', ...paths)

function record(sgf: string): string {
  const file = scratch()('game.sgf')
  writeFileSync(file, sgf)
  return file
}

describe.runIf(isLimitEnforced())('under a memory limit (needs a Linux that enforces it)', () => {
  test.each([
    'analyze --playouts 100',
    'rollout --position --trials 100 --policy tactical',
    'rollout --position --trials 2 --policy search:16',
    'review --playouts 20',
    'solve --score',
  ])('%s says that it lacks threads', async (line) => {
    const game = record('(;SZ[3];B[bb];W[aa])')
    const { code, stderr } = await limitedYomi(`${line} --threads 1024`, game)
    expect(stderr).toContain(OUT_OF_THREADS)
    expect(code).toBe(1)
  })

  test("the solver says that its table doesn't fit", async () => {
    const { code, stderr } = await limitedYomi('solve --score', record('(;SZ[5])'))
    expect(stderr).toContain(OUT_OF_MEMORY)
    expect(code).toBe(1)
  })

  test('a tree that outgrows the memory says so, and its analysis is saved', async () => {
    const game = record('(;SZ[19])')
    const line = 'analyze --no-network --policy light --threads 1 --memory 16000 --time 100'
    const { code, stderr } = await limitedYomi(line, game, '-o', game)
    expect(stderr).toContain(OUT_OF_MEMORY)
    expect(code).toBe(1)
    expect(readFileSync(game, 'utf8')).toMatch(/playouts=[1-9]/)
  })

  test('an engine goes on after each refusal, as its team grows and shrinks', async () => {
    const position = atEnd(gameOf('')).position()
    const trials = { position, move: null, komi: 0, policy: { name: 'light' }, seed: 1 }
    const request = { ...trials, firstIndex: 0, count: 4, cuts: [], device: 'cpu' }
    const script = `
      const engine = new (require(process.argv[1]).Engine)()
      for (const threads of [1024, 4, 2, 1024, 4]) {
        engine.beginTrials(1, ${JSON.stringify(request)})
        engine.continueTrials(1, { threads, milliseconds: 9000 }).then(
          ({ stretches }) => console.log(stretches[0].trials + ' trials'),
          ({ code }) => console.log(code),
        )
      }`
    const addon = join(nativeFolder(), ADDON_FILE)
    const { stdout } = await limitedNode('-e', script, addon)
    expect(stdout).toBe('OUT_OF_THREADS\n4 trials\n4 trials\nOUT_OF_THREADS\n4 trials\n')
  })
})

test('what the addon throws, and what it rejects with, has a code', async () => {
  const native = new (loadAddon().Engine)()
  const invalid = { code: 'INVALID_ARGUMENT' }
  expect(() => native.beginTrials(1, null as never)).toThrow(expect.objectContaining(invalid))
  await expect(native.step(1)).rejects.toMatchObject(invalid)
})

test("the solver's refusal of a move has a code of its own", async () => {
  const native = new (loadAddon().Engine)()
  const problem = poseProblem('score', atEnd(game('(;SZ[3])')).position(), [])
  await native.openSolver(1, { ...problem, owner: 'B', deadEnds: [], tableMegabytes: 1 })
  const moves = [pointAt(0, 0), pointAt(0, 0)]
  const asked = native.askSolver(1, { moves, level: 0, cooperation: 'root' })
  await expect(asked).rejects.toMatchObject({ code: 'ILLEGAL_MOVE' })
})
