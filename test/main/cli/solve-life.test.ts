import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'
import { drawn, eyeShape } from '../../support/shapes'

function fileOf(sgf: string, properties = '') {
  const path = scratch()('problem.sgf')
  writeFileSync(path, sgf.replace('SZ[19]', `SZ[19]${properties}`))
  return path
}

const solve = (drawing: string, first: string, ...flags: string[]) =>
  yomiJson('solve', fileOf(drawn(drawing).sgf), '--first', first, ...flags)

test('with no group named, the problem is found, and every right move is named', async () => {
  const diagram = eyeShape('###/##.', 'side').sgf
  expect(await yomiJson('solve', fileOf(diagram, 'C[White to play.]'))).toMatchObject({
    first: 'W',
    goal: 'kill',
    result: 'dies',
    moves: ['H19'],
    hasAllMoves: true,
  })
  // The record's own answer is neither the position nor a hint.
  const answered = fileOf(diagram.replace(/\)$/, ';B[ga];W[ha])'))
  expect(await yomiJson('solve', answered)).toMatchObject({ first: 'B', goal: 'live', move: 'H19' })
  const { stdout } = await yomi('solve', fileOf(drawn('X.X..O./XXXXXO./OOOOOO.').sgf))
  expect(stdout).toMatch(/Black lives\. The (only move is|moves that do it are) E19/)
})

test('a stone that is given up stands for its group', async () => {
  // White takes F19, and the rest has two eyes.
  const ask = (stone: string) => solve('.X.X.XO/XXXXXOO/OOOOOO.', 'W', '--group', stone)
  const answers = [await ask('F19'), await ask('A18')]
  expect(answers.map(({ result }) => result)).toEqual(['lives', 'lives'])
  expect(answers[0].stones.toSorted()).toEqual(answers[1].stones.toSorted())
})

test('a group lives by playing under the stones', async () => {
  const { sgf } = drawn('X.XXO/XOXXO/XXOOO/.XO/XXO/..O/OOO')
  const asked = ['--group', 'B17']
  expect(await yomiJson('solve', fileOf(sgf), ...asked, '--first', 'W')).toMatchObject({
    result: 'lives',
  })
  // White takes four stones, and Black plays where one of them stood.
  const taken = fileOf(sgf.replace(/\)$/, ';W[ba])'))
  expect(await yomiJson('solve', taken, ...asked)).toMatchObject({
    result: 'lives',
    moves: ['C18'],
  })
})

test('a wall that is short of liberties is read, and can be captured for an eye', async () => {
  const drawing = '.XOO.XO./XXXXXXO./OOOOOOO.'
  expect(await solve(drawing, 'B', '--group', 'A18')).toMatchObject({ result: 'lives' })
  // White's two stones are all that shuts Black in, and have two liberties to Black's three.
  const race = '.X.O.X../.XXOX.../OOOXX.../.O......'
  expect(await solve(race, 'B', '--group', 'B18')).toMatchObject({ result: 'lives' })
  const narrow = await solve(race, 'B', '--group', 'B18', '--region', 'A19:C18')
  expect(narrow).toMatchObject({ result: 'dies', doubtfulStones: [expect.stringMatching(/^D1/)] })
})

test('a crawl to the end of the region is judged like any other move', async () => {
  const file = fileOf(drawn('..X.O../XX..XO./.OXXXO./.OOOO..').sgf, 'PL[B]')
  expect(await yomiJson('solve', file, '-o', file)).toMatchObject({ hasAllMoves: true })
})

test('a group that runs out is said to, and one that can live within is not', async () => {
  const running = await solve(
    '.OXX.../.OX..../.OXXX../.OOOOO.',
    'B',
    '--group',
    'C18',
    '--region',
    'C19:F17',
  )
  expect(running.result).toBe('lives')
  expect(running.escapes).not.toEqual([])
  expect(await solve('.X.X.X../XXXXXX../OOOOOO..', 'W')).toMatchObject({
    result: 'lives',
    escapes: [],
  })
})

test('a kill says where the group would run after other moves', async () => {
  const flags = ['--group', 'C18', '--region', 'C19:E17']
  const blocked = await solve('.OXXO../.OXX.../.OXXO../.OOOOO.', 'W', ...flags)
  expect(blocked).toMatchObject({ result: 'dies', escapes: [] })
  expect(blocked.escapesOfOthers).toEqual(['E18'])
})

test('kos are told apart, and a bent four follows the rules', async () => {
  const bent = fileOf(eyeShape('###/#..', 'corner').sgf)
  expect(await yomiJson('solve', bent, '--first', 'W')).toMatchObject({
    result: 'ko',
    ko: { kind: 'direct', favours: 'W' },
  })
  expect(await solve('...OO/.O.XO/X.OXO/...XO/XXXXO/.OOOO/...O', 'B')).toMatchObject({
    ko: { kind: 'approach', favours: 'B' },
  })
  const { sgf } = drawn('OO.XO/OXXXO/.XOOO/XXO../OOO..')
  const under = (rules: string) => yomiJson('solve', fileOf(sgf, `RU[${rules}]`), '--group', 'B18')
  expect(await under('Chinese')).toMatchObject({ result: 'ko' })
  expect(await under('Japanese')).toMatchObject({ result: 'dies', ko: null })
})

test('without a proof, the network gives an opinion that is called one', async () => {
  const open = fileOf('(;SZ[19]PL[W]AB[db][bd][cd]AW[fa][fb][fc][fd][be][ce][de][ee][fe][af][bf])')
  const flags = ['--group', 'B16', '--time', '0.001', '--model', 'embedded']
  const { stdout } = await yomi('solve', open, ...flags)
  expect(stdout).toMatch(/unknown\.[^]*opinion, which is no proof/)
})
