import { type Pair, SERIES_COLORS, drawChart } from '../../drawing/line-chart'
import { type SvgNode, svgDocument } from '../../drawing/svg'
import { message } from '../../messages/message'
import type { Moment } from '../../review/assessment'
import { formatLead, formatPercent } from '../../wording'
import type { Typesetter } from './markup'

/** The win rate and the lead over the game, with a dot for each of `mistakes`. */
export function graphs(
  moments: readonly Moment[],
  mistakes: readonly Moment[],
  setter: Typesetter,
): SvgNode[] {
  const pointsOf = (chosen: readonly Moment[], part: 'blackWinRate' | 'blackLead'): Pair[] =>
    chosen.flatMap(({ moveNumber, standing }): Pair[] =>
      standing?.[part] === undefined ? [] : [[moveNumber, standing[part]]],
    )
  const reach = pointsOf(moments, 'blackLead').reduce(
    (most, [, lead]) => Math.max(most, Math.abs(lead)),
    5,
  )
  const [lineColor, dotColor] = setter.isMonochrome ? ['#666666', '#000000'] : SERIES_COLORS
  const charts = [
    {
      part: 'blackWinRate',
      title: setter.say(message('report.win-rate-chart')),
      yDomain: [0, 1],
      formatY: (rate: number) => formatPercent(rate, 0),
    },
    {
      part: 'blackLead',
      title: setter.say(message('report.lead-chart')),
      yDomain: [-reach, reach],
      formatY: (lead: number) => setter.say(formatLead(lead, { isTerse: true })),
    },
  ] as const
  return charts.map(({ part, ...chart }) => {
    const series = [
      { name: chart.title, color: lineColor, points: pointsOf(moments, part) },
      {
        name: setter.say(message('report.mistakes')),
        color: dotColor,
        points: pointsOf(mistakes, part),
        style: 'dots' as const,
      },
    ]
    const drawn = drawChart(
      {
        ...chart,
        xLabel: setter.say(message('report.move-axis')),
        xDomain: [0, moments.at(-1)?.moveNumber ?? 1],
        series,
      },
      800,
      190,
    )
    return svgDocument('0 0 800 190', drawn, { role: 'img', 'aria-label': chart.title })
  })
}
