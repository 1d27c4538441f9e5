import { leadingContest, networkOpinionsAt } from '../../compare/findings'
import { describeBasis, describeComparison } from '../../compare/verdict'
import type { SvgNode } from '../../drawing/svg'
import { leadFor, winRateFor } from '../../engine/engine'
import { type Message, message } from '../../messages/message'
import type { GameNode } from '../../record/game-tree'
import type { Position } from '../../record/replay'
import { describeSubject, usableRollouts } from '../../results/rollouts'
import { estimate } from '../../rollout/statistics'
import { verdicts } from '../../rollout/verdict'
import { describePolicy } from '../../trial/policy'
import { colorName, formatCount, formatPercent, formatSigned } from '../../wording'
import { type Typesetter, tag } from './markup'

export function comparisonResults(
  node: GameNode,
  position: Position,
  setter: Typesetter,
): SvgNode[] {
  const contest = leadingContest(node, position)
  if (!contest) return []
  return [
    ...contest.comparisons.map((each) =>
      tag('p', [setter.worded('strong', describeComparison(each, position))]),
    ),
    setter.aside(describeBasis(contest.network)),
  ]
}

export function rolloutResults(node: GameNode, position: Position, setter: Typesetter): SvgNode[] {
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
    setter.table([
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
      setter.worded('p', text),
    ),
  ]
}
