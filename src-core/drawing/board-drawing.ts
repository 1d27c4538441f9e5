// Draws boards. Each function gives one layer, and none knows the rules.
import type { Stones } from '../go/board'
import {
  type BoardSize,
  type Color,
  type Point,
  columnName,
  columnOf,
  rowOf,
} from '../go/coordinates'
import { starPoints } from '../go/handicap'
import type { Label, Markup, Shape } from '../record/markup'
import { type SvgNode, svg } from './svg'

/** The distance between two lines. The top left point is at the origin. */
export const CELL = 100
export const STONE_RADIUS = 48

export const WOOD = '#e2bb72'
const INK = '#2b2112'

export const xOf = (point: Point): number => columnOf(point) * CELL
export const yOf = (point: Point): number => rowOf(point) * CELL

export interface Frame {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** A rectangle of points, by its outermost columns and rows. */
export interface Bounds {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const sizeOf = ({ left, top, right, bottom }: Bounds): BoardSize => ({
  width: right - left + 1,
  height: bottom - top + 1,
})

/** Coordinates keep their share of a board's width, so that they read alike on every size. */
const letterSize = ({ width, height }: BoardSize): number =>
  Math.min(10 + 1.7 * Math.max(width, height), 44)

export function frameOf(size: BoardSize, hasCoordinates: boolean): Frame {
  const margin = hasCoordinates ? 58 + 1.5 * letterSize(size) : 70
  const span = (side: number): number => (side - 1) * CELL + 2 * margin
  return { x: -margin, y: -margin, width: span(size.width), height: span(size.height) }
}

export const viewBoxOf = ({ x, y, width, height }: Frame): string => `${x} ${y} ${width} ${height}`

function gradient(
  tag: string,
  attributes: SvgNode['attributes'],
  stops: Record<string, string>,
): SvgNode {
  return svg(
    tag,
    attributes,
    Object.entries(stops).map(([offset, color]) => svg('stop', { offset, 'stop-color': color })),
  )
}

/** The paints that the layers refer to. */
export const PAINTS = svg('defs', {}, [
  gradient(
    'linearGradient',
    { id: 'wood', x2: 1, y2: 1 },
    { '0%': '#ebc884', '55%': WOOD, '100%': '#d6aa5e' },
  ),
  gradient(
    'radialGradient',
    { id: 'stone-B', cx: 0.36, cy: 0.3, r: 0.7 },
    { '0%': '#62666d', '40%': '#26282c', '100%': '#08090a' },
  ),
  gradient(
    'radialGradient',
    { id: 'stone-W', cx: 0.38, cy: 0.32, r: 0.75 },
    { '0%': '#ffffff', '55%': '#f1f0eb', '100%': '#c3c1b9' },
  ),
  gradient(
    'radialGradient',
    { id: 'shadow' },
    { '78%': 'rgba(50,30,0,0.42)', '100%': 'rgba(50,30,0,0)' },
  ),
])

export function textAt(
  x: number,
  y: number,
  size: number,
  fill: string,
  text: string,
  weight = 600,
): SvgNode {
  return svg(
    'text',
    {
      x,
      y: y + size * 0.35,
      fill,
      'font-size': size,
      'font-weight': weight,
      'text-anchor': 'middle',
    },
    text,
  )
}

function grain({ x, y, width, height }: Frame): SvgNode[] {
  const LINES = 70
  return Array.from({ length: LINES }, (_, i) => {
    const wobble = (i * 0.618034) % 1
    const start = Math.round(x + (width * (i + 0.6 + wobble * 0.8)) / (LINES + 1))
    const sway = Math.round((Math.sin(i / 6) * width) / 170)
    const d = `M${start} ${y}q${sway} ${height / 2} 0 ${height}`
    return svg('path', {
      class: 'texture',
      d,
      fill: 'none',
      stroke: '#8a5a16',
      'stroke-width': ((0.4 + wobble) * width) / 420,
      opacity: (0.02 + ((i * 0.37) % 1) * 0.045).toFixed(3),
    })
  })
}

export function drawWood(frame: Frame): SvgNode[] {
  return [svg('rect', { ...frame, rx: frame.width / 110, fill: 'url(#wood)' }), ...grain(frame)]
}

export function drawCoordinates(size: BoardSize, bounds: Bounds): SvgNode[] {
  const { left, top, right, bottom } = bounds
  const shown = sizeOf(bounds)
  const letter = letterSize(shown)
  const offset = 52 + 0.75 * letter
  const label = (x: number, y: number, text: string): SvgNode =>
    textAt(x, y, letter, '#5b4519', text, 500)
  // They stand along the board's own edges, and at an open one only if neither is in view.
  const margins = (first: number, last: number, side: number): number[] => [
    ...(first === 0 || last < side - 1 ? [first * CELL - offset] : []),
    ...(last === side - 1 ? [last * CELL + offset] : []),
  ]
  const columns = Array.from({ length: shown.width }, (_, i) =>
    margins(top, bottom, size.height).map((y) => label((left + i) * CELL, y, columnName(left + i))),
  )
  const rows = Array.from({ length: shown.height }, (_, i) =>
    margins(left, right, size.width).map((x) =>
      label(x, (top + i) * CELL, String(size.height - top - i)),
    ),
  )
  return [...columns, ...rows].flat()
}

export function drawGrid(size: BoardSize): SvgNode[] {
  const right = (size.width - 1) * CELL
  const bottom = (size.height - 1) * CELL
  const lines = [
    ...Array.from({ length: size.width }, (_, x) => `M${x * CELL} 0V${bottom}`),
    ...Array.from({ length: size.height }, (_, y) => `M0 ${y * CELL}H${right}`),
  ]
  // With a plain opacity, resvg drops a grid that reaches far beyond a cropped figure.
  const pen = { fill: 'none', stroke: INK }
  return [
    svg('path', {
      class: 'grid',
      d: lines.join(''),
      ...pen,
      'stroke-width': 2.5,
      'stroke-opacity': 0.72,
    }),
    svg('rect', {
      class: 'grid rim',
      width: right,
      height: bottom,
      ...pen,
      'stroke-width': 4,
      'stroke-opacity': 0.8,
    }),
    ...starPoints(size).map((point) =>
      svg('circle', { cx: xOf(point), cy: yOf(point), r: 4 + letterSize(size) / 8, fill: INK }),
    ),
  ]
}

export function drawEmptyBoard(size: BoardSize, hasCoordinates: boolean): SvgNode[] {
  const whole = { left: 0, top: 0, right: size.width - 1, bottom: size.height - 1 }
  return [
    ...drawWood(frameOf(size, hasCoordinates)),
    ...drawGrid(size),
    ...(hasCoordinates ? drawCoordinates(size, whole) : []),
  ]
}

export function drawStone(color: Color, point: Point): SvgNode {
  return svg('circle', {
    class: `stone ${color}`,
    cx: xOf(point),
    cy: yOf(point),
    r: STONE_RADIUS,
    fill: `url(#stone-${color})`,
  })
}

export function drawStones({ black, white }: Stones): SvgNode[] {
  return [
    ...[...black, ...white].map((point) =>
      svg('circle', {
        class: 'texture',
        cx: xOf(point) + 4,
        cy: yOf(point) + 6,
        r: 54,
        fill: 'url(#shadow)',
      }),
    ),
    ...black.map((point) => drawStone('B', point)),
    ...white.map((point) => drawStone('W', point)),
  ]
}

const inkOn = ({ black }: Stones, point: Point): string =>
  black.includes(point) ? '#ffffff' : '#15171a'
const isEmpty = ({ black, white }: Stones, point: Point): boolean =>
  !black.includes(point) && !white.includes(point)

export function drawLastMove(stones: Stones, point: Point): SvgNode {
  return svg('circle', {
    cx: xOf(point),
    cy: yOf(point),
    r: 21,
    fill: 'none',
    stroke: inkOn(stones, point),
    'stroke-width': 8,
  })
}

export const LONGEST_LABEL = 20

/** A label that is too long for a stone. */
function drawTag(point: Point, letters: readonly string[]): SvgNode[] {
  const SIZE = 40
  // Chinese, Japanese and Korean letters are as wide as they are high.
  const width = letters.reduce((sum, letter) => sum + SIZE * (letter < '\u1100' ? 0.6 : 1), 20)
  const box = { x: xOf(point) - width / 2, y: yOf(point) - 28, width, height: 56, rx: 12 }
  return [
    svg('rect', { ...box, fill: '#ffffff', stroke: INK, 'stroke-width': 2 }),
    textAt(xOf(point), yOf(point), SIZE, '#15171a', letters.join('')),
  ]
}

/** Letters and numbers, on stones or on a patch that hides the grid. */
export function drawLabels(
  stones: Stones,
  labels: readonly Label[],
  highlighted?: Point,
): SvgNode[] {
  return labels.flatMap(({ point, text }) => {
    const shown = Array.from(text).slice(0, LONGEST_LABEL)
    const size = [56, 56, 50, 40, 32][shown.length]
    if (size === undefined) return drawTag(point, shown)
    const accent = stones.black.includes(point) ? '#ffd166' : '#c2330f'
    const patch = svg('circle', { cx: xOf(point), cy: yOf(point), r: 36, fill: WOOD })
    const label = textAt(
      xOf(point),
      yOf(point),
      size,
      point === highlighted ? accent : inkOn(stones, point),
      shown.join(''),
    )
    return isEmpty(stones, point) ? [patch, label] : [label]
  })
}

const OUTLINES: Readonly<Record<Shape, string>> = {
  circle: 'M-26 0a26 26 0 1 0 52 0a26 26 0 1 0 -52 0',
  square: 'M-23 -23h46v46h-46z',
  triangle: 'M0 -30L27 18H-27z',
  cross: 'M-21 -21L21 21M21 -21L-21 21',
  selected: 'M-42 -42h84v84h-84z',
  'black-territory': 'M-16 -16h32v32h-32z',
  'white-territory': 'M-16 -16h32v32h-32z',
}

const FILLS: Partial<Record<Shape, string>> = {
  selected: 'rgba(30,110,230,0.35)',
  'black-territory': '#111111',
  'white-territory': '#ffffff',
}

export function drawLine({ from, to, arrow }: Markup['lines'][number]): SvgNode {
  const angle = Math.atan2(yOf(to) - yOf(from), xOf(to) - xOf(from))
  const barb = (turn: number): string =>
    `M${xOf(to)} ${yOf(to)}l${-40 * Math.cos(angle + turn)} ${-40 * Math.sin(angle + turn)}`
  const d = `M${xOf(from)} ${yOf(from)}L${xOf(to)} ${yOf(to)}${arrow ? barb(0.45) + barb(-0.45) : ''}`
  return svg('path', {
    d,
    stroke: '#1559b7',
    'stroke-width': 9,
    'stroke-linecap': 'round',
    fill: 'none',
  })
}

export function drawCell(
  point: Point,
  fill: string,
  opacity: number,
  side: number = CELL,
): SvgNode {
  return svg('rect', {
    x: xOf(point) - side / 2,
    y: yOf(point) - side / 2,
    width: side,
    height: side,
    fill,
    opacity,
  })
}

/** Where a move gave up points, in red, and where it gained some, in blue. It goes under the stones. */
export function drawShifts(shifts: readonly (readonly [Point, number])[]): SvgNode[] {
  return shifts.map(([point, shift]) => {
    const opacity = Number(Math.min(0.14 + 0.28 * Math.abs(shift), 0.62).toFixed(2))
    const { attributes } = drawCell(point, shift > 0 ? '#d81e2c' : '#0080ff', opacity)
    return svg('rect', { ...attributes, class: shift > 0 ? 'lost' : 'gained' })
  })
}

export function drawMarkup(stones: Stones, { shapes, labels, lines, dimmed }: Markup): SvgNode[] {
  return [
    ...dimmed.map((point) => drawCell(point, WOOD, 0.6)),
    ...shapes.map(({ point, shape }) =>
      svg('path', {
        d: OUTLINES[shape],
        transform: `translate(${xOf(point)} ${yOf(point)})`,
        fill: FILLS[shape] ?? 'none',
        stroke: FILLS[shape] ? 'none' : inkOn(stones, point),
        'stroke-width': 7,
        'stroke-linejoin': 'round',
      }),
    ),
    ...drawLabels(stones, labels),
    ...lines.map(drawLine),
  ]
}
