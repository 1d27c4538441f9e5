// The sentences that an export puts beside a position.
import type { Analysis, Evaluation } from '../engine/engine'
import { type Move, formatVertex } from '../go/coordinates'
import type { Position } from '../record/replay'
import { describePolicy } from '../rollout/policy'
import { type Rollout, describeSubject } from '../rollout/saved-rollouts'
import { Z_95, estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'
import { colorName, counted, formatLead, formatPercent } from '../wording'

export function describeEvaluation({
  blackWinRate,
  blackLead,
}: Omit<Evaluation, 'visits'>): string {
  return `Black wins ${formatPercent(blackWinRate)}, ${formatLead(blackLead)}`
}

export type Letters = ReadonlyMap<Move, string>

const lettered = (name: string, letter: string | undefined): string =>
  letter ? `${letter} (${name})` : name

export function analysisNote(analysis: Analysis, position: Position, letters: Letters): string[] {
  return [
    `${colorName(position.toPlay)} to play. Search by ${analysis.engine}, ${counted(analysis.playouts, 'playout')}:`,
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
