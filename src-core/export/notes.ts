// The sentences that an export puts beside a position.
import type { Analysis, Evaluation } from '../engine/engine'
import { type BoardSize, type Move, formatVertex } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import type { Position } from '../record/replay'
import { type Rollout, describeSubject } from '../results/rollouts'
import type { Judgement } from '../review/assessment'
import { Z_95, estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'
import { describePolicy } from '../trial/policy'
import { colorName, counted, formatLead, formatPercent } from '../wording'

export function describeEvaluation({
  blackWinRate,
  blackLead,
}: Omit<Evaluation, 'visits'>): string {
  return `Black wins ${formatPercent(blackWinRate)}, ${formatLead(blackLead)}`
}

export function describeJudgement(
  { best, played, pointsLost, grade }: Judgement,
  size: BoardSize,
): Message {
  const move = formatVertex(played.move, size)
  if (played === best) return message('judgement.best', { move })
  const loss = message('judgement.loss', {
    points: pointsLost.toFixed(1),
    best: formatVertex(best.move, size),
  })
  return message(`judgement.${grade ?? 'within-noise'}`, { move, loss })
}

export type Letters = ReadonlyMap<Move, string>

const lettered = (name: string, letter: string | undefined): string =>
  letter ? `${letter} (${name})` : name

export function analysisNote(analysis: Analysis, position: Position, letters: Letters): string[] {
  return [
    `${colorName(position.toPlay)} to play. Search by ${analysis.engine}, ${counted(analysis.visits, 'visit')}:`,
    ...analysis.candidates
      .filter(({ move }) => letters.has(move))
      .map((candidate) => {
        const name = lettered(formatVertex(candidate.move, position), letters.get(candidate.move))
        return `${name}: ${describeEvaluation(candidate)}, ${counted(candidate.visits, 'visit')}`
      }),
  ]
}

export function describeRollout({ tally, komi, policy, seed }: Rollout): string {
  const { blackWinRate, stdErr, blackLead, leadStdErr } = estimate(tally, komi)
  return [
    `Black wins ${formatPercent(blackWinRate)} ± ${formatPercent(Z_95 * stdErr)}`,
    `${formatLead(blackLead)} ± ${(Z_95 * leadStdErr).toFixed(1)}`,
    `${counted(tally.trials, 'trial')} (${describePolicy(policy)}, seed ${seed})`,
  ].join(', ')
}

export function rolloutNote(
  rollouts: readonly Rollout[],
  position: Position,
  letters: Letters,
): string[] {
  return [
    'Rollouts, with 95% intervals for sampling error under the named policy:',
    ...rollouts.map((rollout) => {
      const letter = rollout.move === null ? undefined : letters.get(rollout.move)
      return `${lettered(describeSubject(rollout.move, position), letter)}: ${describeRollout(rollout)}`
    }),
    ...verdicts(rollouts, position).map(({ text }) => text),
  ]
}
