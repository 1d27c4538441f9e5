import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import sabaki from '@sabaki/sgf'
import { expect, test } from 'vitest'
import { type Color, type Point, pointAt } from '#core/go/coordinates'
import { ROOT } from '#core/record/game-tree'
import { commentOf } from '#core/record/nodes'
import { Replay } from '#core/record/replay'
import { type ProblemKind, groupTargets, poseProblem, withFirst } from '#core/solver/problem'
import { Reader } from '#core/solver/reader'
import { savedProblem } from '#core/solver/saved-problem'
import { resultAt } from '#core/solver/verdict'
import { game } from '../../support/games'
import { FIXTURES, startYomi, yomi, yomiJson } from '../../support/programs'
import { engine } from '../../support/rollouts'
import { scratch } from '../../support/scratch'
import { L_GROUP, drawn, eyeShape } from '../../support/shapes'

async function read(sgf: string, kind: ProblemKind, targets: Point[], first: Color) {
  const position = Replay.to(game(sgf), ROOT).position()
  const stones = targets.flatMap((stone) => groupTargets(position, stone))
  const problem = withFirst(poseProblem(kind, position, stones), first)
  const prover = await engine.openProver(problem, { threads: 2 })
  const reading = await new Reader(problem, prover).read([], new AbortController().signal)
  prover.close()
  return { level: reading?.level, result: resultAt(problem, reading?.level) }
}

/** With Black first, and with White first. */
async function status({ sgf, stone }: { sgf: string; stone: Point }) {
  return `${(await read(sgf, 'life', [stone], 'B')).result} ${(await read(sgf, 'life', [stone], 'W')).result}`
}

function fileOf(sgf: string) {
  const path = scratch()
  writeFileSync(path('problem.sgf'), sgf)
  return path('problem.sgf')
}

const [ALIVE, UNSETTLED, DEAD, KO] = ['lives lives', 'lives dies', 'dies dies', 'lives ko']

test.each([
  ['straight three', '###', UNSETTLED, UNSETTLED],
  ['bent three', '##/#.', UNSETTLED, UNSETTLED],
  ['straight four', '####', ALIVE, ALIVE],
  ['square four', '##/##', DEAD, DEAD],
  ['pyramid four', '###/.#.', UNSETTLED, UNSETTLED],
  ['bent four', '###/#..', ALIVE, KO],
  ['bulky five', '###/##.', UNSETTLED, UNSETTLED],
  ['straight five', '#####', ALIVE, ALIVE],
  ['rabbity six', '##./###/.#.', UNSETTLED, UNSETTLED],
  ['rectangular six', '###/###', ALIVE, UNSETTLED],
])('the %s is as the textbooks say', async (_, drawing, usual, inCorner) => {
  const found = []
  for (const place of ['centre', 'side', 'corner'] as const)
    found.push(await status(eyeShape(drawing, place)))
  expect(found).toEqual([usual, usual, inCorner])
})

test.each([
  ['L group', L_GROUP, DEAD],
  ['first L+1 group', '......./...XXO./.XXXOO./.OOOO..', UNSETTLED],
  ['second L+1 group', '......./...XO../.XXXO../.XOO.../.OO....', UNSETTLED],
  ['J group', '......./...XXO./.XXOOO./.OO....', UNSETTLED],
  ['seki', '.OOO.XO/XXXXXXO/OOOOOOO', ALIVE],
  ['group with one eye and a false one in ko', '.X.XO/XXXOO/OOOO.', DEAD],
])('the %s is as the textbooks say', async (_, drawing, expected) => {
  expect(await status(drawn(drawing))).toBe(expected)
})

test.each([
  ['2', 1],
  ['3', 9],
  ['3:4', 4],
  ['4', 2],
])('the empty board of size %s is worth %i', async (size, level) => {
  expect(await read(`(;SZ[${size}])`, 'score', [], 'B')).toEqual({ level, result: 'solved' })
})

test('a bamboo joint connects, and a one-sided link depends on who is first', async () => {
  const connect = (drawing: string, points: string, first: string) =>
    yomiJson('solve', fileOf(drawn(drawing).sgf), '--connect', points, '--first', first)
  expect(await connect('....../.OXXO./.O..O./.OXXO.', 'C18,C16', 'W')).toMatchObject({
    result: 'connects',
  })
  const link = '...../.OXO./.O.O./.OXO.'
  expect(await connect(link, 'C18,C16', 'B')).toMatchObject({
    result: 'connects',
    move: 'C17',
    route: ['C17'],
  })
  expect(await connect(link, 'C18,C16', 'W')).toMatchObject({ result: 'cut', move: 'C17' })
  expect(await connect(link, 'B18,B16', 'B')).toMatchObject({ result: 'connects', move: null })
})

