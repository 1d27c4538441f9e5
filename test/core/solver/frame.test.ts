import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Board } from '#core/go/board'
import { allPoints } from '#core/go/coordinates'
import { ROOT } from '#core/record/game-tree'
import { findProblem, problemNode } from '#core/solver/find-problem'
import { groupAt } from '#core/solver/group'
import { doubtfulStones } from '#core/solver/limits'
import { ownerOf } from '#core/solver/problem'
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

test('a diagram poses a problem, and a handicap game does not', () => {
  expect(problemNode(game('(;SZ[19]AB[aa]AW[bb];B[cc])'))).toBe(ROOT)
  expect(problemNode(game('(;SZ[19]HA[2]AB[dd][pp];W[cc])'))).toBeUndefined()
})
