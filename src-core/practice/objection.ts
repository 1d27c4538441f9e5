// The teaching switch: whether a move has clearly lost so much that the student should think again.
import type { Comparison } from '../compare/comparison'
import type { Move } from '../go/coordinates'
import type { Lines, Tutor } from './tutor'

/** A short search may see only this share of a loss. */
const SUSPICIOUS_SHARE = 0.6

export async function objectionTo(
  tutor: Tutor,
  move: Move,
  points: number,
): Promise<(Lines & { readonly comparison: Comparison }) | undefined> {
  const [judgement] = await tutor.grade([move])
  if (!judgement || judgement.pointsLost < SUSPICIOUS_SHARE * points) return undefined
  const best = judgement.best.move
  const comparison = await tutor.compare(move, best)
  if (comparison.verdict !== 'worse' || comparison.pointsLost < points) return undefined
  return { comparison, ...(await tutor.readOn(move, best, comparison.pointsLost)) }
}
