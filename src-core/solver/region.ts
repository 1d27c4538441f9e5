// Finds where a connection is played. It is a guess, which the user can see and correct.
import type { Board } from '../go/board'
import { border, chainsAmong, libertiesOf } from '../go/chains'
import { type Point, neighbours } from '../go/coordinates'
import { emptyAmong } from './room'

const MOST_BETWEEN = 16

/** The cheapest cost of reaching each point, counting the point itself. */
export function distances(
  board: Board,
  starts: readonly Point[],
  costOf: (point: Point) => number,
): Map<Point, number> {
  const found = new Map(starts.map((point) => [point, 0]))
  const open = [...starts]
  for (const point of open) {
    for (const next of neighbours(point, board.size)) {
      const distance = (found.get(point) ?? 0) + costOf(next)
      if (distance >= (found.get(next) ?? Infinity)) continue
      found.set(next, distance)
      open.push(next)
    }
  }
  return found
}

/** Adds the small chains at the region's border that are short of liberties, and those liberties. */
function withWeakChains(board: Board, region: readonly Point[]): Point[] {
  const weak = chainsAmong(board, border(board.size, region)).filter(
    (chain) => chain.length <= 3 && libertiesOf(board, chain).length <= 2,
  )
  return [...region, ...weak.flatMap((chain) => [...chain, ...libertiesOf(board, chain)])]
}

/** The points on the shortest routes, and as many detours as the solver can afford. */
export function regionBetween(board: Board, first: Point, second: Point): Point[] {
  const costOf = (point: Point): number => (board.at(point) === board.at(first) ? 0 : 1)
  const [there, back] = [first, second].map((stone) => distances(board, [stone], costOf))
  const detours = emptyAmong(board, there?.keys() ?? []).map(
    (point) => [point, (there?.get(point) ?? 0) + (back?.get(point) ?? 0)] as const,
  )
  const upTo = (most: number): Point[] =>
    detours.flatMap(([point, length]) => (length <= most ? point : []))
  const lengths = [...new Set(detours.map(([, length]) => length))].sort((a, b) => a - b)
  const affordable =
    lengths.findLast((length) => upTo(length).length <= MOST_BETWEEN) ?? lengths[0] ?? 0
  const open = withWeakChains(board, upTo(affordable))
  const capturable = chainsAmong(board, border(board.size, open)).filter((chain) =>
    libertiesOf(board, chain).every((point) => open.includes(point)),
  )
  return [...open, ...capturable.flat()]
}
