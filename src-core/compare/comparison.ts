// How far apart two moves are by their readings, and how sure that is.
import { type Evidence, intervalOf } from '../engine/calibration'
import { describeEngine } from '../engine/descriptor'
import { leadFor } from '../engine/engine'
import type { Color, Move } from '../go/coordinates'
import type { NetworkRollout } from '../results/network-rollouts'
import type { Interval } from '../rollout/statistics'
import { PARTS, type Reading, visitsOfTrial, visitsOfTrials } from '../trial/reading'
import { estimateOf, weightedMean } from './estimate'

/** Fewer tell nothing of their own spread. */
export const FEWEST_READINGS = 2
/** Two moves are equal if the gap is under a point, and a mistake is ruled out. */
const EQUAL = { gap: 1, bound: 3 }
/** A drift is worth telling from a point on, and from this share of the interval. */
const DRIFT = { points: 1, share: 1 / 8, fewestReadings: 6 }

export type Finding = 'worse' | 'better' | 'equal' | 'unsure'

export interface Comparison {
  readonly move: Move
  readonly against: Move
  readonly network: string
  /** Negative if the move is the better one. */
  readonly pointsLost: number
  /** 95%, for the network's own error as well as sampling. */
  readonly interval: Interval
  readonly verdict: Finding
  /** Of each move. */
  readonly trials: number
  /** The visits of the deepest of those. */
  readonly depth: number
  /** How far the loss has moved since half the trials, which read a quarter as deep. */
  readonly drift: number
  readonly isDrifting: boolean
}

/** Trial is set against trial, as far as both moves have gone. */
export function evidenceOf(
  mover: Color,
  move: readonly Reading[],
  against: readonly Reading[],
): Evidence & Pick<Comparison, 'drift'> {
  const pairs = move.flatMap((own, index) => {
    const other = against[index]
    return other ? { own, other } : []
  })
  const losses = pairs.map(({ own, other }) => leadFor(mover, other.lead - own.lead) / PARTS.point)
  const swings = pairs.map(({ own, other }) => (own.swing + other.swing) / 2 / PARTS.point)
  const { mean: gap, stdErr } = weightedMean(losses)
  return {
    gap,
    stdErr,
    swing: weightedMean(swings).mean,
    drift: gap - weightedMean(losses.slice(0, Math.ceil(losses.length / 2))).mean,
    visits: visitsOfTrials(pairs.length),
  }
}

function findingOf(gap: number, [low, high]: Interval): Finding {
  if (low > 0) return 'worse'
  if (high < 0) return 'better'
  return Math.abs(gap) < EQUAL.gap && Math.max(-low, high) < EQUAL.bound ? 'equal' : 'unsure'
}

/** Both are by one network. Gives nothing until each has enough trials. */
export function compareMoves(
  mover: Color,
  rollout: NetworkRollout,
  against: NetworkRollout,
): Comparison | undefined {
  const trials = Math.min(rollout.readings.length, against.readings.length)
  if (trials < FEWEST_READINGS) return undefined
  const { move, network } = rollout
  const evidence = evidenceOf(mover, rollout.readings, against.readings)
  const { gap, drift } = evidence
  const interval = intervalOf(describeEngine(network).calibration, evidence)
  return {
    move,
    against: against.move,
    network,
    pointsLost: gap,
    interval,
    verdict: findingOf(gap, interval),
    trials,
    depth: visitsOfTrial(trials - 1),
    drift,
    isDrifting:
      trials >= DRIFT.fewestReadings &&
      Math.abs(drift) >= Math.max(DRIFT.points, DRIFT.share * (interval[1] - interval[0])),
  }
}

/** One network's rollouts at a position, the best move's first. Those just begun come last. */
export function ranked(mover: Color, rollouts: readonly NetworkRollout[]): NetworkRollout[] {
  const worthOf = ({ readings }: NetworkRollout): number =>
    readings.length < FEWEST_READINGS
      ? -Number.MAX_VALUE
      : leadFor(mover, estimateOf(readings).blackLead)
  return rollouts.toSorted((a, b) => worthOf(b) - worthOf(a))
}

/** Each move after the first, against the first. */
export function againstFirst(
  mover: Color,
  [first, ...others]: readonly NetworkRollout[],
): Comparison[] {
  return others.flatMap((rollout) => (first && compareMoves(mover, rollout, first)) ?? [])
}
