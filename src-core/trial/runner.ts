// What a rollout asks of whoever plays its trials.
import type { Compute } from '../compute'
import type { Move } from '../go/coordinates'
import type { Terms } from '../go/komi'
import { DEFAULT_RULES, type Rules } from '../go/rules'
import type { Layout } from '../record/replay'
import type { RolloutPolicy } from './policy'
import type { Stretch } from './stretches'

export const MOST_TRIALS_PER_RANGE = 1 << 22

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

export interface Trials {
  /** Black's points less White's in each, before komi. */
  readonly scores: Int16Array | Float64Array
  /** Black's chance to win in each, under a policy that keeps fractions. */
  readonly chances?: readonly number[] | undefined
  readonly onGpu: number
  /** The time that they took without waiting for other work, where the runner can tell. */
  readonly busyMilliseconds?: number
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
