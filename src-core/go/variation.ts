import { Board, type Stones } from './board'
import { type Color, type Move, type Point, isPoint, opponent } from './coordinates'

export interface PlayedOut extends Stones {
  /** For each of the line's stones that still stands, its place in the line, from 1. */
  readonly numbers: ReadonlyMap<Point, number>
}

/** The board after a line of alternating moves. */
export function playOut(start: Stones, firstMover: Color, moves: readonly Move[]): PlayedOut {
  const board = Board.withStones(start)
  const numbers = new Map<Point, number>()
  for (const [i, move] of moves.entries()) {
    if (!isPoint(move)) continue
    const { captured } = board.play(i % 2 === 0 ? firstMover : opponent(firstMover), move)
    for (const stone of captured) numbers.delete(stone)
    numbers.set(move, i + 1)
  }
  return { ...board.size, black: board.stones('B'), white: board.stones('W'), numbers }
}
