// The sentences that an export puts beside a position.
import { estimateOf } from '../compare/estimate'
import type { Contest } from '../compare/findings'
import { describeBasis, describeComparison } from '../compare/verdict'
import { describeEngine } from '../engine/descriptor'
import type { Analysis, Evaluation } from '../engine/engine'
import type { Move } from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import type { Position } from '../record/replay'
import { type Rollout, describeSubject } from '../results/rollouts'
import { Z_95, estimate } from '../rollout/statistics'
import { type NetworkOpinion, verdicts } from '../rollout/verdict'
import { describePolicy } from '../trial/policy'
import { colorName, formatLead, formatPercent, moveName } from '../wording'

/** A move with fewer has only been glanced at. */
export const VISITS_TO_RECOMMEND = 10

export function describeEvaluation({
  blackWinRate,
  blackLead,
}: Omit<Evaluation, 'visits'>): Message {
  return message('note.evaluation', {
    winRate: formatPercent(blackWinRate),
    lead: formatLead(blackLead),
  })
}

export type Letters = ReadonlyMap<Move, string>

const lettered = (name: Words, letter: string | undefined): Words =>
  letter ? message('note.lettered', { letter, name }) : name

export function analysisNote(analysis: Analysis, position: Position, letters: Letters): Message[] {
  return [
    message('note.search', {
      color: colorName(position.toPlay),
      engine: describeEngine(analysis.engine).shortName,
      visits: analysis.visits,
    }),
    ...analysis.candidates
      .filter(({ move }) => letters.has(move))
      .map((candidate) => {
        const name = lettered(moveName(candidate.move, position), letters.get(candidate.move))
        return message('note.candidate', {
          name,
          evaluation: describeEvaluation(candidate),
          visits: candidate.visits,
        })
      }),
  ]
}

/** The verdicts first, and then what they rest on. */
export function contestNote(
  { network, rollouts, comparisons }: Contest,
  position: Position,
  letters: Letters,
): Message[] {
  return [
    ...comparisons.map((comparison) => describeComparison(comparison, position)),
    describeBasis(network),
    ...rollouts
      .filter(({ readings }) => readings.length > 0)
      .map(({ move, readings }) => {
        const estimate = estimateOf(readings)
        return message('note.candidate', {
          name: lettered(moveName(move, position), letters.get(move)),
          evaluation: describeEvaluation(estimate),
          visits: estimate.visits,
        })
      }),
  ]
}

export function describeRollout({ tally, komi, policy, seed }: Rollout): Message {
  const { blackWinRate, stdErr, blackLead, leadStdErr } = estimate(tally, komi)
  return message('note.rollout-result', {
    winRate: formatPercent(blackWinRate),
    winRateMargin: formatPercent(Z_95 * stdErr),
    lead: formatLead(blackLead),
    leadMargin: (Z_95 * leadStdErr).toFixed(1),
    trials: tally.trials,
    policy: describePolicy(policy),
    seed,
  })
}

export function rolloutNote(
  rollouts: readonly Rollout[],
  position: Position,
  letters: Letters,
  opinions: readonly NetworkOpinion[],
): Message[] {
  return [
    message('note.rollouts'),
    ...rollouts.map((rollout) => {
      const letter = rollout.move === null ? undefined : letters.get(rollout.move)
      return message('note.rollout', {
        subject: lettered(describeSubject(rollout.move, position), letter),
        result: describeRollout(rollout),
      })
    }),
    ...verdicts(rollouts, position, opinions).map(({ text }) => text),
  ]
}
