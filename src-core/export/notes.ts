// The sentences that an export puts beside a position.
import type { Analysis, Evaluation } from '../engine/engine'
import { type BoardSize, type Move, formatVertex } from '../go/coordinates'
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
): string {
  const name = formatVertex(played.move, size)
  if (played === best) return `${name} is the engine's choice.`
  const loss = `${pointsLost.toFixed(1)} points against ${formatVertex(best.move, size)}`
  if (grade === undefined) return `${name} may lose ${loss}, but that is within the search's noise.`
  if (grade === 'good' || grade === 'slight') return `${name} is fine: it loses ${loss}.`
  return `${name} is ${grade === 'inaccuracy' ? 'an' : 'a'} ${grade}: it loses ${loss}.`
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
