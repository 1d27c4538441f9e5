// What choosing points does, under the tool in hand.
import { type Point, allPoints, columnOf, rowOf } from '#core/go/coordinates'
import { useDesk } from '../state/desk'
import { send, useView } from '../state/view'

/** Adds the points to the restriction, or takes them out if it has them all already. */
export function restrict(mode: 'only' | 'avoid', chosen: readonly Point[]): void {
  const { restriction } = useView().activity
  const present = restriction?.mode === mode ? restriction.points : []
  const others = present.filter((point) => !chosen.includes(point))
  const hasAll = present.length - others.length === chosen.length
  send({ type: 'restrict', mode, points: hasAll ? others : [...others, ...chosen] })
}

export function pointsBetween(from: Point, to: Point): Point[] {
  const isBetween = (point: Point, along: (point: Point) => number): boolean =>
    (along(point) - along(from)) * (along(point) - along(to)) <= 0
  return allPoints(useView().position).filter(
    (point) => isBetween(point, columnOf) && isBetween(point, rowOf),
  )
}

/** A click, or a drag from `from` to `point`. Only the restricting tools take a drag. */
export function applyTool(point: Point, from: Point = point): void {
  const { tool } = useDesk()
  if (tool === 'only' || tool === 'avoid') return restrict(tool, pointsBetween(from, point))
  if (from !== point) return
  if (tool === 'play') send({ type: 'play', moves: [point] })
  else if (tool === 'B' || tool === 'W') send({ type: 'set-stone', color: tool, point })
  else send({ type: 'mark', tool, point })
}
