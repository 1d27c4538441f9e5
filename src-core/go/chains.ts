// Connected sets of points.
import type { Board } from './board'
import { type BoardSize, type Point, allPoints, neighbours } from './coordinates'

/** `starts`, and all that is connected to them through points that are `passable`. */
export function flood(
  size: BoardSize,
  starts: Iterable<Point>,
  passable: (point: Point) => boolean,
): Set<Point> {
  const reached = new Set(starts)
  for (const point of reached)
    for (const next of neighbours(point, size)) if (passable(next)) reached.add(next)
  return reached
}

/** The points next to a set, and not in it. */
export function border(size: BoardSize, points: Iterable<Point>): Point[] {
  const inside = new Set(points)
  const around = [...inside].flatMap((point) => neighbours(point, size))
  return [...new Set(around)].filter((point) => !inside.has(point))
}

export function chainAt(board: Board, stone: Point): Point[] {
  return [...flood(board.size, [stone], (point) => board.at(point) === board.at(stone))]
}

export function libertiesOf(board: Board, stones: Iterable<Point>): Point[] {
  return border(board.size, stones).filter((point) => !board.at(point))
}

/** The part that grows from each of `starts`, once. */
function distinctParts(starts: readonly Point[], partAt: (start: Point) => Point[]): Point[][] {
  const seen = new Set<Point>()
  return starts.flatMap((start) => {
    if (seen.has(start)) return []
    const part = partAt(start)
    for (const point of part) seen.add(point)
    return [part]
  })
}

/** Each chain that has a stone among `points`, once. */
export function chainsAmong(board: Board, points: Iterable<Point>): Point[][] {
  const stones = [...points].filter((point) => board.at(point))
  return distinctParts(stones, (stone) => chainAt(board, stone))
}

/** Each connected part of the points that are inside. */
export function partsOf(size: BoardSize, isInside: (point: Point) => boolean): Point[][] {
  const inside = allPoints(size).filter(isInside)
  return distinctParts(inside, (start) => [...flood(size, [start], isInside)])
}
