// What a position's rollouts say, in plain words.
import { leadFor, winRateFor } from '../engine/engine'
import type { Move } from '../go/coordinates'
import { inSentences } from '../messages/joining'
import { type Message, type Words, message } from '../messages/message'
import type { Position } from '../record/replay'
import type { Rollout } from '../results/rollouts'
import { type PolicySpelling, policyKey, policySpelled } from '../trial/policy'
import { formatPercent, moveName } from '../wording'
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

/** What a network makes of some moves: the mover's lead after each, its own choice first. */
export interface NetworkOpinion {
  /** Its name for people. */
  readonly network: string
  readonly leads: ReadonlyMap<Move, number>
}

/**
 * One verdict for each policy under which at least two moves were rolled out. `opinions` come with
 * the most trusted first.
 */
export function verdicts(
  rollouts: readonly Rollout[],
  position: Position,
  opinions: readonly NetworkOpinion[],
): Verdict[] {
  const played = rollouts.filter(({ move, tally }) => move !== null && tally.trials > 0)
  const policies = new Map(played.map((rollout) => [contestOf(rollout), rollout.policy]))
  return [...policies].flatMap(([key, policy]) => {
    const value = ({ tally }: Rollout): number => winRateFor(position.toPlay, winRate(tally))
    const [best, ...rivals] = played
      .filter((rollout) => contestOf(rollout) === key)
      .sort((a, b) => value(b) - value(a))
    if (!best || rivals.length === 0) return []
    const verdict = { policy, ...judge(best, rivals, position) }
    // Another engine's games are as good as that engine.
    if (policy.engine !== undefined) return verdict
    const isRandom = policySpelled(policy)?.kind === 'playouts'
    const caveat = message(isRandom ? 'verdict.of-playouts' : 'verdict.of-search')
    const moves = [best, ...rivals].flatMap(({ move }) => move ?? [])
    const lastWord = networksWord(moves, verdict.isSettled, opinions, position)
    return {
      ...verdict,
      text: inSentences([verdict.text, caveat, ...(lastWord ? [lastWord] : [])]),
    }
  })
}

/** `moves` come with the playouts' favourite first. */
function networksWord(
  moves: readonly Move[],
  isSettled: boolean,
  opinions: readonly NetworkOpinion[],
  position: Position,
): Message | undefined {
  const name = (move: Move): Words => moveName(move, position)
  for (const { network, leads } of opinions) {
    const known = moves.flatMap((move) => {
      const lead = leads.get(move)
      return lead === undefined ? [] : { move, lead }
    })
    const [best, second] = known.toSorted((a, b) => b.lead - a.lead)
    const [favourite] = known
    if (!best || !second || !favourite) continue
    const other = favourite === best ? second : favourite
    const names = { network, best: name(best.move), other: name(other.move) }
    const gap = best.lead - other.lead
    if (gap < 1) return message('verdict.network-sees-no-gap', names)
    if (isSettled && best.move === moves[0]) return message('verdict.network-agrees', names)
    return message('verdict.network-prefers', { ...names, points: Math.round(gap) })
  }
  const chooser = opinions.find(({ leads }) => leads.size > 0)
  const [choice] = chooser?.leads.keys() ?? []
  if (!chooser || choice === undefined) return undefined
  return message('verdict.network-chooses', { network: chooser.network, best: name(choice) })
}

function judge(
  best: Rollout,
  rivals: readonly Rollout[],
  position: Position,
): Omit<Verdict, 'policy'> {
  const name = ({ move }: Rollout): Words => (move === null ? '' : moveName(move, position))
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
