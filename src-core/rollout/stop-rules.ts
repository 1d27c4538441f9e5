// Decides which of a position's rollouts get the next trials.
//
// The decision reads nothing but the tallies, and only when they stand at fixed counts. So a run
// ends at the same place whatever the threads, the timing, or the stops and restarts on the way.
import * as z from 'zod'
import { winRateFor } from '../engine/engine'
import type { Color } from '../go/coordinates'
import { type Words, message } from '../messages/message'
import { FIRST_CHECKPOINT, MAX_TRIALS, type Tally, nextCheck } from '../trial/tally'
import { cautiousWinRate, certainty, compare, estimate, winRate } from './statistics'

export const stopRulesSchema = z.object({
  /** No rule applies to a rollout with fewer trials. */
  minimumTrials: z.int().min(FIRST_CHECKPOINT).max(MAX_TRIALS),
  /** Stop a rollout once its win rate's standard error is this small. */
  stdErr: z.number().gt(0).max(0.5).optional(),
  /** Drop a move once it is this certain to be worse than the best. */
  confidence: z.number().min(0.5).lt(1).optional(),
  /** The classic rule instead: drop a move that trails by this many joint standard deviations. */
  deviations: z.number().gt(0).max(100).optional(),
})

export type StopRules = Readonly<z.infer<typeof stopRulesSchema>>

export const NO_STOP_RULES: StopRules = { minimumTrials: 256 }

/** Why a rollout gets no more trials. */
export type Ending = 'target' | 'precise' | 'dropped' | 'best'

export const ENDING_WORDS: Readonly<Record<Ending, Words>> = {
  target: '',
  precise: message('ending.precise'),
  dropped: message('ending.dropped'),
  best: message('ending.best'),
}

/** Rollouts that start from one position under one policy, and so can be compared. */
export interface Contest {
  readonly mover: Color
  readonly tallies: readonly Tally[]
  readonly target: number
  readonly rules: StopRules
}

export interface Step {
  /** Indices into the contest's tallies, which all stand at `from`. */
  readonly entrants: readonly number[]
  readonly from: number
  readonly to: number
}

const isAtCheck = (trials: number): boolean => trials === 0 || nextCheck(trials - 1) === trials

function leaderOf(tallies: readonly Tally[], mover: Color): Tally | undefined {
  const value = (tally: Tally): number => winRateFor(mover, winRate(tally))
  return tallies.filter(({ trials }) => trials > 0).sort((a, b) => value(b) - value(a))[0]
}

function trails(tally: Tally, leader: Tally, { rules, tallies }: Contest): boolean {
  if (tally === leader || Math.min(tally.trials, leader.trials) < rules.minimumTrials) return false
  const comparison = compare(leader, tally)
  if (rules.deviations !== undefined)
    return Math.abs(comparison.gap) > rules.deviations * comparison.stdErr
  return rules.confidence !== undefined && certainty(comparison, tallies.length) >= rules.confidence
}

function isPrecise(tally: Tally, { minimumTrials, stdErr }: StopRules): boolean {
  if (stdErr === undefined || tally.trials < minimumTrials) return false
  return Math.max(estimate(tally, 0).stdErr, cautiousWinRate(tally).stdErr) <= stdErr
}

/** A dropped move has no mark on it: it is back as soon as it no longer trails. */
export function endings(contest: Contest): (Ending | undefined)[] {
  const { tallies, mover, target, rules } = contest
  const leader = leaderOf(tallies, mover)
  const isDropped = tallies.map((tally) => leader !== undefined && trails(tally, leader, contest))
  const isDecided = tallies.length > 1 && isDropped.filter((dropped) => !dropped).length === 1
  const furthest = Math.min(Math.max(...tallies.map(({ trials }) => trials)), target)
  return tallies.map((tally, i) => {
    if (isDropped[i]) return 'dropped'
    if (isDecided && tally.trials >= furthest) return 'best'
    if (isPrecise(tally, rules)) return 'precise'
    return tally.trials >= target ? 'target' : undefined
  })
}

/** The rollouts that are furthest behind go first, up to the next check. */
export function nextStep(contest: Contest): Step | undefined {
  const { tallies, target, rules } = contest
  const unfinished = tallies.flatMap(({ trials }, index) =>
    trials < target ? [{ trials, index }] : [],
  )
  const hasRules = (rules.stdErr ?? rules.confidence ?? rules.deviations) !== undefined
  // Between checks the rules are silent, so only what they couldn't stop anyway may go on.
  const ended = unfinished.every(({ trials }) => isAtCheck(trials)) ? endings(contest) : undefined
  const due = unfinished.filter(({ trials, index }) =>
    ended ? !ended[index] : !hasRules || trials < rules.minimumTrials || !isAtCheck(trials),
  )
  if (due.length === 0) return undefined
  const from = Math.min(...due.map(({ trials }) => trials))
  const entrants = due.filter(({ trials }) => trials === from).map(({ index }) => index)
  return { entrants, from, to: Math.min(nextCheck(from), target) }
}
