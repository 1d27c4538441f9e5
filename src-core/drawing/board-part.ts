// A part of a board, as in a book's diagram of a corner: the lines run on where the board does.
import { type BoardSize, type Point, columnOf, rowOf } from '../go/coordinates'
import {
  type Bounds,
  CELL,
  type Frame,
  drawCoordinates,
  drawGrid,
  drawWood,
  frameOf,
  sizeOf,
  xOf,
  yOf,
} from './board-drawing'
import { type SvgNode, svg } from './svg'

export function boundsOf(points: ReadonlySet<Point>): Bounds {
  const [columns, rows] = [Array.from(points, columnOf), Array.from(points, rowOf)]
  return {
    left: Math.min(...columns),
    top: Math.min(...rows),
    right: Math.max(...columns),
    bottom: Math.max(...rows),
  }
}

export function frameOfPart(points: ReadonlySet<Point>, hasCoordinates: boolean): Frame {
  const bounds = boundsOf(points)
  const frame = frameOf(sizeOf(bounds), hasCoordinates)
  return { ...frame, x: frame.x + bounds.left * CELL, y: frame.y + bounds.top * CELL }
}

/** `layers` are cut to the part too, since an arrow may leave it. */
export function drawBoardPart(
  size: BoardSize,
  points: ReadonlySet<Point>,
  layers: readonly SvgNode[],
  hasCoordinates: boolean,
): SvgNode[] {
  const outline = (side: number): SvgNode => {
    const square = (point: Point): string =>
      `M${xOf(point) - side / 2} ${yOf(point) - side / 2}h${side}v${side}h${-side}z`
    return svg('path', { d: Array.from(points, square).join('') })
  }
  // The figures of one page share their ids.
  const { left, top, right, bottom } = boundsOf(points)
  const part = [left, top, right, bottom, points.size].join('-')
  const cut = (name: string, side: number, content: readonly SvgNode[]): SvgNode[] => [
    svg('clipPath', { id: `${name}-${part}` }, [outline(side)]),
    svg('g', { 'clip-path': `url(#${name}-${part})` }, content),
  ]
  return [
    ...drawWood(frameOfPart(points, hasCoordinates)),
    ...cut('grid-in-view', CELL, drawGrid(size)),
    ...(hasCoordinates ? drawCoordinates(size, boundsOf(points)) : []),
    // A stone's shadow reaches past its cell.
    ...cut('layers-in-view', 1.2 * CELL, layers),
  ]
}
