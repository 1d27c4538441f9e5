// What the solver puts over the board: the region, the targets, the route and the right moves.
import { CELL, xOf, yOf } from '#core/drawing/board-drawing'
import { type SvgNode, svg } from '#core/drawing/svg'
import { type BoardSize, type Point, neighbours } from '#core/go/coordinates'
import type { SolverView } from '#core/ipc/view'

const BLUE = '#1559b7'

/** The side of a point's square that faces the next point. */
function sideBetween(point: Point, next: Point): string {
  const [x, y] = [(xOf(point) + xOf(next)) / 2, (yOf(point) + yOf(next)) / 2]
  return x === xOf(point) ? `M${x - CELL / 2} ${y}h${CELL}` : `M${x} ${y - CELL / 2}v${CELL}`
}

/** A line round it. Shading what lies outside would make the wall look dead. */
export function drawRegion(size: BoardSize, solver: SolverView | undefined): SvgNode[] {
  if (!solver?.region.length) return []
  const inside = new Set(solver.region)
  const sides = [...inside].flatMap((point) =>
    neighbours(point, size).flatMap((next) => (inside.has(next) ? [] : sideBetween(point, next))),
  )
  const pen = { stroke: BLUE, 'stroke-width': 6, 'stroke-linecap': 'round', opacity: 0.75 }
  return [svg('path', { class: 'region', d: sides.join(''), fill: 'none', ...pen })]
}

const ring = (point: Point, r: number, look: SvgNode['attributes']): SvgNode =>
  svg('circle', { cx: xOf(point), cy: yOf(point), r, fill: 'none', stroke: BLUE, ...look })

/** A dot on each stone of the route, joined to the next, and to the targets at its ends. */
function drawRoute(size: BoardSize, { route, targets }: SolverView): SvgNode[] {
  const links = route.flatMap((point) =>
    neighbours(point, size)
      .filter((next) => route.includes(next) || targets.includes(next))
      .map((next) => `M${xOf(point)} ${yOf(point)}L${xOf(next)} ${yOf(next)}`),
  )
  return [
    svg('path', { d: links.join(''), stroke: BLUE, 'stroke-width': 12, 'stroke-linecap': 'round' }),
    ...route.map((point) => ring(point, 16, { class: 'route', fill: BLUE })),
  ]
}

export function drawSolver(size: BoardSize, solver: SolverView | undefined): SvgNode[] {
  if (!solver) return []
  const keys = new Set(solver.answers.flatMap(({ moves }) => moves))
  return [
    ...drawRoute(size, solver),
    ...solver.targets.map((point) => ring(point, 13, { fill: '#3d95ff', stroke: 'none' })),
    ...[...keys].map((point) =>
      ring(point, 34, { class: 'key-move', stroke: '#0a7a3c', 'stroke-width': 11 }),
    ),
  ]
}
