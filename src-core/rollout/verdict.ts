// What a position's rollouts say, in plain words.
import { leadFor, winRateFor } from '../engine/engine'
import { formatVertex } from '../go/coordinates'
import { inSentences } from '../messages/joining'
import { type Message, message } from '../messages/message'
import type { Position } from '../record/replay'
import type { Rollout } from '../results/rollouts'
import { type PolicySpelling, policyKey } from '../trial/policy'
import { formatPercent } from '../wording'
import { certainty, compare, estimate, trialsToSeparate, winRate } from './statistics'

export const VERDICT_CONFIDENCE = 0.99
/** A gap that would take more trials than this to prove is of no use to a player. */
const HOPELESS_TRIALS = 1e9

export interface Verdict {
  readonly isSettled: boolean
  readonly text: Message
  /** The policy that the verdict holds under. */
  readonly policy: PolicySpelling
  /** The total of trials per move that should settle it. */
  readonly trialsNeeded: number | undefined
}

const contestOf = ({ policy, komi }: Rollout): string => `${policyKey(policy)} ${komi}`

/** One verdict for each policy under which at least two moves were rolled out. */
export function verdicts(rollouts: readonly Rollout[], position: Position): Verdict[] {
  const moves = rollouts.filter(({ move, tally }) => move !== null && tally.trials > 0)
  const policies = new Map(moves.map((rollout) => [contestOf(rollout), rollout.policy]))
  return [...policies].flatMap(([key, policy]) => {
    const value = ({ tally }: Rollout): number => winRateFor(position.toPlay, winRate(tally))
    const [best, ...rivals] = moves
      .filter((rollout) => contestOf(rollout) === key)
      .sort((a, b) => value(b) - value(a))
    return best && rivals.length > 0 ? [{ policy, ...judge(best, rivals, position) }] : []
  })
}

function judge(
  best: Rollout,
  rivals: readonly Rollout[],
  position: Position,
): Omit<Verdict, 'policy'> {
  const name = ({ move }: Rollout): string => (move === null ? '' : formatVertex(move, position))
  const candidates = rivals.length + 1
  const duels = rivals.map((rival) => {
    const comparison = compare(best.tally, rival.tally)
    return { rival, comparison, sure: certainty(comparison, candidates) }
  })
  const beaten = duels.filter(({ sure }) => sure >= VERDICT_CONFIDENCE)
  const open = duels.filter(({ sure }) => sure < VERDICT_CONFIDENCE)
  const sure = beaten.every((duel) => duel.sure >= 0.999) ? '99.9%' : '99%'
  const better = message('verdict.better', {
    best: name(best),
    beaten: beaten.map(({ rival }) => name(rival)),
    sure,
  })

  const [closest] = duels
  if (open.length === 0 && closest) {
    const lead = ({ tally, komi }: Rollout): number =>
      leadFor(position.toPlay, estimate(tally, komi).blackLead)
    const points = lead(best) - lead(closest.rival)
    const cost = message(points >= 0 ? 'verdict.costs-points' : 'verdict.gains-points', {
      move: name(closest.rival),
      gap: formatPercent(Math.abs(closest.comparison.gap)),
      points: Math.abs(points).toFixed(1),
    })
    return { isSettled: true, text: inSentences([better, cost]), trialsNeeded: undefined }
  }

  const needed = Math.max(
    ...open.map(({ comparison }) =>
      trialsToSeparate(comparison, candidates, VERDICT_CONFIDENCE, HOPELESS_TRIALS),
    ),
  )
  const done = Math.min(...open.map(({ comparison }) => comparison.trials))
  const more = Number((needed - done).toPrecision(2))
  const moves = [best, ...open.map(({ rival }) => rival)].map(name)
  const close = Number.isFinite(needed)
    ? message('verdict.needs-trials', { moves, trials: Math.round(more) })
    : message('verdict.no-difference', { moves })
  return {
    isSettled: false,
    text: beaten.length > 0 ? inSentences([close, better]) : close,
    trialsNeeded: Number.isFinite(needed) ? Math.ceil(done + more) : undefined,
  }
}
