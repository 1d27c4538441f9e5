// A review as one page that needs no other file, and prints well.
import { type Pair, SERIES_COLORS, drawChart } from '../drawing/line-chart'
import { type SvgNode, markupOf, svg, svgDocument } from '../drawing/svg'
import { leadFor, winRateFor } from '../engine/engine'
import { type Move, opponent } from '../go/coordinates'
import { inEnglish } from '../messages/translator'
import { describePlayers, describeRules, gameInfo } from '../record/game-info'
import type { GameTree, NodeId } from '../record/game-tree'
import type { Line } from '../record/line'
import { type Position, Replay } from '../record/replay'
import { ROLLOUTS, type Rollout, describeSubject, usableRollouts } from '../results/rollouts'
import { type Moment, assessLine, lossOf } from '../review/assessment'
import { isMistake } from '../review/grades'
import { summariseLosses, summaryTable } from '../review/summary'
import { estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'
import { describePolicy } from '../trial/policy'
import {
  colorName,
  formatCount,
  formatLead,
  formatList,
  formatPercent,
  formatSigned,
} from '../wording'
import { usersComment } from './annotations'
import { boardImage, numberedDiagram } from './figure'
import { describeEvaluation, describeJudgement } from './notes'

const MOST_MISTAKES = 12
const LINE_MOVES = 7

const STYLE = `
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; color: #1e2024; font: 15px/1.45 Inter, system-ui, sans-serif }
h1 { margin: 0; font-size: 1.7em } h2 { margin: 1.6rem 0 .5rem; font-size: 1.25em; break-after: avoid } h3 { margin: 0; font-size: 1.05em }
p { margin: .3rem 0; overflow-wrap: anywhere } .quiet, figcaption { color: #5d6068; font-size: .88em }
table { width: 100%; border-collapse: collapse; font-size: .92em; font-variant-numeric: tabular-nums; break-inside: avoid }
th, td { padding: .18rem .5rem; border-bottom: 1px solid #dcd9d1; text-align: right } :is(th, td):nth-child(-n+2) { text-align: left }
section { margin-top: 1rem; padding-top: .8rem; border-top: 1px solid #b9b5aa; break-inside: avoid }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; margin: .5rem 0 } figure { margin: 0 } svg { display: block; width: 100% }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid #dcd9d1; white-space: pre-wrap; overflow-wrap: anywhere }
@page { margin: 14mm } @media print { body { margin: 0; font-size: 12px } }`

const tag = (
  name: string,
  content: SvgNode['content'],
  attributes: SvgNode['attributes'] = {},
): SvgNode => svg(name, attributes, content)

function table([head = [], ...rows]: readonly (readonly string[])[]): SvgNode {
  const row = (cells: readonly string[], kind: string): SvgNode =>
    tag(
      'tr',
      cells.map((cell) => tag(kind, cell)),
    )
  return tag('table', [
    tag('thead', [row(head, 'th')]),
    tag(
      'tbody',
      rows.map((cells) => row(cells, 'td')),
    ),
  ])
}

function graphs(moments: readonly Moment[]): SvgNode[] {
  const pointsOf = (chosen: readonly Moment[], part: 'blackWinRate' | 'blackLead'): Pair[] =>
    chosen.flatMap(({ moveNumber, standing }): Pair[] =>
      standing?.[part] === undefined ? [] : [[moveNumber, standing[part]]],
    )
  const reach = pointsOf(moments, 'blackLead').reduce(
    (most, [, lead]) => Math.max(most, Math.abs(lead)),
    5,
  )
  const mistakes = moments.filter(({ judgement }) => isMistake(judgement?.grade))
  const charts = [
    {
      part: 'blackWinRate',
      title: "Black's win rate (dots are mistakes)",
      yDomain: [0, 1],
      formatY: (rate: number) => formatPercent(rate, 0),
    },
    {
      part: 'blackLead',
      title: 'Lead in points',
      yDomain: [-reach, reach],
      formatY: (lead: number) => formatLead(lead).replace('.0', ''),
    },
  ] as const
  return charts.map(({ part, ...chart }) => {
    const series = [
      { name: chart.title, color: SERIES_COLORS[0], points: pointsOf(moments, part) },
      {
        name: 'Mistakes',
        color: SERIES_COLORS[1],
        points: pointsOf(mistakes, part),
        style: 'dots' as const,
      },
    ]
    const drawn = drawChart(
      { ...chart, xLabel: 'Move', xDomain: [0, moments.at(-1)?.moveNumber ?? 1], series },
      800,
      190,
    )
    return svgDocument('0 0 800 190', drawn, { role: 'img', 'aria-label': chart.title })
  })
}

function diagram(position: Position, line: readonly Move[], caption: string): SvgNode {
  const moves = line.map((move, i) => ({
    move,
    color: i % 2 === 0 ? position.toPlay : opponent(position.toPlay),
  }))
  const image = boardImage(position, numberedDiagram(position, moves, 1), {
    role: 'img',
    'aria-label': caption,
  })
  return tag('figure', [image, tag('figcaption', caption)])
}

function rolloutResults(rollouts: readonly Rollout[], position: Position): SvgNode[] {
  if (rollouts.length === 0) return []
  const side = position.toPlay
  const range = (ends: readonly number[], format: (value: number) => string): string =>
    ends
      .toSorted((a, b) => a - b)
      .map(format)
      .join(' to ')
  const rows = rollouts.map(({ move, policy, tally, komi }) => {
    const { winRateInterval, leadInterval } = estimate(tally, komi)
    return [
      describeSubject(move, position),
      describePolicy(policy),
      range(
        winRateInterval.map((rate) => winRateFor(side, rate)),
        (rate) => formatPercent(rate),
      ),
      range(
        leadInterval.map((lead) => leadFor(side, lead)),
        (lead) => formatSigned(lead),
      ),
      formatCount(tally.trials),
    ]
  })
  return [
    table([
      ['Rollout', 'Policy', `${colorName(side)} wins (95%)`, 'Lead (95%)', 'Trials'],
      ...rows,
    ]),
    ...verdicts(rollouts, position).map(({ text }) => tag('p', text)),
  ]
}

/** `next` is the move that was played from the node, if any. */
function keyMoment(tree: GameTree, node: NodeId, next: Moment | undefined): SvgNode {
  const replay = Replay.to(tree, node)
  const position = replay.position()
  const rollouts = usableRollouts(tree.node(node), position).filter(({ tally }) => tally.trials > 0)
  const judgement = next?.judgement
  const comment = next ? usersComment(tree.node(next.node)) : ''
  const played = next?.move
    ? diagram(
        position,
        [next.move.move],
        `Played${judgement ? `: ${describeEvaluation(judgement.played)}` : ''}`,
      )
    : diagram(position, [], 'The position')
  const better =
    judgement && judgement.best !== judgement.played
      ? [
          diagram(
            position,
            judgement.best.pv.slice(0, LINE_MOVES),
            `Better: ${describeEvaluation(judgement.best)}`,
          ),
        ]
      : []
  return tag('section', [
    tag('h3', `Move ${replay.moveNumber + 1}, ${colorName(position.toPlay)}`),
    ...(judgement ? [tag('p', inEnglish(describeJudgement(judgement, position)))] : []),
    tag('div', [played, ...better], { class: 'pair' }),
    ...rolloutResults(rollouts, position),
    ...(comment ? [tag('blockquote', comment)] : []),
  ])
}

function keyMoments(tree: GameTree, moments: readonly Moment[]): SvgNode[] {
  const worst = moments
    .filter(({ judgement }) => isMistake(judgement?.grade))
    .sort((a, b) => (b.judgement?.pointsLost ?? 0) - (a.judgement?.pointsLost ?? 0))
    .slice(0, MOST_MISTAKES)
  const sections = moments.flatMap(({ node }, i) => {
    const next = moments[i + 1]
    const isKey = (next && worst.includes(next)) || tree.node(node).properties[ROLLOUTS.property]
    return isKey ? [keyMoment(tree, node, next)] : []
  })
  return [
    tag('h2', 'Key moments'),
    ...(sections.length > 0
      ? sections
      : [tag('p', 'The analysis in this record shows no clear mistake.')]),
  ]
}

export function htmlReport(tree: GameTree, line: Line, family: string): string {
  const info = gameInfo(tree)
  const moments = assessLine(tree, line, family)
  const summary = summariseLosses(
    moments.flatMap((moment) => lossOf(moment) ?? []),
    info.size,
  )
  const analysts = [...new Set(moments.flatMap(({ standing }) => standing?.analyst ?? []))]
  const title = describePlayers(info) || 'Game review'
  const origin = `Figures from ${formatList(analysts)}. They are an engine's estimates, and a loss within its noise is not called a mistake. Rollout intervals cover sampling error under the named policy alone.`
  const body = tag('body', [
    tag('h1', title),
    tag('p', [info.event, info.date, describeRules(info), info.result].filter(Boolean).join(' · ')),
    ...(analysts.length > 0
      ? [tag('p', origin, { class: 'quiet' }), ...graphs(moments)]
      : [tag('p', 'This game has not been reviewed yet.')]),
    ...(summary.length > 0 ? [tag('h2', 'Summary'), table(summaryTable(summary))] : []),
    ...keyMoments(tree, moments),
  ])
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${policy}${markupOf(tag('title', title))}<style>${STYLE}</style>`
  return `<!doctype html>\n<html lang="en"><head>${head}</head>${markupOf(body)}</html>\n`
}
