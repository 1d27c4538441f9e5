// What a rollout asks of whoever plays its trials.
import type { Compute } from '../compute'
import type { Move } from '../go/coordinates'
import type { Terms } from '../go/komi'
import { DEFAULT_RULES, type Rules } from '../go/rules'
import type { Layout } from '../record/replay'
import type { RolloutPolicy } from './policy'
import { type Stretch, addStretch } from './stretches'
import { type Tally, addOpinions } from './tally'

/** Enough to keep a GPU busy for a whole step. */
export const MOST_TRIALS_PER_RANGE = 1 << 26

/** A rollout's trials, from one on. */
export interface TrialSeries {
  readonly position: Layout & Terms
  /** Null rolls out the position itself. */
  readonly move: Move | null
  readonly policy: RolloutPolicy
  readonly seed: number
  readonly firstIndex: number
}

export const rulesCountedBy = ({ policy, position }: TrialSeries): Rules =>
  policy.version === 1 ? DEFAULT_RULES : position.rules

export interface TrialRequest extends TrialSeries, Compute {
  readonly count: number
}

/** Under a policy that keeps fractions, each trial's own end. */
export interface Opinions {
  /** Black's points less White's, before komi. */
  readonly scores: readonly number[]
  /** Black's, to win. */
  readonly chances: readonly number[]
}

export type Trials = ({ readonly stretches: readonly Stretch[] } | Opinions) & {
  readonly onGpu: number
  /** The time that they took without waiting for other work, where the runner can tell. */
  readonly busyMilliseconds?: number
}

/** `trials` are those that come next. */
export function withTrials(tally: Tally, trials: Trials): Tally {
  return 'stretches' in trials
    ? trials.stretches.reduce(addStretch, tally)
    : addOpinions(tally, trials.scores, trials.chances)
}

/** Trials that are run elsewhere, ahead of need. A series is known by its identity. */
export interface TrialFeed {
  /** Names the series that should be worked on. */
  expect(wanted: readonly TrialSeries[]): void
  /** Waits for the stretch that starts at `from`. Gives nothing if `signal` comes first. */
  take(
    series: TrialSeries,
    from: number,
    signal: AbortSignal | undefined,
  ): Promise<Stretch | undefined>
  /** Withdraws what is not done. */
  close(): void
}

export interface TrialRunner {
  /** For a runner that has workers. Each series ends at `target`. */
  openFeed?(target: number): TrialFeed
  plays(policy: RolloutPolicy): boolean
  /** Gives nothing if `signal` cut the range short. */
  runTrials(request: TrialRequest, signal?: AbortSignal): Promise<Trials | undefined>
}
