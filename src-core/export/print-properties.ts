// What a record asks of its figures: MN numbers the moves, and VW shows a part of the board.
import { type BoardSize, type Point, pointsBetween } from '../go/coordinates'
import type { GameNode } from '../record/game-tree'
import { type PlayedMove, moveOf } from '../record/nodes'
import { readNumber, readPoint, readPoints } from '../record/values'

export interface NumberedMove extends PlayedMove {
  readonly number: number
}

/** The moves of a path from the root. An MN in a node without a move numbers the next one. */
export function numberedMoves(path: readonly GameNode[], size: BoardSize): NumberedMove[] {
  let next = 1
  return path.flatMap((node) => {
    const played = moveOf(node, size)
    const [value] = node.properties.MN ?? []
    const set = value && readNumber(value)
    if (typeof set === 'number' && Number.isInteger(set) && set >= 0)
      next = played ? set : Math.max(set, 1)
    return played ? { ...played, number: next++ } : []
  })
}

/** The points in view at the end of a path from the root, or nothing if that is the whole board. */
export function pointsInView(
  path: readonly GameNode[],
  size: BoardSize,
): ReadonlySet<Point> | undefined {
  const values = path.findLast(({ properties }) => properties.VW)?.properties.VW
  // Before FF[4] a view was two corners. Saving changes FF, so that can't tell the two apart.
  const [from, to] = values?.length === 2 ? values.map((value) => readPoint(value, size)) : []
  const points =
    from === undefined || to === undefined
      ? readPoints(values, size)
      : pointsBetween(from, to, size)
  return points.length > 0 && points.length < size.width * size.height ? new Set(points) : undefined
}
