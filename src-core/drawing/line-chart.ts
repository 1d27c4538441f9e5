// A plain chart for documents.
import { scaleLinear } from 'd3-scale'
import { line } from 'd3-shape'
import { type SvgNode, svg } from './svg'

export type Pair = readonly [x: number, y: number]

export interface Series {
  readonly name: string
  readonly color: string
  readonly points: readonly Pair[]
  readonly style?: 'dashed' | 'dots'
}

export interface Chart {
  readonly title: string
  readonly xLabel: string
  readonly xDomain: Pair
  readonly yDomain: Pair
  readonly formatY: (value: number) => string
  readonly series: readonly Series[]
}

export const SERIES_COLORS = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#8a7d00',
  '#56b4e9',
  '#6a3d9a',
  '#222222',
] as const

function label(x: number, y: number, text: string, anchor: string, fill = '#555555'): SvgNode {
  return svg('text', { x, y, fill, 'font-size': 12, 'text-anchor': anchor }, text)
}

export function drawChart(chart: Chart, width: number, height: number): SvgNode[] {
  const x = scaleLinear(chart.xDomain, [50, width - 14])
  const y = scaleLinear(chart.yDomain, [height - 36, 28])
  const path = line<Pair>(
    ([across]) => x(across),
    ([, up]) => y(up),
  )
  return [
    svg(
      'text',
      { x: 50, y: 16, 'font-size': 13, 'font-weight': 600, fill: '#222222' },
      chart.title,
    ),
    ...y
      .ticks(4)
      .flatMap((tick) => [
        svg('path', { d: `M50 ${y(tick)}H${width - 14}`, stroke: '#dddddd' }),
        label(44, y(tick) + 4, chart.formatY(tick), 'end'),
      ]),
    ...x
      .ticks(8)
      .filter(Number.isInteger)
      .map((tick) => label(x(tick), height - 20, String(tick), 'middle')),
    label((width + 36) / 2, height - 4, chart.xLabel, 'middle'),
    ...chart.series.flatMap(({ name, color, points, style }) =>
      style === 'dots'
        ? points.map(([across, up]) =>
            svg('circle', { cx: x(across), cy: y(up), r: 3.5, fill: color }),
          )
        : svg(
            'path',
            {
              d: path(points) ?? '',
              fill: 'none',
              stroke: color,
              'stroke-width': 1.8,
              'stroke-dasharray': style ? '4 3' : 'none',
            },
            [svg('title', {}, name)],
          ),
    ),
  ]
}
