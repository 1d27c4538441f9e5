import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gradeOf } from '#core/compare/grades'
import { allPoints, formatVertex } from '#core/go/coordinates'
import type { NodeId } from '#core/record/game-tree'
import type { Loss } from '#core/review/assessment'
import { keyMoments } from '#core/review/key-moments'
import { filtered } from '../../../src-renderer/review/loss-filter'
import { move } from '../../support/games'

const SIZE = { width: 19, height: 19 }

const loss = (
  moveNumber: number,
  played: string,
  best: string,
  points: number,
  openness = 1,
): Loss => ({
  moveNumber,
  before: (moveNumber - 1) as NodeId,
  color: moveNumber % 2 === 1 ? 'B' : 'W',
  move: move(played, SIZE),
  best: move(best, SIZE),
  points,
  grade: gradeOf(points),
  openness,
})

const numbers = (losses: readonly Loss[]) => losses.map(({ moveNumber }) => moveNumber)

test('a spot that both sides ignore is one moment, at its costliest move', () => {
  const ignored = [
    loss(11, 'Q16', 'C3', 8),
    loss(12, 'Q15', 'C2', 14),
    loss(13, 'R15', 'C3', 9),
    loss(14, 'R14', 'C3', 7),
  ]
  expect(keyMoments(ignored, SIZE)).toMatchObject([{ moveNumber: 12, repeats: [11, 13, 14] }])
  expect(keyMoments(ignored, SIZE, 'B')).toMatchObject([{ moveNumber: 13, repeats: [11, 12, 14] }])
})

test("one side's blunder doesn't hide the other's, where both missed a spot once", () => {
  expect(numbers(keyMoments([loss(5, 'A1', 'K10', 14), loss(8, 'T19', 'K10', 15)], SIZE))).toEqual([
    5, 8,
  ])
})

test('the mistakes of one fight are moments of their own', () => {
  const fight = [loss(11, 'D3', 'C3', 8), loss(12, 'D2', 'C2', 14), loss(13, 'B3', 'B2', 9)]
  expect(numbers(keyMoments(fight, SIZE))).toEqual([11, 12, 13])
})

test('a loss in an open game outranks a larger one in a decided game', () => {
  const moments = keyMoments([loss(1, 'A1', 'D4', 6, 1), loss(2, 'A2', 'Q16', 12, 0)], SIZE)
  expect(moments.map(({ rank }) => rank)).toEqual([1, 2])
})

test('a doubtful loss only makes up the three, and a fine move never does', () => {
  const doubt = { ...loss(1, 'A1', 'D4', 30), grade: undefined }
  const clear = [loss(2, 'A2', 'Q16', 9), loss(3, 'A3', 'Q4', 9), loss(4, 'A4', 'D16', 9)]
  expect(numbers(keyMoments([doubt, ...clear], SIZE))).toEqual([2, 3, 4])
  expect(numbers(keyMoments([doubt, clear[0], loss(5, 'A5', 'K10', 1)], SIZE))).toEqual([1, 2])
})

const vertices = fc.constantFrom(...allPoints(SIZE).map((point) => formatVertex(point, SIZE)))
const games = fc
  .array(fc.tuple(vertices, vertices, fc.nat(30), fc.nat(10)), { maxLength: 150, size: 'max' })
  .map((moves) =>
    moves.map(([played, best, points, open], i) => loss(i + 1, played, best, points, open / 10)),
  )

test('there are ten at most, in the order of play, and no move is told of twice', () => {
  fc.assert(
    fc.property(games, (losses) => {
      const moments = keyMoments(losses, SIZE)
      const told = moments.flatMap(({ moveNumber, repeats }) => [moveNumber, ...repeats])
      expect(moments.length).toBeLessThanOrEqual(10)
      expect(moments.length > 0).toBe(losses.some(({ points }) => points >= 1.5))
      expect(numbers(moments)).toEqual(numbers(moments).sort((a, b) => a - b))
      expect(new Set(told).size).toBe(told.length)
    }),
  )
})

test('the full list is narrowed and sorted by side, size and phase', () => {
  const losses = [
    loss(10, 'A1', 'D4', 2),
    loss(11, 'A2', 'D4', 4),
    loss(60, 'A3', 'D4', 20),
    loss(161, 'A4', 'D4', 7),
  ]
  const all = { color: undefined, phase: undefined, size: 'inaccuracy', order: 'move' } as const
  expect(numbers(filtered(losses, { ...all, order: 'size' }, SIZE))).toEqual([60, 161, 11, 10])
  expect(numbers(filtered(losses, { ...all, order: 'color' }, SIZE))).toEqual([11, 161, 10, 60])
  expect(numbers(filtered(losses, { ...all, color: 'W', size: 'mistake' }, SIZE))).toEqual([60])
  expect(numbers(filtered(losses, { ...all, phase: 'opening' }, SIZE))).toEqual([10, 11])
})
