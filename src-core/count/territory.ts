// Which of the surrounded points count, under each kind of rules.
import { border, flood } from '../go/chains'
import { type Color, type Point, allPoints } from '../go/coordinates'
import type { Rules } from '../go/rules'
import { type FinishedBoard, partsOf } from './groups'

/**
 * Players stop before the neutral points are filled. A chain that would then be in atari has to
 * connect, however many of them its owner gets, and the point where it does is no territory.
 */
function owedConnections(
  finished: FinishedBoard,
  color: Color,
  living: ReadonlySet<Point>,
): Set<Point> {
  const { board } = finished
  const owed = new Set<Point>()
  const isSolid = (point: Point): boolean =>
    board.at(point) === color || owed.has(point) || finished.ownerOf(point) === undefined
  const libertiesOf = (chain: Iterable<Point>): Point[] =>
    border(board.size, chain).filter((point) => !board.at(point))
  for (const chain of partsOf(board, isSolid)) {
    if (!chain.some((point) => living.has(point))) continue
    for (let joined = chain; ;) {
      const [last, another] = libertiesOf(flood(board.size, joined, isSolid))
      if (last === undefined || another !== undefined) break
      owed.add(last)
      joined = [last]
    }
  }
  return owed
}

/** In row-major order, with the points under dead stones. */
export function territoryOf(
  finished: FinishedBoard,
  color: Color,
  { scoring, tax }: Rules,
): Point[] {
  const { board } = finished
  const surrounded = allPoints(board.size).filter(
    (point) => !board.at(point) && finished.ownerOf(point) === color,
  )
  if (scoring === 'area' && tax === 'none') return surrounded
  const own = finished.groups.filter((group) => group.color === color)
  const inSeki = tax === 'none' ? [] : own.filter((group) => finished.isInSeki(group))
  const worthless = new Set(
    inSeki.flatMap(({ regions }) => regions.flatMap(({ points }) => points)),
  )
  const living = new Set(own.flatMap(({ eyes, stones }) => (eyes >= 2 ? stones : [])))
  const owed = scoring === 'territory' ? owedConnections(finished, color, living) : undefined
  return surrounded.filter((point) => !worthless.has(point) && !owed?.has(point))
}
