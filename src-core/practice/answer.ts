// Whether a move solves a drill. It is called wrong only on a comparison's word.
import type { Comparison } from '../compare/comparison'
import type { Move } from '../go/coordinates'
import type { CostlyMove } from '../library/review-card'
import type { Tutor } from './tutor'

export type Outcome = 'right' | 'wrong' | 'unsure'

/** A move is good enough if it loses less than an inaccuracy, or a small share of what was at stake. */
const TOLERANCE = { least: 1.5, share: 0.2, most: 3 }
const SECOND_LOOK = 3

export function outcomeOf({ pointsLost, interval, verdict }: Comparison, stake: number): Outcome {
  const tolerance = Math.min(Math.max(TOLERANCE.share * stake, TOLERANCE.least), TOLERANCE.most)
  // In a wild fight, a move that seems as good as the best may be no better than the game's.
  if (pointsLost < tolerance) return interval[1] < stake ? 'right' : 'unsure'
  return verdict === 'worse' ? 'wrong' : 'unsure'
}

export interface Marking {
  readonly outcome: Outcome
  /** Absent for the two moves that the record has compared already. */
  readonly comparison?: Comparison
}

export async function markAnswer(tutor: Tutor, drill: CostlyMove, answer: Move): Promise<Marking> {
  if (answer === drill.best) return { outcome: 'right' }
  if (answer === drill.move) return { outcome: 'wrong' }
  let comparison = await tutor.compare(answer, drill.best)
  if (outcomeOf(comparison, drill.points) === 'unsure')
    comparison = await tutor.compare(answer, drill.best, SECOND_LOOK)
  return { outcome: outcomeOf(comparison, drill.points), comparison }
}
