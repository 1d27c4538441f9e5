// How the full list of a review's moves is narrowed and sorted.
import { type Grade, gradeOf } from '#core/compare/grades'
import type { BoardSize, Color } from '#core/go/coordinates'
import type { Loss } from '#core/review/assessment'
import { type Phase, phaseOf } from '#core/review/summary'

/** From the mildest. Each takes in those after it. */
export const SIZES = ['inaccuracy', 'mistake', 'big-mistake', 'blunder'] as const satisfies Grade[]

export const ORDERS = {
  move: (a: Loss, b: Loss): number => a.moveNumber - b.moveNumber,
  size: (a: Loss, b: Loss): number => b.points - a.points,
  color: (a: Loss, b: Loss): number => a.color.localeCompare(b.color),
}

export interface LossFilter {
  readonly color: Color | undefined
  readonly size: (typeof SIZES)[number]
  readonly phase: Phase | undefined
  readonly order: keyof typeof ORDERS
}

/** A loss that is within the noise has no grade, and shows only with the mildest. */
export function filtered(
  losses: readonly Loss[],
  { color, size, phase, order }: LossFilter,
  board: BoardSize,
): Loss[] {
  const grades: readonly (Grade | undefined)[] = SIZES.slice(SIZES.indexOf(size))
  return losses
    .filter(
      (loss) =>
        grades.includes(size === 'inaccuracy' ? gradeOf(loss.points) : loss.grade) &&
        loss.color === (color ?? loss.color) &&
        (phase === undefined || phase === phaseOf(loss.moveNumber, board)),
    )
    .sort(ORDERS[order])
}
