import * as z from 'zod'
import { MAX_SIDE, type Move, PASS, type Point, ROW_STRIDE } from './coordinates'

export const pointSchema = z
  .int()
  .min(0)
  .lt(MAX_SIDE * ROW_STRIDE)
  .transform((code) => code as Point)

export const moveSchema: z.ZodType<Move> = z.union([z.literal(PASS), pointSchema])
