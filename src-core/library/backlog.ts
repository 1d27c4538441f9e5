// What "Review all" has left to do.
import { engineTakes } from '../engine/engine'
import { type EngineDescriptor, outranks, reviewVisits } from '../engine/descriptor'
import { MEASURED_TOLERANCE } from '../review/review-run'
import { type Entry, type LibraryFile, isGame } from './entries'
import type { GameCard } from './game-card'
import { type ReviewCard, isWhole } from './review-card'

/** With `visits` for each position, or else the engine's own budget. */
function needsReview(
  card: GameCard,
  engine: EngineDescriptor,
  visits: number | undefined,
): boolean {
  if (card.moves === 0 || !engineTakes(card)) return false
  const enough = visits ?? MEASURED_TOLERANCE * reviewVisits(engine, card)
  const isDeep = (review: ReviewCard): boolean =>
    review.analyst === engine.name
      ? review.leastVisits >= enough
      : outranks(review.analyst, engine.name) && isWhole(review)
  const isCompared = ({ sides: { B, W } }: ReviewCard): boolean =>
    [...B.worst, ...W.worst].every(({ isConfirmed }) => isConfirmed !== undefined)
  return !card.reviews.some(
    (review) => isDeep(review) && (review.analyst !== engine.name || isCompared(review)),
  )
}

/** Each file with the indices of its games that need it, in the order of `entries`. */
export function backlogOf(
  entries: readonly Entry[],
  engine: EngineDescriptor,
  visits?: number,
): Map<LibraryFile, number[]> {
  const backlog = new Map<LibraryFile, number[]>()
  for (const { file, gameIndex, card } of entries.filter(isGame)) {
    if (!needsReview(card, engine, visits)) continue
    const indices = backlog.get(file) ?? []
    indices.push(gameIndex)
    backlog.set(file, indices)
  }
  return backlog
}
