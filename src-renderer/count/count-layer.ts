// What the counting mode puts on the board: faded dead stones, territory, and rings round the unsure.
import { STONE_RADIUS, drawCell, drawStones, xOf, yOf } from '#core/drawing/board-drawing'
import { type SvgNode, svg } from '#core/drawing/svg'
import type { Stones } from '#core/go/board'
import type { Point } from '#core/go/coordinates'
import type { CountOutcome } from '#core/ipc/view'

const TERRITORY_SIDE = 36

export function drawCount(position: Stones, { count, unsure }: CountOutcome): SvgNode[] {
  const stonesThatAre = (isDead: boolean): SvgNode[] => {
    const fits = (stone: Point): boolean => count.dead.includes(stone) === isDead
    return drawStones({
      ...position,
      black: position.black.filter(fits),
      white: position.white.filter(fits),
    })
  }
  const territory = (points: readonly Point[], color: string): SvgNode[] =>
    points.map((point) => drawCell(point, color, 1, TERRITORY_SIDE))
  const rings = unsure.map((stone) =>
    svg('circle', { cx: xOf(stone), cy: yOf(stone), r: STONE_RADIUS - 4 }),
  )
  return [
    svg('g', { class: 'dead', opacity: 0.55 }, stonesThatAre(true)),
    ...stonesThatAre(false),
    svg('g', { class: 'territory-B' }, territory(count.territory.B, '#111111')),
    svg('g', { class: 'territory-W' }, territory(count.territory.W, '#ffffff')),
    svg(
      'g',
      {
        class: 'unsure',
        fill: 'none',
        stroke: '#e8590c',
        'stroke-width': 8,
        'stroke-dasharray': '16 12',
      },
      rings,
    ),
  ]
}
