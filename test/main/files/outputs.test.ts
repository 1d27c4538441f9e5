// What the commands that save results do with an output that is there already, or can't be written.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { WorkingRecord } from '../../../src-main/files/working-record'
import { YOMI, makeFolder, startProgram, startYomi, yomi, yomiJson } from '../../support/programs'
import { rollOut } from '../../support/rollouts'
import { scratch } from '../../support/scratch'

const GAME = '(;SZ[9]KM[7.5]PB[Orla]PW[Tobin];B[ee];W[cc];B[gc];W[cg])'

function setUp() {
  const path = scratch()
  writeFileSync(path('in.sgf'), GAME)
  const text = (name = 'out.sgf') => readFileSync(path(name), 'utf8')
  const counts = (field: string, name?: string) =>
    Array.from(text(name).matchAll(new RegExp(` ${field}=(\\d+)`, 'g')), ([, count]) =>
      Number(count),
    )
  const files = ['-o', path('out.sgf'), path('in.sgf')]
  const rollout = (trials: number, ...flags: string[]) => [
    'rollout',
    '--moves',
    'D4',
    '--policy',
    'light',
    '--trials',
    String(trials),
    ...flags,
  ]
  return { path, text, counts, files, rollout }
}

const withNotes = (sgf: string) =>
  sgf
    .replace(';W[cc]', ';W[cc]C[Too low?]')
    .replace(/;B\[gc\][^]*/, (rest) => `(${rest}(;B[gg]C[Try this.]))`)

describe('an output that holds the same game', () => {
  test.each(['out.sgf', 'folder/'])(
    'keeps its comments and variations through a review to %s',
    async (output) => {
      const { path, text } = setUp()
      const file = output === 'folder/' ? 'folder/in.sgf' : output
      const review = (visits: string) =>
        yomiJson('review', path('in.sgf'), '--playouts', visits, '-o', path(output))
      await review('8')
      writeFileSync(path(file), withNotes(text(file)))
      expect((await review('16')).games[0].playoutsRun).toBeGreaterThan(0)
      expect(text(file)).toMatch(/Too low\?[^]*B\[gg\]C\[Try this\.\]/)
      expect(text('in.sgf')).toBe(GAME)
    },
  )

  test('keeps a longer rollout beside the one that was asked for and printed', async () => {
    const { files, counts, rollout } = setUp()
    await yomiJson(...rollout(5000), ...files)
    expect((await yomiJson(...rollout(100), ...files)).rollouts).toMatchObject([
      { trials: 100, trialsRun: 100 },
    ])
    expect(counts('trials')).toEqual([5000, 100])
  })

  test('is gone on from only where it is the beginning of what is asked', async () => {
    const { path, files, counts, rollout } = setUp()
    const run = async (trials: number, ...flags: string[]) =>
      (await yomiJson(...rollout(trials, ...flags), ...files)).rollouts[0]
    await run(300, '--seed', '1')
    const [unbroken] = (await yomiJson(...rollout(500, '--seed', '1'), path('in.sgf'))).rollouts
    expect(await run(500)).toEqual({
      ...unbroken,
      trialsRun: 200,
      trialsByDevice: expect.anything(),
    })
    expect(await run(600, '--seed', '2')).toMatchObject({ seed: 2, trialsRun: 600 })
    expect(await run(700, '--seed', '1')).toMatchObject({ seed: 1, trialsRun: 200 })
    expect(await run(700, '--seed', '1', '--restart')).toMatchObject({ trialsRun: 700 })
    expect(counts('trials')).toEqual([700, 600])
  })

  test('keeps the analysis of other positions, and a deeper one of the same', async () => {
    const { files, counts } = setUp()
    const analyze = (move: string, visits: string) =>
      yomiJson('analyze', '--move', move, '--playouts', visits, ...files)
    await analyze('1', '60')
    await analyze('2', '40')
    expect(await analyze('1', '20')).toMatchObject({ playouts: 20 })
    expect(counts('playouts')).toEqual([60, 40])
  })
})

test.each([
  [GAME.replace('W[cg]', 'W[gg]'), 'held another record'],
  ['Shopping: eggs, milk.', "couldn't be read"],
])('an output that holds %s is set aside, under the name that is given', async (held, reason) => {
  const { path, text, files, counts, rollout } = setUp()
  writeFileSync(path('out.sgf'), held)
  writeFileSync(path('out.replaced.sgf'), 'from before')
  const { code, stderr } = await yomi(...rollout(20), ...files)
  expect([code, stderr]).toEqual([0, expect.stringMatching(`${reason}.*out.replaced-2.sgf`)])
  expect([text('out.replaced.sgf'), text('out.replaced-2.sgf')]).toEqual(['from before', held])
  expect(counts('trials')).toEqual([20])
})

