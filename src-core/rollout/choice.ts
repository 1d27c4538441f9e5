import * as z from 'zod'
import { moveSchema } from '../go/schemas'

export const MOST_BEST_MOVES = 12

const moves = z.array(moveSchema.nullable()).max(400).readonly()

/** What to roll out at a position. A null move stands for the position itself. */
export const rolloutChoiceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('moves'), moves }),
  z.strictObject({ kind: z.literal('best'), count: z.int().min(1).max(MOST_BEST_MOVES) }),
  /** The line's next move, and the best other. */
  z.strictObject({ kind: z.literal('played') }),
  z.strictObject({ kind: z.literal('saved'), also: moves.optional() }),
  /** All that is saved anywhere in the game. */
  z.strictObject({ kind: z.literal('everything') }),
])

export type RolloutChoice = Readonly<z.infer<typeof rolloutChoiceSchema>>
