import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Board } from '#core/go/board'
import { allPoints, pointAt, pointsBetween } from '#core/go/coordinates'
import { ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { findProblem, problemNode } from '#core/solver/find-problem'
import { exitsOf } from '#core/solver/frame'
import { groupAt } from '#core/solver/group'
import { doubtfulStones } from '#core/solver/limits'
import { ownerOf, poseProblem } from '#core/solver/problem'
import { game } from '../../support/games'
import { L_GROUP, drawn } from '../../support/shapes'

const SIZE = { width: 9, height: 9 }

test('a group is the same from whichever of its stones', () => {
  const cells = fc.array(fc.constantFrom('.', '.', '.', 'X', 'O'), { minLength: 54, maxLength: 54 })
  fc.assert(
    fc.property(cells, (drawing) => {
      const stonesOf = (symbol: string) => allPoints(SIZE).filter((_, i) => drawing[i] === symbol)
      const board = Board.withStones({ ...SIZE, black: stonesOf('X'), white: stonesOf('O') })
      for (const stone of stonesOf('X').slice(0, 2)) {
        const group = groupAt(board, stone)
        for (const [other] of group) expect(groupAt(board, other)).toEqual(group)
      }
    }),
    { numRuns: 60, seed: 24 },
  )
})

test('the group that is shut in is the problem, and its wall is beyond doubt', () => {
  const problem = findProblem(game(drawn(L_GROUP).sgf), ROOT)!
  expect(ownerOf(problem)).toBe('B')
  expect(doubtfulStones(problem)).toEqual([])
  expect(findProblem(game('(;SZ[19]AB[dd]AW[pp])'), ROOT)).toBeUndefined()
})

const positionOf = (drawing: string) => Replay.to(game(drawn(drawing).sgf), ROOT).position()
const B18 = pointAt(1, 1)

test('a wall that is open to a double atari is in doubt', () => {
  const doubtsAbout = (drawing: string) => {
    const position = positionOf(drawing)
    const region = pointsBetween(pointAt(0, 0), pointAt(2, 1), position)
    region.push(pointAt(3, 0), pointAt(0, 2), pointAt(1, 2))
    return doubtfulStones(poseProblem('life', position, [B18], region))
  }
  expect(doubtsAbout('...../.XXO./..O../..O..')).toEqual([])
  expect(doubtsAbout('...../.XXO./..O..')).toHaveLength(2)
})

test('the first line is a way out only to a friend', () => {
  const exit = pointAt(3, 0)
  const escapesIn = (drawing: string) => {
    const position = positionOf(drawing)
    const region = [...pointsBetween(pointAt(0, 0), exit, position), pointAt(0, 1), B18]
    return exitsOf(Board.withStones(position), [B18], region).escapes
  }
  expect(escapesIn('....../.XOO../OOO...')).toEqual([])
  expect(escapesIn('....../.XOO.X/OOO...')).toEqual([exit])
})

test('a diagram poses a problem, and a handicap game does not', () => {
  expect(problemNode(game('(;SZ[19]AB[aa]AW[bb];B[cc])'))).toBe(ROOT)
  expect(problemNode(game('(;SZ[19]HA[2]AB[dd][pp];W[cc])'))).toBeUndefined()
})
