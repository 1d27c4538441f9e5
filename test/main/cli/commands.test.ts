import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { FIXTURES, startYomi, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const GAME = '(;SZ[9]KM[7.5]PB[Orla]PW[Tobin];B[ee];W[cc];B[gc];W[cg])'

function withGame() {
  const path = scratch()
  writeFileSync(path('game.sgf'), GAME)
  return [path('game.sgf'), path] as const
}

test('info prints one JSON document, and repairs on stderr', async () => {
  const { stdout, stderr } = await yomi('info', join(FIXTURES, 'faults/fox-komi-a.sgf'), '--json')
  expect(JSON.parse(stdout)).toMatchObject({
    games: 1,
    komi: 7.5,
    black: '青石客',
    warnings: [expect.stringContaining('KM[375]')],
  })
  expect(stderr).toContain("Line 9: Fox's KM[375]")
})

test('analyze counts playouts as a total, and changes its input only when told to', async () => {
  const [file] = withGame()
  const first = await yomiJson('analyze', file, '--move', '1', '--playouts', '1000')
  expect(first).toMatchObject({
    toPlay: 'W',
    playouts: 1000,
    blackWinRate: first.candidates[0].blackWinRate,
  })
  expect(first.candidates.map(({ move }: { move: string }) => move)).toContain('C7')
  expect(readFileSync(file, 'utf8')).toBe(GAME)
  await yomiJson('analyze', file, '--playouts', '3000', '-o', file)
  expect(await yomiJson('analyze', file, '--playouts', '500')).toMatchObject({ playouts: 3000 })
})

test('rollout extends under the saved context, and warns of flags that disagree', async () => {
  const [file, path] = withGame()
  await yomiJson(
    'rollout',
    file,
    '--moves',
    'G3,f3',
    '--trials',
    '2000',
    '--seed',
    '7',
    '--policy',
    'light',
    '--threads',
    '1',
    '-o',
    path('a.sgf'),
  )
  const extended = await yomi(
    'rollout',
    path('a.sgf'),
    '--trials',
    '5000',
    '--seed',
    '8',
    '--threads',
    '3',
    '--json',
    '-o',
    path('a.sgf'),
  )
  expect(extended.stderr).toContain('--restart')
  expect(JSON.parse(extended.stdout).rollouts).toMatchObject(
    ['G3', 'F3'].map((move) => ({
      moveNumber: 4,
      move,
      policy: 'light',
      seed: 7,
      trials: 5000,
      trialsRun: 3000,
      trialsByDevice: { cpu: 3000 },
    })),
  )
  await yomiJson(
    'rollout',
    file,
    '--moves',
    'G3,F3',
    '--trials',
    '5000',
    '--seed',
    '7',
    '--policy',
    'light',
    '-o',
    path('b.sgf'),
  )
  expect(readFileSync(path('a.sgf'), 'utf8')).toBe(readFileSync(path('b.sgf'), 'utf8'))
  const restarted = await yomiJson(
    'rollout',
    path('a.sgf'),
    '--moves',
    'G3',
    '--trials',
    '100',
    '--seed',
    '8',
    '--restart',
  )
  expect(restarted.rollouts).toMatchObject([{ policy: 'tactical', seed: 8, trials: 100 }])
})

test('rollout --all extends moves and positions from anywhere in the game', async () => {
  const [file] = withGame()
  await yomiJson('rollout', file, '--move', '1', '--played', '--trials', '50', '-o', file)
  await yomiJson('rollout', file, '--position', '--trials', '70', '-o', file)
  expect((await yomiJson('rollout', file, '--all', '--trials', '200')).rollouts).toMatchObject([
    { moveNumber: 1, move: 'C7', trialsRun: 150 },
    { moveNumber: 1, trialsRun: 150 },
    { moveNumber: 4, move: null, trialsRun: 130 },
  ])
})

test('Ctrl+C saves what is done, and exits with 130', async () => {
  const [file, path] = withGame()
  const { child, finished } = startYomi(
    'rollout',
    file,
    '--top',
    '2',
    '--trials',
    '1000000000',
    '--json',
    '-o',
    path('out.sgf'),
  )
  await vi.waitUntil(() => existsSync(path('out.sgf')), { timeout: 50_000 })
  child.kill('SIGINT')
  const { code, stdout } = await finished
  const counts = ({ rollouts }: { rollouts: { trials: number }[] }) =>
    rollouts.map(({ trials }) => trials)
  expect(code).toBe(130)
  expect(counts(JSON.parse(stdout))[0]).toBeGreaterThan(0)
  expect(counts(await yomiJson('rollout', path('out.sgf'), '--trials', '1'))).toEqual(
    counts(JSON.parse(stdout)),
  )
})

test.each([
  [1, 'no such file', ['info', 'missing.sgf']],
  [1, 'the main line has 4 moves', ['analyze', 'FILE', '--move', '9']],
  [1, 'there is a stone there', ['rollout', 'FILE', '--moves', 'E5', '--trials', '9']],
  [1, 'not a move on this 9x9 board', ['rollout', 'FILE', '--moves', 'T19', '--trials', '9']],
  [1, 'No rollout can be extended', ['rollout', 'FILE', '--trials', '9']],
  [2, 'whole number', ['rollout', 'FILE', '--position', '--trials', '-5']],
  [2, 'cannot be used with', ['rollout', 'FILE', '--position', '--all', '--trials', '5']],
  [2, 'must end in', ['export', 'FILE', '-o', 'out.doc']],
  [2, 'unknown command', ['analyse']],
])('exit code %i comes with "%s", and no stack trace', async (code, message, args) => {
  const [file] = withGame()
  const result = await yomi(...args.map((arg) => (arg === 'FILE' ? file : arg)))
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) })
  expect(result.stderr).not.toMatch(/^\s+at /m)
})

