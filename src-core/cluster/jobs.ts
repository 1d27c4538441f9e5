// What travels through the queue. It is all numbers and positions: nothing names a program or a file.
import * as z from 'zod'
import { MAX_THREADS } from '../compute'
import { MAX_VISITS, OWN_ENGINE_NAME } from '../engine/descriptor'
import { ENGINE_SIDES } from '../engine/engine'
import { searchChoicesSchema } from '../engine/settings'
import { type Move, PASS, type Point, ROW_STRIDE } from '../go/coordinates'
import { rulesSchema } from '../go/rules'
import { MOST_READINGS, isPossibleReading } from '../trial/reading'
import { stretchSchema } from '../trial/stretches'
import { MAX_TRIALS } from '../trial/tally'

export const JOB_FORMAT = 1
export const MOST_TRIALS_PER_JOB = 1 << 22
/** Searches, whether of a review's positions or of a comparison's moves. */
export const MOST_SEARCHES_A_JOB = MAX_THREADS

const point = z
  .int()
  .min(0)
  .lt(ENGINE_SIDES.most * ROW_STRIDE)
  .transform((code) => code as Point)
const move: z.ZodType<Move> = z.union([z.literal(PASS), point])
const listOf = <Item extends z.ZodType>(
  item: Item,
  most: number,
): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).max(most).readonly()
const side = z.int().min(ENGINE_SIDES.least).max(ENGINE_SIDES.most)
const komi = z.number().min(-1e6).max(1e6)
const index = z.int().min(0)
const visits = index.max(MAX_VISITS)

const layoutSchema = z.object({
  width: side,
  height: side,
  black: listOf(point, 361),
  white: listOf(point, 361),
  toPlay: z.enum(['B', 'W']),
  ko: point.optional(),
})

const evaluation = {
  visits: visits.min(1),
  blackWinRate: z.number().min(0).max(1),
  blackLead: z.number().min(-20_000).max(20_000),
}

const engine = z.string().regex(OWN_ENGINE_NAME)

const analysisSchema = z.object({
  engine,
  playouts: visits,
  nextIndex: index,
  candidates: listOf(z.object({ ...evaluation, move, pv: listOf(move, 1000) }), 362),
  branches: listOf(z.object({ ...evaluation, move, parent: z.int().min(-1) }), 1000).refine(
    (branches) => branches.every(({ parent }, i) => parent < i),
  ),
})

const trialsJobSchema = z.object({
  kind: z.literal('trials'),
  /** The rules come with version 2 of a policy, which a worker that ignores them declines. */
  position: layoutSchema.extend({ komi, rules: rulesSchema.optional() }),
  move: move.nullable(),
  policy: z.strictObject({
    name: z.string().regex(/^[\w:-]{1,60}$/),
    version: index,
    truncation: index,
  }),
  seed: index,
  firstIndex: index.max(MAX_TRIALS),
  count: z.int().min(1).max(MOST_TRIALS_PER_JOB),
})

const positionSchema = z.object({
  history: z.object({ start: layoutSchema, moves: listOf(move, 100_000) }),
  komi,
  /** A worker that ignores them has another signature. */
  rules: rulesSchema.optional(),
  settings: searchChoicesSchema.pick({ network: true, policy: true, textbook: true, seed: true }),
  saved: analysisSchema.optional(),
  focus: z.object({ move, share: z.number().min(0).max(1) }).optional(),
  playouts: visits,
})

const positionsJobSchema = z.object({
  kind: z.literal('positions'),
  signature: z.string().regex(/^\w{1,40}$/),
  /** A worker that doesn't know this field declines too, since a model has a signature of its own. */
  model: engine.optional(),
  positions: listOf(positionSchema, MOST_SEARCHES_A_JOB),
})

/** A worker of release 0.1 declines this kind as malformed. */
const readingsJobSchema = z.object({
  kind: z.literal('readings'),
  position: layoutSchema.extend({ komi, rules: rulesSchema }),
  network: engine,
  version: index,
  trials: listOf(
    z.object({ move, seed: index, index: index.lt(MOST_READINGS) }),
    MOST_SEARCHES_A_JOB,
  ),
})

const readingSchema = z
  .object({ winRate: z.int(), lead: z.int(), swing: z.int() })
  .refine(isPossibleReading)

export const queueJobSchema = z.discriminatedUnion('kind', [
  trialsJobSchema,
  positionsJobSchema,
  readingsJobSchema,
])

export type QueueJob = z.infer<typeof queueJobSchema>
export type WireAnalysis = z.infer<typeof analysisSchema>
export type WireSearch = z.infer<typeof positionSchema>
export type TrialsJob = z.infer<typeof trialsJobSchema>
export type PositionsJob = z.infer<typeof positionsJobSchema>
export type ReadingsJob = z.infer<typeof readingsJobSchema>

const work = { seconds: z.number().min(0), amount: z.number().min(0) }

export const outcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('trials'), ...work, stretches: listOf(stretchSchema, 1000) }),
  z.object({
    kind: z.literal('positions'),
    ...work,
    analyses: listOf(analysisSchema, MOST_SEARCHES_A_JOB),
  }),
  z.object({
    kind: z.literal('readings'),
    ...work,
    readings: listOf(readingSchema, MOST_SEARCHES_A_JOB),
  }),
  z.object({ kind: z.literal('declined'), reason: z.string().max(500) }),
  /** The worker is leaving, or the job was withdrawn. */
  z.object({ kind: z.literal('returned') }),
])

export type Outcome = z.infer<typeof outcomeSchema>
export type Done = Extract<Outcome, { seconds: number }>
