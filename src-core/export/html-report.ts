// A review as one page that needs no other file, and prints well.
import { leadingContest, networkOpinionsAt } from '../compare/findings'
import { isMistake } from '../compare/grades'
import { describeBasis, describeComparison } from '../compare/verdict'
import { type Pair, SERIES_COLORS, drawChart } from '../drawing/line-chart'
import { type SvgNode, markupOf, svg, svgDocument } from '../drawing/svg'
import { leadFor, winRateFor } from '../engine/engine'
import { type Move, opponent } from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import { inEnglish } from '../messages/translator'
import { describePlayers, describeRules, gameInfo } from '../record/game-info'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { Line } from '../record/line'
import { type Position, Replay } from '../record/replay'
import { hasRollouts } from '../results/merge-results'
import { describeSubject, usableRollouts } from '../results/rollouts'
import { type Moment, analystsOf, assessLine, lossOf } from '../review/assessment'
import { coverageOf, describeDoubts, describeGaps } from '../review/coverage'
import { summariseLosses, summaryTable } from '../review/summary'
import { estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'
import { describePolicy } from '../trial/policy'
import { colorName, formatCount, formatLead, formatPercent, formatSigned } from '../wording'
import { usersComment } from './annotations'
import { numberedDiagram } from './diagram'
import { boardImage } from './figure'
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

const worded = (name: string, words: Words, attributes: SvgNode['attributes'] = {}): SvgNode =>
  tag(name, inEnglish(words), attributes)

function table([head = [], ...rows]: readonly (readonly Words[])[]): SvgNode {
  const row = (cells: readonly Words[], kind: string): SvgNode =>
    tag(
      'tr',
      cells.map((cell) => worded(kind, cell)),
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
      title: inEnglish(message('report.win-rate-chart')),
      yDomain: [0, 1],
      formatY: (rate: number) => formatPercent(rate, 0),
    },
    {
      part: 'blackLead',
      title: inEnglish(message('report.lead-chart')),
      yDomain: [-reach, reach],
      formatY: (lead: number) => inEnglish(formatLead(lead, { isTerse: true })),
    },
  ] as const
  return charts.map(({ part, ...chart }) => {
    const series = [
      { name: chart.title, color: SERIES_COLORS[0], points: pointsOf(moments, part) },
      {
        name: inEnglish(message('report.mistakes')),
        color: SERIES_COLORS[1],
        points: pointsOf(mistakes, part),
        style: 'dots' as const,
      },
    ]
    const drawn = drawChart(
      {
        ...chart,
        xLabel: inEnglish(message('report.move-axis')),
        xDomain: [0, moments.at(-1)?.moveNumber ?? 1],
        series,
      },
      800,
      190,
    )
    return svgDocument('0 0 800 190', drawn, { role: 'img', 'aria-label': chart.title })
  })
}

function diagram(position: Position, line: readonly Move[], caption: Message): SvgNode {
  const moves = line.map((move, i) => ({
    move,
    number: i + 1,
    color: i % 2 === 0 ? position.toPlay : opponent(position.toPlay),
  }))
  const image = boardImage(numberedDiagram(position, moves), {
    role: 'img',
    'aria-label': inEnglish(caption),
  })
  return tag('figure', [image, worded('figcaption', caption)])
}

function comparisonResults(node: GameNode, position: Position): SvgNode[] {
  const contest = leadingContest(node, position)
  if (!contest) return []
  return [
    ...contest.comparisons.map((each) =>
      tag('p', [worded('strong', describeComparison(each, position))]),
    ),
    worded('p', describeBasis(contest.network), { class: 'quiet' }),
  ]
}

function rolloutResults(node: GameNode, position: Position): SvgNode[] {
  const rollouts = usableRollouts(node, position).filter(({ tally }) => tally.trials > 0)
  if (rollouts.length === 0) return []
  const side = position.toPlay
  const range = (ends: readonly number[], format: (value: number) => string): Message =>
    message('report.range', { least: format(Math.min(...ends)), most: format(Math.max(...ends)) })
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
      [
        message('report.column.rollout'),
        message('report.column.policy'),
        message('report.column.wins', { color: colorName(side) }),
        message('report.column.lead'),
        message('report.column.trials'),
      ],
      ...rows,
    ]),
    ...verdicts(rollouts, position, networkOpinionsAt(node, position)).map(({ text }) =>
      worded('p', text),
    ),
  ]
}

/** `next` is the move that was played from the node, if any. */
function keyMoment(tree: GameTree, node: NodeId, next: Moment | undefined): SvgNode {
  const replay = Replay.to(tree, node)
  const position = replay.position()
  const judgement = next?.judgement
  const comment = next ? usersComment(tree.node(next.node)) : ''
  const played = next?.move
    ? diagram(
        position,
        [next.move.move],
        judgement
          ? message('report.played-with-result', {
              evaluation: describeEvaluation(judgement.played),
            })
          : message('report.played'),
      )
    : diagram(position, [], message('report.position'))
  const better =
    judgement && judgement.pointsLost > 0
      ? [
          diagram(
            position,
            judgement.best.pv.slice(0, LINE_MOVES),
            message('report.better', { evaluation: describeEvaluation(judgement.best) }),
          ),
        ]
      : []
  return tag('section', [
    worded(
      'h3',
      message('report.moment', {
        number: replay.moveNumber + 1,
        color: colorName(position.toPlay),
      }),
    ),
    ...(judgement ? [worded('p', describeJudgement(judgement, position))] : []),
    tag('div', [played, ...better], { class: 'pair' }),
    ...comparisonResults(tree.node(node), position),
    ...rolloutResults(tree.node(node), position),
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
    const isKey = (next && worst.includes(next)) || hasRollouts(tree.node(node))
    return isKey ? [keyMoment(tree, node, next)] : []
  })
  const coverage = coverageOf(moments)
  const isClean = sections.length === 0 && coverage.graded > 0
  const remarks = [
    isClean && message('report.no-mistake'),
    describeDoubts(moments.flatMap((moment) => lossOf(moment) ?? [])),
    describeGaps(coverage),
  ]
  return [
    worded('h2', message('report.key-moments')),
    ...remarks.flatMap((remark) => (remark ? worded('p', remark) : [])),
    ...sections,
  ]
}

export function htmlReport(tree: GameTree, line: Line, family: string): string {
  const info = gameInfo(tree)
  const moments = assessLine(tree, line, family)
  const summary = summariseLosses(
    moments.flatMap((moment) => lossOf(moment) ?? []),
    info.size,
  )
  const analysts = analystsOf(moments)
  const title = describePlayers(info) || message('report.untitled')
  const origin = message('report.origin', { analysts })
  const body = tag('body', [
    worded('h1', title),
    worded(
      'p',
      [info.event, info.date, inEnglish(describeRules(info)), info.result]
        .filter(Boolean)
        .join(' · '),
    ),
    ...(analysts.length > 0
      ? [worded('p', origin, { class: 'quiet' }), ...graphs(moments)]
      : [worded('p', message('report.not-reviewed'))]),
    ...(summary.length > 0
      ? [worded('h2', message('report.summary')), table(summaryTable(summary))]
      : []),
    ...keyMoments(tree, moments),
  ])
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${policy}${markupOf(worded('title', title))}<style>${STYLE}</style>`
  return `<!doctype html>\n<html lang="en"><head>${head}</head>${markupOf(body)}</html>\n`
}
