// A range of trials in brief: its sums, cut wherever a stop rule or a checkpoint may look.
import * as z from 'zod'
import {
  EMPTY_TALLY,
  GROUPS,
  type Sums,
  type Tally,
  addTrials,
  hasPossibleGroups,
  isPossible,
  nextCheck,
  withSums,
} from './tally'

const count = z.int().min(0)

export const stretchSchema = z.strictObject({
  trials: count,
  blackWins: count,
  draws: count,
  score: z.int(),
  scoreSquares: count,
  /** As in a tally, but counted from the stretch's own first trial. */
  groups: z.array(count).max(GROUPS).readonly(),
})

export type Stretch = Readonly<z.infer<typeof stretchSchema>>

/** The lengths of a range's stretches. */
export function stretchLengths(firstIndex: number, count: number): number[] {
  const lengths: number[] = []
  for (let from = firstIndex; from < firstIndex + count; from = nextCheck(from))
    lengths.push(Math.min(nextCheck(from), firstIndex + count) - from)
  return lengths
}

/** The places in a range at which a stretch other than the first begins. */
export function stretchCuts(firstIndex: number, count: number): number[] {
  let place = 0
  return stretchLengths(firstIndex, count)
    .slice(0, -1)
    .map((length) => (place += length))
}

export function stretchesOf(
  scores: readonly number[],
  firstIndex: number,
  komi: number,
): Stretch[] {
  let from = 0
  return stretchLengths(firstIndex, scores.length).map((length) => {
    const { trials, blackWins, draws, score, scoreSquares, groups } = addTrials(
      EMPTY_TALLY,
      scores.slice(from, (from += length)),
      komi,
    )
    return { trials, blackWins, draws, score, scoreSquares, groups }
  })
}

/** Whether `length` games, of which none scores more than `points`, could have given it. */
export function isPossibleStretch(stretch: Stretch, length: number, points: number): boolean {
  const { trials, scoreSquares } = stretch
  return (
    trials === length &&
    scoreSquares <= trials * points ** 2 &&
    isPossible(stretch) &&
    hasPossibleGroups(stretch)
  )
}

/** The same as adding its trials one by one. */
export function addStretch(tally: Tally, stretch: Stretch): Tally {
  const sums: Sums = {
    trials: tally.trials + stretch.trials,
    blackWins: tally.blackWins + stretch.blackWins,
    draws: tally.draws + stretch.draws,
    score: tally.score + stretch.score,
    scoreSquares: tally.scoreSquares + stretch.scoreSquares,
  }
  const groups = [...tally.groups]
  for (const [offset, halfWins] of stretch.groups.entries()) {
    const group = (tally.trials + offset) % GROUPS
    groups[group] = (groups[group] ?? 0) + halfWins
  }
  return withSums(tally, sums, groups)
}
