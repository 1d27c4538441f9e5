// Estimates and comparisons from a rollout's sums; docs/rollouts.md explains the choices.
import { type Sums, type Tally, trialsInGroup, winSquaresOf } from '../trial/tally'

export type Interval = readonly [low: number, high: number]

/** All from Black's side. The intervals are 95% ones. */
export interface Estimate {
  readonly trials: number
  readonly blackWinRate: number
  readonly stdErr: number
  readonly winRateInterval: Interval
  readonly blackLead: number
  readonly leadStdErr: number
  readonly leadInterval: Interval
}

export const Z_95 = 1.959964

export function winRate({ trials, blackWins, draws }: Sums): number {
  return trials === 0 ? 0.5 : (blackWins + draws / 2) / trials
}

function standardError(sum: number, squares: number, count: number): number {
  if (count < 2) return 0
  return Math.sqrt(Math.max(squares - sum ** 2 / count, 0) / (count - 1) / count)
}

/**
 * Two wins and two losses are added first, after Agresti and Coull, so that a rollout that has
 * seen few losses yet doesn't claim to be sure.
 */
export function cautiousWinRate(sums: Sums): { mean: number; stdErr: number } {
  const { trials, blackWins, draws } = sums
  const count = trials + 4
  const mean = (blackWins + 2 + draws / 2) / count
  return { mean, stdErr: Math.sqrt(((winSquaresOf(sums) + 2) / count - mean ** 2) / count) }
}

/** Student's 97.5% quantile, a little too large below three degrees of freedom. */
function studentFactor(freedom: number): number {
  return Z_95 + 2.38 / freedom + 2.82 / freedom ** 2 + 5.6 / freedom ** 3
}

export function estimate(sums: Sums, komi: number): Estimate {
  const { trials, blackWins, draws, score, scoreSquares } = sums
  const cautious = cautiousWinRate(sums)
  const blackLead = trials === 0 ? 0 : score / trials - komi
  const leadStdErr = standardError(score, scoreSquares, trials)
  const leadMargin = studentFactor(Math.max(trials - 1, 1)) * leadStdErr
  return {
    trials,
    blackWinRate: winRate(sums),
    stdErr: standardError(blackWins + draws / 2, winSquaresOf(sums), trials),
    winRateInterval: [
      Math.max(cautious.mean - Z_95 * cautious.stdErr, 0),
      Math.min(cautious.mean + Z_95 * cautious.stdErr, 1),
    ],
    blackLead,
    leadStdErr,
    leadInterval: [blackLead - leadMargin, blackLead + leadMargin],
  }
}

export interface Comparison {
  /** The first's win rate for Black, less the second's. */
  readonly gap: number
  /** The gap's standard error: the joint standard deviation. */
  readonly stdErr: number
  /** The size of the gap as a normal deviate. */
  readonly z: number
  /** The fewer of the two trial counts. */
  readonly trials: number
}

/**
 * The groups are independent replicas of the whole comparison, so their spread holds whatever the
 * two rollouts share, with no need to know how much that is.
 */
export function compare(first: Tally, second: Tally): Comparison {
  const gap = winRate(first) - winRate(second)
  const trials = Math.min(first.trials, second.trials)
  const groups = Math.min(first.groups.length, second.groups.length)
  if (groups < 4) return { gap, stdErr: 0.5, z: 0, trials }

  const residual = (tally: Tally, group: number): number =>
    ((tally.groups[group] ?? 0) / 2 - winRate(tally) * trialsInGroup(tally.trials, group)) /
    tally.trials
  let squares = 0
  for (let group = 0; group < Math.max(first.groups.length, second.groups.length); group++) {
    squares += (residual(first, group) - residual(second, group)) ** 2
  }
  const freedom = groups - 1
  // One imagined disagreement keeps two rollouts that never varied from an error of zero.
  const stdErr = Math.sqrt((squares * groups) / freedom + 1 / trials ** 2)
  // Wallace's approximation turns Student's t into the normal deviate with the same tail.
  const shrink = (8 * freedom + 1) / (8 * freedom + 3)
  const z = shrink * Math.sqrt(freedom * Math.log1p((gap / stdErr) ** 2 / freedom))
  return { gap, stdErr, z, trials }
}

/** Sets the trial count, about ten times this, at which the test below is sharpest. */
const MIXTURE_TRIALS = 250

/**
 * How sure we may be that a gap is real, however often we have looked, and whichever pair of the
 * candidates we picked. This is Robbins's normal mixture test with Bonferroni's correction.
 */
export function certainty(
  { z, trials }: Pick<Comparison, 'z' | 'trials'>,
  candidates: number,
): number {
  const ratio = trials / MIXTURE_TRIALS
  const chance = Math.sqrt(1 + ratio) * Math.exp((-(z ** 2) * ratio) / (2 * (1 + ratio)))
  const pairs = Math.max((candidates * (candidates - 1)) / 2, 1)
  return Math.max(1 - chance * pairs, 0)
}

/** The total at which the present gap, if it held, would be that certain. Infinity past `most`. */
export function trialsToSeparate(
  comparison: Comparison,
  candidates: number,
  confidence: number,
  most: number,
): number {
  const zPerRootTrial = Math.abs(comparison.gap) / comparison.stdErr / Math.sqrt(comparison.trials)
  for (let trials = Math.max(comparison.trials, 1) * 1.1; trials <= most; trials *= 1.1) {
    const z = zPerRootTrial * Math.sqrt(trials)
    if (certainty({ z, trials }, candidates) >= confidence) return trials
  }
  return Infinity
}

/** Wilson's 95% interval for a share that was seen over so many trials. */
export function wilsonInterval(share: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1]
  const weight = Z_95 ** 2 / trials
  const centre = (share + weight / 2) / (1 + weight)
  const margin = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
  return [Math.max(centre - margin, 0), Math.min(centre + margin, 1)]
}
