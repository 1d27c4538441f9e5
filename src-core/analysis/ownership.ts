// What a search's ownership map says about the end of the game.
import { Board } from '../go/board'
import { chainsAmong } from '../go/chains'
import { type BoardSize, type Color, type Point, allPoints } from '../go/coordinates'
import type { Layout } from '../record/replay'

/** A chain is dead when the search gives its points to the enemy by this margin. */
const DEAD = 0.3
/** A point counts for a side from this margin, so a seki's shared liberties count for neither. */
const OWNED = 0.3

export function ownershipByPoint(
  size: BoardSize,
  ownership: readonly number[],
): Map<Point, number> {
  return new Map(allPoints(size).map((point, i) => [point, ownership[i] ?? 0]))
}

/** At a glance, and chain by chain. A finished game is judged by `examine`. */
export function deadStones(layout: Layout, ownership: readonly number[]): Point[] {
  const shares = ownershipByPoint(layout, ownership)
  const board = Board.withStones(layout)
  return chainsAmong(board, [...layout.black, ...layout.white]).flatMap((chain) => {
    const health = chain.map(
      (stone) => (shares.get(stone) ?? 0) * (board.at(stone) === 'B' ? 1 : -1),
    )
    return health.reduce((sum, each) => sum + each) < -DEAD * chain.length ? chain : []
  })
}

export function ownerOf(share: number): Color | undefined {
  if (Math.abs(share) < OWNED) return undefined
  return share > 0 ? 'B' : 'W'
}
