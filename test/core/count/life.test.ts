import { expect, test } from 'vitest'
import { examine } from '#core/count/examine'
import { judgeLife } from '#core/count/life'
import { type Point, allPoints, columnOf, formatVertex } from '#core/go/coordinates'
import { LITTERED, SEKI, drawnGame } from '../../support/finished-games'
import { atEnd, game, move } from '../../support/games'
import { engine } from '../../support/rollouts'

const positionOf = (rows: readonly string[], rules = 'Japanese') =>
  atEnd(game(`${drawnGame(`RU[${rules}]`, rows)})`)).position()

async function deadIn(rows: readonly string[], rules?: string) {
  const position = positionOf(rows, rules)
  const { dead } = await examine(engine, position, undefined)
  return dead
    .map((stone) => formatVertex(stone, position))
    .sort()
    .join(' ')
}

test('scattered stones are dead, and a seki is not', async () => {
  expect(await deadIn(LITTERED)).toBe('A1 A7 B4 B5 B9 H2 H5 H7 H8')
  expect(await deadIn(SEKI)).toBe('')
})

const BELOW = ['XXXXXXXXX', '.X.X.X.X.', 'XXXXXXXXX', 'OOOOOOOOO', '.O.O.O.O.']

test.each([
  ['a seki with liberties outside', ['.O.XXX.O.', 'XOOOOOOOX'], 0],
  ['three stones that leave one eye', ['XO.XXOOX.', 'XOOX.OXX.', 'XOOOOOX..'], 11],
  ['a bent four in the corner', ['XX.OX....', 'XOOOX....', '.OXXX....', 'OOX......'], 7],
  ['one eye and a false one', ['.O.OX....', 'OOOXX....'], 5],
])('%s', async (_, rows, dead) => {
  expect((await deadIn([...rows, ...BELOW])).split(' ').filter(Boolean)).toHaveLength(dead)
})

test('under Tromp-Taylor rules, a stone that was not captured lives unless it never could', async () => {
  expect(await deadIn(LITTERED, 'Tromp-Taylor')).toBe('')
  expect(await deadIn(['O.X.XO.', 'XXXXXOO', 'OOOOOO.'], 'Tromp-Taylor')).toBe('A3')
})

function judged(doubts: Record<string, number>) {
  const position = positionOf(LITTERED)
  const shares = new Map(Object.entries(doubts).map(([vertex, share]) => [move(vertex), share]))
  const isBlacks = (point: Point) =>
    columnOf(point) < 4 || (columnOf(point) === 4 && position.black.includes(point))
  const ownership = allPoints(position).map(
    (point) => shares.get(point) ?? (isBlacks(point) ? 0.95 : -0.95),
  )
  const life = judgeLife(position, { ownership, standoffs: [], certain: { black: [], white: [] } })
  const names = (points: readonly Point[]) => points.map((point) => formatVertex(point, position))
  return { dead: names(life.dead), unsure: names(life.unsure) }
}

test('a stone that the network misjudges does not spoil the territory round it', () => {
  expect(judged({ A7: -0.6 })).toEqual({ dead: expect.arrayContaining(['A7']), unsure: ['A7'] })
})

test('a chain is never split', () => {
  expect(judged({ B5: -0.7 }).dead).toEqual(expect.arrayContaining(['B4', 'B5']))
})

test('a stone in atari among the dame lives, since nobody took it', () => {
  const position = positionOf(['.O.OX.X.', 'OOOOOXXX', '.OOXXX.X'])
  const ownership = [...'OOOOo.XX', ...'OOOOOXXX', ...'OOOXXXXX'].map(
    (owner) => ({ O: -1, o: -0.5, X: 1 })[owner] ?? 0,
  )
  const evidence = { ownership, standoffs: [], certain: { black: [], white: [] } }
  expect(judgeLife(position, evidence)).toEqual({ dead: [], unsure: [move('E3', position)] })
})
