// The sums that a rollout is. They are exact, so they add up the same however the trials were split.

/** Keeps the sum of squared scores below 2^53, where integers stay exact, for scores up to 424. */
export const MAX_TRIALS = 50_000_000_000
export const GROUPS = 128
export const FIRST_CHECKPOINT = 16

/**
 * A trial that ends in an engine's opinion gives a win and a score in so many parts. Both are powers
 * of two, so that sums of them are as exact as those of integers.
 */
export const OPINION_PARTS = { win: 256, point: 16 } as const

/** A score is Black's points less White's, before komi. */
export interface Sums {
  readonly trials: number
  readonly blackWins: number
  readonly draws: number
  readonly score: number
  readonly scoreSquares: number
  /** Only where wins come in fractions. There are no draws then. */
  readonly winSquares?: number
}

export interface Tally extends Sums {
  /** The sums as they stood after 16, 32, 64, ... trials. */
  readonly checkpoints: readonly Sums[]
  /**
   * Black's half wins (two for a win, one for a draw), by trial index modulo GROUPS. Comparing two
   * candidates group by group shows how much luck their shared random streams cancel.
   */
  readonly groups: readonly number[]
}

export const EMPTY_TALLY: Tally = {
  trials: 0,
  blackWins: 0,
  draws: 0,
  score: 0,
  scoreSquares: 0,
  checkpoints: [],
  groups: [],
}

/** `scores` are those of the trials that come next. */
export function addTrials(tally: Tally, scores: Iterable<number>, komi: number): Tally {
  let { trials, blackWins, draws, score, scoreSquares } = tally
  const checkpoints = [...tally.checkpoints]
  const groups = [...tally.groups]
  let nextCheckpoint = FIRST_CHECKPOINT * 2 ** checkpoints.length
  let group = trials % GROUPS
  for (const result of scores) {
    const won = Number(result > komi)
    const drew = Number(result === komi)
    blackWins += won
    draws += drew
    score += result
    scoreSquares += result * result
    groups[group] = (groups[group] ?? 0) + 2 * won + drew
    group = group + 1 === GROUPS ? 0 : group + 1
    if (++trials === nextCheckpoint) {
      checkpoints.push({ trials, blackWins, draws, score, scoreSquares })
      nextCheckpoint *= 2
    }
  }
  return { trials, blackWins, draws, score, scoreSquares, checkpoints, groups }
}

/** The same for trials that end in an opinion, which has a chance to win beside its score. */
export function addOpinions(
  start: Tally,
  scores: ArrayLike<number>,
  chances: readonly number[],
): Tally {
  const inParts = (value: number, parts: number): number => Math.round(value * parts) / parts
  return chances.reduce((tally, chance, place) => {
    const win = inParts(chance, OPINION_PARTS.win)
    const score = inParts(scores[place] ?? 0, OPINION_PARTS.point)
    const sums: Sums = {
      trials: tally.trials + 1,
      blackWins: tally.blackWins + win,
      draws: 0,
      score: tally.score + score,
      scoreSquares: tally.scoreSquares + score * score,
      winSquares: (tally.winSquares ?? 0) + win * win,
    }
    const groups = [...tally.groups]
    groups[tally.trials % GROUPS] = (groups[tally.trials % GROUPS] ?? 0) + 2 * win
    return withSums(tally, sums, groups)
  }, start)
}

/** `tally` taken on to `sums`, which go no further than its next checkpoint. */
export function withSums({ checkpoints }: Tally, sums: Sums, groups: readonly number[]): Tally {
  const isCheckpoint = sums.trials === FIRST_CHECKPOINT * 2 ** checkpoints.length
  return { ...sums, groups, checkpoints: isCheckpoint ? [...checkpoints, sums] : checkpoints }
}

/** A whole win's square is 1, and a draw's a quarter. */
export const winSquaresOf = ({ winSquares, blackWins, draws }: Sums): number =>
  winSquares ?? blackWins + draws / 4

export function trialsInGroup(trials: number, group: number): number {
  return Math.floor((trials + GROUPS - 1 - group) / GROUPS)
}

export const isPossible = (sums: Sums): boolean =>
  sums.blackWins + sums.draws <= sums.trials &&
  (sums.winSquares ?? 0) <= sums.blackWins &&
  sums.score ** 2 <= sums.scoreSquares * sums.trials * (1 + 1e-12)

export function hasPossibleGroups({
  trials,
  blackWins,
  draws,
  groups,
}: Omit<Tally, 'checkpoints'>): boolean {
  return (
    groups.length === Math.min(trials, GROUPS) &&
    groups.every((halfWins, group) => halfWins <= 2 * trialsInGroup(trials, group)) &&
    groups.reduce((sum, halfWins) => sum + halfWins, 0) === 2 * blackWins + draws
  )
}

/** Whether some run of trials could have given these sums. */
export function isConsistent(tally: Tally): boolean {
  const { trials, checkpoints } = tally
  const expectedCheckpoints = Math.max(trials.toString(2).length - Math.log2(FIRST_CHECKPOINT), 0)
  return (
    [tally, ...checkpoints].every(isPossible) &&
    checkpoints.length === expectedCheckpoints &&
    hasPossibleGroups(tally)
  )
}

/** Stop rules look at a tally every 16 trials at first, and from 128 on eight times per doubling. */
export function nextCheck(trials: number): number {
  const spacing = Math.max(2 ** (trials.toString(2).length - 4), FIRST_CHECKPOINT)
  return (Math.floor(trials / spacing) + 1) * spacing
}
