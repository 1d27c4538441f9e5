// Which part of the board a figure shows.
import { boundsOf } from '../drawing/board-part'
import { type BoardSize, type Point, pointAt, pointsBetween } from '../go/coordinates'

export const NAMED_CROPS = [
  'fit',
  'upper-left',
  'upper-right',
  'lower-left',
  'lower-right',
] as const

/** By its name, or by two opposite corners. */
export type Crop = (typeof NAMED_CROPS)[number] | readonly [Point, Point]

const MARGIN = 2
/** A figure that would stop this near the edge goes on to it, as edges are what one steers by. */
const NEAR_EDGE = 3

function between(from: Point, to: Point, size: BoardSize): ReadonlySet<Point> | undefined {
  const points = pointsBetween(from, to, size)
  return points.length < size.width * size.height ? new Set(points) : undefined
}

/** These give nothing for the whole board. */
export function partAround(
  points: readonly Point[],
  size: BoardSize,
): ReadonlySet<Point> | undefined {
  if (points.length === 0) return undefined
  const { left, top, right, bottom } = boundsOf(new Set(points))
  const before = (line: number): number => (line - MARGIN <= NEAR_EDGE ? 0 : line - MARGIN)
  const after = (line: number, side: number): number => side - 1 - before(side - 1 - line)
  const end = pointAt(after(right, size.width), after(bottom, size.height))
  return between(pointAt(before(left), before(top)), end, size)
}

/** `subject` is what a figure that is cropped to fit must show. */
export function partFor(
  crop: Crop,
  subject: readonly Point[],
  size: BoardSize,
): ReadonlySet<Point> | undefined {
  if (crop === 'fit') return partAround(subject, size)
  if (typeof crop !== 'string') return between(...crop, size)
  const [lastColumn, lastRow] = [size.width - 1, size.height - 1]
  const corner = pointAt(
    crop.endsWith('left') ? 0 : lastColumn,
    crop.startsWith('upper') ? 0 : lastRow,
  )
  return between(corner, pointAt(Math.floor(lastColumn / 2), Math.floor(lastRow / 2)), size)
}
