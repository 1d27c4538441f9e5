import { describe, expect, test } from 'vitest'
import { withGroupTurned } from '#core/count/amend'
import { countGame } from '#core/count/count'
import { holdsCount, marginIn, markedAgreement, withCount } from '#core/count/marks'
import { type Point, formatVertex } from '#core/go/coordinates'
import { areaKomi } from '#core/go/komi'
import { gameInfo } from '#core/record/game-info'
import { ROOT } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { LITTERED, SEKI, drawnGame } from '../../support/finished-games'
import { NINE, atEnd, game, move, randomGame } from '../../support/games'

function counted(header: string, rows: readonly string[], dead = '', moves = '') {
  const tree = game(`${drawnGame(header, rows)}${moves})`)
  const replay = atEnd(tree)
  const position = replay.position()
  const stones = dead
    .split(' ')
    .filter(Boolean)
    .map((vertex) => move(vertex, position) as Point)
  return { tree, position, count: countGame(position, replay.account(), { dead: stones }) }
}

const DEAD = 'B9 A7 B5 B4 A1 H8 H7 H5 H2'

describe('the sum', () => {
  test.each([
    ['Chinese', 1],
    ['Japanese', 2],
    ['koSIMPLEscoreTERRITORYtaxNONEsui0', 0],
    ['koSIMPLEscoreAREAtaxSEKIsui0', 3],
    ['stone-scoring', 1],
  ])('of a board with a seki under %s is %i', (rules, lead) => {
    const { count } = counted(`RU[${rules}]`, SEKI)
    expect(count.blackLead).toBe(lead)
    expect(count.seki).toHaveLength(10)
  })

  test('has the dead stones as prisoners, or the living as points', () => {
    const japanese = counted('RU[Japanese]KM[6.5]', LITTERED, DEAD).count
    expect(japanese.items).toEqual([
      { item: 'territory', B: 25, W: 30 },
      { item: 'prisoners', B: 5, W: 4 },
      { item: 'komi', B: 0, W: 6.5 },
    ])
    const chinese = counted('RU[Chinese]KM[-2]HA[2]', LITTERED, DEAD).count
    expect(chinese.items.slice(1)).toEqual([
      { item: 'stones', B: 13, W: 12 },
      { item: 'komi', B: 2, W: 0 },
      { item: 'handicap', B: 0, W: 2 },
    ])
  })

  test("gives a tie to Black under Ing's rules, and the button to whoever passed first", () => {
    expect(counted('RU[Chinese]KM[1]', SEKI).count.blackLead).toBe(0)
    expect(counted('RU[GOE]KM[1]', SEKI).count.blackLead).toBe(0.5)
    expect(counted('RU[GOE]KM[0]', SEKI).count.blackLead).toBe(1)
    expect(counted('RU[aga-button]KM[1]', SEKI, '', ';W[];B[];W[]').count.blackLead).toBe(-0.5)
  })

  test('leaves out a point where a chain must yet connect, but only from territory', () => {
    const rows = ['..X.X.O..', '..XXOOO..', '..XO.....', '..XO.....']
    expect(counted('RU[Japanese]', rows).count.territory.B).toHaveLength(8)
    expect(counted('RU[Japanese]', rows).count.forfeited).toEqual([
      move('D4', { width: 9, height: 4 }),
    ])
    expect(counted('RU[Chinese]', rows).count.territory.B).toHaveLength(9)
  })

  test('tells an open border from dame', () => {
    expect(counted('', LITTERED, DEAD).count.open).toEqual([])
    expect(counted('', LITTERED).count.seki).toEqual([])
    expect(counted('', LITTERED, DEAD.replace('A1 ', '')).count.open.length).toBeGreaterThan(20)
  })

  test('by territory is the sum by area, less the stones that were put down', () => {
    for (const replay of randomGame({ width: 6, height: 5 }, 120, 3)) {
      const [position, account] = [replay.position(), replay.account()]
      const ruleset = { ...account.ruleset, scoring: 'territory' } as const
      const byArea = countGame(position, account, { dead: [] })
      const byTerritory = countGame(position, { ...account, ruleset }, byArea)
      const { B, W } = account.prisoners
      const standIn = areaKomi({ ...position, rules: ruleset, komi: W - B })
      expect(Math.abs(byArea.blackLead - standIn - byTerritory.blackLead)).toBe(0.5)
    }
  })
})

test('a click turns a whole enclosure over, and a second click turns it back', () => {
  const { position, count } = counted('', LITTERED, DEAD)
  const turned = (dead: readonly Point[], vertex: string) =>
    withGroupTurned(position, dead, move(vertex) as Point)
  const names = (points: readonly Point[]) =>
    points.map((point) => formatVertex(point, NINE)).sort()
  expect(names(turned(count.dead, 'B5'))).toEqual(['H2', 'H5', 'H7', 'H8'])
  expect(names(turned(turned(count.dead, 'B5'), 'A1'))).toEqual(names(count.dead))
  expect(names(turned([], 'B5'))).toEqual(['A1', 'A7', 'B4', 'B5', 'B9'])
  expect(turned(count.dead, 'E5')).toEqual(count.dead)
})

describe('a record', () => {
  test('gives back the count that was written into it', () => {
    const { tree, position, count } = counted(
      'RU[Japanese]KM[6.5]RE[B+R]',
      LITTERED,
      DEAD,
      ';B[];W[]',
    )
    const { end } = Line.main(tree)
    expect(holdsCount(tree, end, position, count)).toBe(false)
    const written = withCount(tree, end, count)
    expect(gameInfo(written).result).toBe('W+10.5')
    expect(holdsCount(written, end, position, count)).toBe(true)
    expect(
      countGame(position, atEnd(written).account(), markedAgreement(written.node(end), position)!),
    ).toEqual(count)
  })

  test("keeps its result when an earlier position's territory is marked", () => {
    const { tree, count } = counted('RE[B+R]', LITTERED, DEAD, ';B[];W[]')
    expect(gameInfo(withCount(tree, ROOT, count)).result).toBe('B+R')
  })

  test('may mark living stones too, and rectangles', () => {
    const { tree, position } = counted('TB[aa:di]', LITTERED)
    const { dead, territory } = markedAgreement(tree.root, position)!
    expect([dead.length, territory!.B.length]).toEqual([5, 25])
  })

  test.each([
    ['B+2.50', 2.5],
    ['w+0,5', -0.5],
    ['Draw', 0],
    ['0', 0],
    ['B+R', undefined],
    ['', undefined],
  ])('with the result "%s" has a margin of %s', (result, margin) =>
    expect(marginIn(result)).toBe(margin),
  )
})