test('a batch review goes on past a bad file, and resumes from its folder', async () => {
  const [, path] = withGame()
  mkdirSync(path('more'))
  writeFileSync(path('more/game.sgf'), GAME)
  writeFileSync(path('more/bad.sgf'), 'not a record')
  const review = async () => {
    const { code, stdout, stderr } = await yomi(
      'review',
      path('game.sgf'),
      path('more'),
      '--playouts',
      '200',
      '-o',
      path('out'),
      '--json',
    )
    expect([code, stderr]).toEqual([1, expect.stringContaining('bad.sgf')])
    return JSON.parse(stdout).games
  }
  const first = await review()
  expect(first[1].moves[0]).toMatchObject({
    number: 1,
    color: 'B',
    move: 'E5',
    bestMove: expect.any(String),
    pointsLost: expect.any(Number),
  })
  expect(readdirSync(path('out'))).toEqual(['game-2.sgf', 'game.sgf'])
  expect(await review()).toEqual(first.map((game: object) => ({ ...game, playoutsRun: 0 })))
})

test('annotating a record in place keeps its rollouts', async () => {
  const [file] = withGame()
  await yomiJson('rollout', file, '--moves', 'G3', '--trials', '100', '-o', file)
  await yomiJson('export', file, '-o', file)
  expect(readFileSync(file, 'utf8')).toMatch(/YMR\[2 .*100 trials/s)
})

test('a review names its key moments, and an export makes a handout of them', async () => {
  const path = scratch()
  writeFileSync(path('game.sgf'), '(;SZ[9]KM[7.5];B[ee];W[ce];B[ec];W[eg];B[ai];W[gf])')
  const { games } = await yomiJson(
    'review',
    path('game.sgf'),
    '--from',
    '5',
    '-o',
    path('game.sgf'),
  )
  expect(games[0].moments[0]).toMatchObject({
    rank: 1,
    number: 5,
    color: 'B',
    move: 'A1',
    why: expect.any(String),
  })
  expect(games[0].moments[0].betterLine[0]).toBe(games[0].moments[0].bestMove)

  const exported = (...flags: string[]) =>
    yomi('export', path('game.sgf'), '-o', path('out.html'), ...flags)
  await exported('--title', 'Corners', '--positions', '5', '--problems')
  expect(readFileSync(path('out.html'), 'utf8')).toMatch(
    /<h1>Corners.*1\. Black to play.*Answer 1: Move 5/s,
  )
  expect(await exported('--positions', '7')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no move 7'),
  })
})

test('the benchmarks run, and report what they measured', async () => {
  const path = scratch()
  const peer = `"${process.execPath}" -p 1000`
  const playouts = await yomiJson(
    'bench',
    'playouts',
    '--size',
    '5',
    '--time',
    '0.05',
    '--peer',
    peer,
  )
  expect(playouts.ratio).toBeCloseTo(playouts.playoutsPerSecond / 1000)
  const { rows } = await yomiJson(
    'bench',
    'scaling',
    '--sizes',
    '5',
    '--threads',
    '2',
    '--time',
    '0.02',
    '--rounds',
    '1',
    '-o',
    path('chart.svg'),
  )
  expect(rows).toHaveLength(16)
  expect(1 / (rows[1].serialFraction + (1 - rows[1].serialFraction) / 2)).toBeCloseTo(
    rows[1].speedUp,
  )
  expect(readFileSync(path('chart.svg'), 'utf8')).toContain('Speed-up on 5x5')
  expect(
    (await yomiJson('bench', 'suite', '--time', '0.02', '--runs', '1')).positions.length,
  ).toBeGreaterThanOrEqual(10)
})

test('a review says which moves it has not graded, and claims nothing of them', async () => {
  const [file] = withGame()
  const review = (...flags: string[]) => yomi('review', file, '--playouts', '8', ...flags)
  expect((await review('--from', '5', '--to', '2')).stdout).toMatch(
    /Tobin\nNo move was graded\.\n+$/,
  )
  const { stdout } = await review('--from', '3', '--to', '3')
  expect(stdout).toContain('Moves 1–2 and 4 were not graded.')
  expect(stdout).not.toContain('No clear mistakes.')
  expect(JSON.parse((await review('--color', 'B', '--json')).stdout).games[0].ungraded).toEqual([
    2, 4,
  ])
})