test('the proof is saved as a problem, which solving again leaves as it is', async () => {
  const file = fileOf(eyeShape('###', 'corner').sgf)
  const solve = () => yomiJson('solve', file, '--group', 'A18', '--first', 'W', '-o', file)
  expect(await solve()).toMatchObject({
    result: 'dies',
    move: 'B19',
    blackLead: null,
    needsNoMove: false,
  })
  const [root] = sabaki.parse(readFileSync(file, 'utf8'))
  expect(root.children.map(({ data }) => [data.W[0], Boolean(data.TE), data.C[0]])).toEqual([
    ['ba', true, 'RIGHT: Black dies.'],
    ['aa', false, 'Wrong: Black lives.'],
    ['ca', false, 'Wrong: Black lives.'],
  ])
  expect(root.children[1].children[0].data.B).toEqual(['ba'])
  const { nodes } = await yomiJson('info', file)
  await solve()
  expect(await yomiJson('info', file)).toMatchObject({ nodes, warnings: [] })
})

test('a problem saved in format 1 opens, and goes stale with its position', () => {
  const text = readFileSync(join(FIXTURES, 'stored/problem-format-1.sgf'), 'utf8')
  expect(savedProblem(game(text), ROOT)).toMatchObject({ kind: 'life', position: { toPlay: 'W' } })
  expect(commentOf(game(text).root)).toContain('White to play')
  expect(savedProblem(game(text.replace('AW[', 'AW[ss][')), ROOT)).toBeUndefined()
})

test('a line that captures part of the wall is refused, with the reason', async () => {
  const { sgf, stone } = drawn('.OX/OX./.X.')
  const position = Replay.to(game(sgf), ROOT).position()
  const corner = pointAt(0, 0)
  const prover = await engine.openProver(poseProblem('life', position, [stone], [corner]), {
    threads: 1,
  })
  const answer = prover.prove({ moves: [corner], level: 1 }, new AbortController().signal)
  await expect(answer).rejects.toThrow('takes as safe')
  prover.close()
})

test('a score includes komi, and names its rule', async () => {
  expect(await yomiJson('solve', fileOf('(;SZ[3]KM[2.5])'), '--score')).toMatchObject({
    result: 'solved',
    move: 'B2',
    blackLead: 6.5,
    repetitionRule: 'situational superko',
  })
})

test('out of time, too large or not enclosed, it says "unknown" and saves no proof', async () => {
  const unknown = { result: 'unknown', move: null, blackLead: null }
  const file = fileOf('(;SZ[7])')
  expect(await yomiJson('solve', file, '--score', '--time', '0.2', '-o', file)).toMatchObject(
    unknown,
  )
  expect(game(readFileSync(file, 'utf8')).root.children).toEqual([])
  const open = fileOf('(;SZ[19]AB[dd])')
  expect(await yomiJson('solve', open, '--score')).toMatchObject({
    ...unknown,
    reason: expect.stringContaining('too large'),
  })
  expect(await yomiJson('solve', open, '--group', 'D16')).toMatchObject({
    ...unknown,
    reason: expect.stringContaining('not enclosed'),
  })
})

test('Ctrl+C ends a search without a result', async () => {
  const run = startYomi('solve', fileOf('(;SZ[7])'), '--score', '--json')
  const presses = setInterval(() => run.child.kill('SIGINT'), 1500)
  const { code, stdout } = await run.finished.finally(() => clearInterval(presses))
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 130, result: 'unknown' })
})

test.each([
  [['--group', 'T1'], 1, 'no stone at T1'],
  [['--connect', 'B17,B16'], 1, 'different colours'],
  [['--group', 'Z99'], 1, 'not a point'],
  [['--group', 'B17', '--score'], 2, 'cannot be used with'],
])('solve %j is refused', async (flags, code, message) => {
  expect(await yomi('solve', fileOf(drawn(L_GROUP).sgf), ...flags)).toMatchObject({
    code,
    stderr: expect.stringContaining(message),
  })
})
