// The `network` policy, whose trial is one search by a network. native/trial/network_search.cpp
// defines it, and a released version never changes.
import type { Compute } from '../compute'
import type { Move } from '../go/coordinates'
import type { Terms } from '../go/komi'
import type { Layout } from '../record/replay'

export const NETWORK_POLICY = { name: 'network', version: 1 } as const

export const MOST_READINGS = 256

/** Each trial reads deeper than the last. */
export const visitsOfTrial = (index: number): number => 8 + index ** 2

/** Of the first so many trials together. */
export const visitsOfTrials = (count: number): number =>
  8 * count + ((count - 1) * count * (2 * count - 1)) / 6

/** The fewest trials that come to so many visits, as far as there are any. */
export function trialsFor(visits: number): number {
  let count = 1
  while (count < MOST_READINGS && visitsOfTrials(count) < visits) count++
  return count
}

/** In how many parts a reading counts a win and a point. */
export const PARTS = { win: 10_000, point: 100 } as const

/** A trial's result, for Black and in whole parts. */
export interface Reading {
  readonly winRate: number
  /** After komi. */
  readonly lead: number
  /** The standard deviation of the leads that the search met. */
  readonly swing: number
}

/** Beyond what any komi allows. It keeps the sums exact. */
const MOST_PARTS = 2e6 * PARTS.point

export const isPossibleReading = ({ winRate, lead, swing }: Reading): boolean =>
  winRate >= 0 &&
  winRate <= PARTS.win &&
  swing >= 0 &&
  Math.max(Math.abs(lead), swing) <= MOST_PARTS

export interface NetworkTrial {
  readonly move: Move
  readonly seed: number
  readonly index: number
}

export interface ReadingRequest extends Compute {
  readonly position: Layout & Terms
  /** The name that its results are saved under. */
  readonly network: string
  /** They are begun in this order, one to a thread. */
  readonly trials: readonly NetworkTrial[]
  /** `place` is the trial's, in `trials`. */
  readonly onRead: (place: number, reading: Reading, where: 'cpu' | 'cuda' | 'remote') => void
}

export interface NetworkReader {
  /** Trials that are unfinished when `signal` comes are dropped. */
  runReadings(request: ReadingRequest, signal?: AbortSignal): Promise<void>
}