test('saves of one file at the same moment each keep the others', async () => {
  const { path, counts } = setUp()
  const moves = 'A1 B1 C1 D1 E1 F1 G1 H1'.split(' ')
  const records = await Promise.all(
    moves.map(() =>
      WorkingRecord.open(path('in.sgf'), { output: path('in.sgf') }, () => undefined),
    ),
  )
  for (const [i, record] of records.entries())
    record.tree = (await rollOut(record.tree, moves[i], 20)).tree
  await Promise.all(
    records.map((record) =>
      record.savingDuring(
        async () => undefined,
        () => undefined,
      ),
    ),
  )
  expect(counts('trials', 'in.sgf')).toEqual(moves.map(() => 20))
  expect(readdirSync(path())).toEqual(['in.sgf'])
})

describe.concurrent('a long run', () => {
  const ENDLESS = 5e10
  const SLOWLY = { timeout: 60_000, interval: 50 }
  function setUpLong(onFinished: (cleanUp: () => void) => void) {
    const [path, remove] = makeFolder()
    onFinished(remove)
    writeFileSync(path('in.sgf'), GAME)
    const args = (output: string, trials = ENDLESS) => [
      'rollout',
      path('in.sgf'),
      '--moves',
      'D4',
      '--threads',
      '1',
      '--trials',
      String(trials),
      '-o',
      path(output),
    ]
    const trialsIn = (name: string) =>
      existsSync(path(name))
        ? Number(/ trials=(\d+)/.exec(readFileSync(path(name), 'utf8'))?.[1] ?? 0)
        : 0
    return { path, args, trialsIn }
  }

  test('that is killed goes on from its last checkpoint', async ({ onTestFinished }) => {
    const { path, args, trialsIn } = setUpLong(onTestFinished)
    const { child, finished } = startYomi(...args('out.sgf'))
    await vi.waitUntil(() => trialsIn('out.sgf') && !existsSync(path('out.sgf.lock')), SLOWLY)
    child.kill('SIGKILL')
    await finished
    const { rollouts } = await yomiJson(...args('out.sgf', trialsIn('out.sgf') + 10))
    expect(rollouts).toMatchObject([{ trialsRun: 10 }])
  })

  test('keeps what is written into its file meanwhile, and saves at a hang-up and its echo', async ({
    onTestFinished,
  }) => {
    const { path, args, trialsIn } = setUpLong(onTestFinished)
    const { child, finished } = startYomi(...args('in.sgf'), '--json')
    await vi.waitUntil(() => trialsIn('in.sgf'), SLOWLY)
    writeFileSync(path('in.sgf'), withNotes(GAME))
    child.kill('SIGHUP')
    child.kill('SIGTERM')
    const { code, stdout } = await finished
    expect([code, trialsIn('in.sgf')]).toEqual([130, JSON.parse(stdout).rollouts[0].trials])
    expect(readFileSync(path('in.sgf'), 'utf8')).toMatch(/Too low\?[^]*Try this\./)
  })

  test('whose checkpoint fails says so at once, rescues its trials and still prints them', async ({
    onTestFinished,
  }) => {
    const { path, args, trialsIn } = setUpLong(onTestFinished)
    const { child, output, finished } = startYomi(...args('out.sgf'), '--json')
    await vi.waitUntil(() => trialsIn('out.sgf'), SLOWLY)
    rmSync(path('out.sgf'))
    mkdirSync(path('out.sgf'))
    const rescue = `out.yomi-${child.pid}.sgf`
    await vi.waitUntil(() => output.stderr.includes(rescue), SLOWLY)
    expect(trialsIn(rescue)).toBeGreaterThan(0)
    child.kill('SIGINT')
    const { code, stdout } = await finished
    expect([code, trialsIn(rescue)]).toEqual([1, JSON.parse(stdout).rollouts[0].trials])
  })
})

test('where no file can be written at all, the results are printed and the failure is told', async () => {
  const { files, rollout } = setUp()
  const command = [
    '-c',
    'ulimit -f 0; exec "$@"',
    'sh',
    process.execPath,
    YOMI,
    ...rollout(20),
    ...files,
  ]
  expect(await startProgram('sh', command).finished).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/D4 .* 20 /),
    stderr: expect.stringContaining('No other folder could take the results.'),
  })
})

test("a closed stderr doesn't end a batch", async () => {
  const { path } = setUp()
  mkdirSync(path('games'))
  for (const name of 'abc') writeFileSync(path(`games/${name}.sgf`), `${GAME} Stray text.`)
  const { child, finished } = startYomi(
    'review',
    path('games'),
    '--playouts',
    '8',
    '-o',
    path('out'),
  )
  child.stderr.destroy()
  child.stdout.destroy()
  expect((await finished).code).toBe(0)
  expect(readdirSync(path('out'))).toEqual(['a.sgf', 'b.sgf', 'c.sgf'])
})

test("a review that can't be saved still prints one whole JSON document", async () => {
  const { files } = setUp()
  const review = [YOMI, 'review', '--playouts', '8', '--json', ...files]
  const { code, stdout } = await startProgram('sh', [
    '-c',
    'ulimit -f 0; exec "$@"',
    'sh',
    process.execPath,
    ...review,
  ]).finished
  expect(code).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({
    games: [{ ungraded: [] }],
    failures: [{ error: expect.stringContaining("Can't save") }],
  })
})
