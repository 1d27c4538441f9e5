// When each drill comes back, by FSRS. What is remembered is the user's data, in a format of ours.
import { Rating, State, createEmptyCard, fsrs } from 'ts-fsrs'
import * as z from 'zod'
import type { Outcome } from './answer'

const moment = z.iso.datetime()

export const memorySchema = z.object({
  due: moment,
  answered: moment,
  stability: z.number().positive(),
  difficulty: z.number().min(1).max(10),
  answers: z.int().min(1),
  lapses: z.int().min(0),
  /** A problem is kept whole, as SGF, so that it comes back wherever its collection has gone. */
  problem: z.string().optional(),
})

export type Memory = Readonly<z.infer<typeof memorySchema>>

/** By the drills' keys. */
export type Memories = Readonly<Partial<Record<string, Memory>>>

/** A position that comes back within minutes is recalled, and not solved. So the steps are days. */
const scheduler = fsrs({ enable_short_term: false })

const RATINGS = { right: Rating.Good, unsure: Rating.Hard, wrong: Rating.Again } as const

export function afterAnswer(memory: Memory | undefined, outcome: Outcome, now: Date): Memory {
  const before = memory && {
    state: State.Review,
    due: new Date(memory.due),
    // The clock may have been put back.
    last_review: new Date(Math.min(Date.parse(memory.answered), now.getTime())),
    stability: memory.stability,
    difficulty: memory.difficulty,
    reps: memory.answers,
    lapses: memory.lapses,
  }
  const { card } = scheduler.next({ ...createEmptyCard(now), ...before }, now, RATINGS[outcome])
  const { stability, difficulty, reps: answers, lapses } = card
  const times = { due: card.due.toISOString(), answered: now.toISOString() }
  return { ...times, stability, difficulty, answers, lapses }
}

/** All that falls due today is due from the morning on. */
export function isDue({ due }: Memory, now: Date): boolean {
  return Date.parse(due) <= new Date(now).setHours(23, 59, 59, 999)
}
