// Finds where a problem is played. These are guesses, which the user can see and correct.
import type { Board } from '../go/board'
import { border, chainAt, chainsAmong, flood, libertiesOf } from '../go/chains'
import { type Point, neighbours } from '../go/coordinates'

/** An enclosure with more empty points than this is taken for a leak to the outside. */
const MOST_ENCLOSED = 28
/** Far enough past a gap on the first line for a hane and its block. */
const REACH = 3
const LARGEST_POCKET = 10
const MOST_BETWEEN = 16

const emptyAmong = (board: Board, points: Iterable<Point>): Point[] =>
  [...points].filter((point) => !board.at(point))

/** The cheapest cost of reaching each point, counting the point itself. */
function distances(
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

/** The chain, and those that share a liberty with it, and so on. */
function groupAt(board: Board, stone: Point): Point[] {
  const isOwn = (point: Point): boolean => board.at(point) === board.at(stone)
  for (let group = chainAt(board, stone); ;) {
    const touching = border(board.size, libertiesOf(board, group)).filter(isOwn)
    const grown = [...flood(board.size, [...group, ...touching], isOwn)]
    if (grown.length === group.length) return group
    group = grown
  }
}

/** Adds the small chains at the region's border that are short of liberties, and those liberties. */
function withWeakChains(board: Board, region: readonly Point[]): Point[] {
  const weak = chainsAmong(board, border(board.size, region)).filter(
    (chain) => chain.length <= 3 && libertiesOf(board, chain).length <= 2,
  )
  return [...region, ...weak.flatMap((chain) => [...chain, ...libertiesOf(board, chain)])]
}

/** Adds the small patches that the region cuts off, such as enemy stones inside an eye. */
function withPockets(board: Board, region: readonly Point[]): Point[] {
  const inside = new Set(region)
  const pockets = border(board.size, region)
    .map((point) => [...flood(board.size, [point], (next) => !inside.has(next))])
    .filter((patch) => patch.length <= LARGEST_POCKET)
  return [...region, ...pockets.flat()]
}

/** All that lies within the enemy's wall; or where that has gaps, a little way through them. */
export function regionRound(board: Board, stone: Point): Point[] {
  const isEnemy = (point: Point): boolean => ![undefined, board.at(stone)].includes(board.at(point))
  const enclosure = [...flood(board.size, [stone], (point) => !isEnemy(point))]
  if (emptyAmong(board, enclosure).length <= MOST_ENCLOSED) return withPockets(board, enclosure)
  const reach = distances(board, groupAt(board, stone), (point) => (isEnemy(point) ? Infinity : 1))
  const near = [...reach].flatMap(([point, distance]) => (distance <= REACH ? point : []))
  return withPockets(board, withWeakChains(board, near))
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
