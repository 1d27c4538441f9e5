// What a search's ownership map says about the end of the game.
import { type Color, type Point, allPoints } from '../go/coordinates'
import type { Layout, Position } from '../record/replay'

/** A stone is dead when the playouts give its point to the enemy by this margin. */
const DEAD = 0.3
/** A point counts for a side from this margin, so a seki's shared liberties count for neither. */
const OWNED = 0.3

export function ownershipByPoint(layout: Layout, ownership: readonly number[]): Map<Point, number> {
  return new Map(allPoints(layout).map((point, i) => [point, ownership[i] ?? 0]))
}

export function deadStones(layout: Layout, ownership: readonly number[]): Point[] {
  const shares = ownershipByPoint(layout, ownership)
  return [
    ...layout.black.filter((stone) => (shares.get(stone) ?? 0) < -DEAD),
    ...layout.white.filter((stone) => (shares.get(stone) ?? 0) > DEAD),
  ]
}

export function ownerOf(share: number): Color | undefined {
  if (Math.abs(share) < OWNED) return undefined
  return share > 0 ? 'B' : 'W'
}

/** Black's lead in whole points. Each counts by its odds, since a likely owner is not a sure one. */
export function estimatedLead({ komi }: Position, ownership: readonly number[]): number {
  return Math.round(ownership.reduce((sum, share) => sum + share, 0)) - komi
}
