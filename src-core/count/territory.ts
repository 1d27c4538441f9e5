// Which of the surrounded points count, under each kind of rules.
import { flood, libertiesOf, partsOf } from '../go/chains'
import { type Color, type Point, allPoints } from '../go/coordinates'
import { type Rules, countsPlainArea } from '../go/rules'
import type { FinishedBoard } from './groups'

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
  for (const chain of partsOf(board.size, isSolid)) {
    if (!chain.some((point) => living.has(point))) continue
    for (let joined = chain; ;) {
      const [last, another] = libertiesOf(board, flood(board.size, joined, isSolid))
      if (last === undefined || another !== undefined) break
      owed.add(last)
      joined = [last]
    }
  }
  return owed
}

/** In row-major order, with the points under dead stones. */
export function territoryOf(finished: FinishedBoard, color: Color, rules: Rules): Point[] {
  const { board } = finished
  const surrounded = allPoints(board.size).filter(
    (point) => !board.at(point) && finished.ownerOf(point) === color,
  )
  if (countsPlainArea(rules)) return surrounded
  const own = finished.groups.filter((group) => group.color === color)
  const inSeki = rules.tax === 'none' ? [] : own.filter((group) => finished.isInSeki(group))
  const worthless = new Set(
    inSeki.flatMap(({ regions }) => regions.flatMap(({ points }) => points)),
  )
  const living = new Set(own.flatMap(({ eyes, stones }) => (eyes >= 2 ? stones : [])))
  const owed = rules.scoring === 'territory' ? owedConnections(finished, color, living) : undefined
  return surrounded.filter((point) => !worthless.has(point) && !owed?.has(point))
}
