// Which moves a review has graded, so that "no mistakes" is never said of the others.
import { gradeOf, isMistake } from '../compare/grades'
import { type Message, message } from '../messages/message'
import type { Loss, Moment } from './assessment'

export interface Coverage {
  readonly graded: number
  /** The numbers of the line's other moves. */
  readonly ungraded: readonly number[]
}

export function coverageOf(moments: readonly Moment[]): Coverage {
  const moves = moments.filter(({ move }) => move)
  const ungraded = moves.filter(({ judgement }) => !judgement).map(({ moveNumber }) => moveNumber)
  return { graded: moves.length - ungraded.length, ungraded }
}

const MOST_RUNS_NAMED = 12

/** Such as "1–4" and "9". */
function runsOf(numbers: readonly number[]): string[] {
  const firsts = numbers.filter((number, i) => numbers[i - 1] !== number - 1)
  const lasts = numbers.filter((number, i) => numbers[i + 1] !== number + 1)
  return firsts.map((first, i) => (first === lasts[i] ? String(first) : `${first}–${lasts[i]}`))
}

/** Nothing, if every move has a grade. */
export function describeGaps({ graded, ungraded }: Coverage): Message | undefined {
  if (graded === 0) return message('coverage.none')
  if (ungraded.length === 0) return undefined
  const [count, runs] = [ungraded.length, runsOf(ungraded)]
  return runs.length > MOST_RUNS_NAMED
    ? message('coverage.scattered-gaps', { count })
    : message('coverage.gaps', { count, runs })
}

/** For a line on which no mistake was found. Nothing, if nothing was looked at. */
export function describeNoMistakes({ graded, ungraded }: Coverage): Message | undefined {
  if (graded === 0) return undefined
  return ungraded.length === 0
    ? message('coverage.no-mistakes')
    : message('coverage.no-mistakes-in-part', { graded })
}

/** Of the losses that would be mistakes, were they not within the engine's noise. */
export function describeDoubts(losses: readonly Loss[]): Message | undefined {
  const { length: count } = losses.filter(
    ({ grade, points }) => !grade && isMistake(gradeOf(points)),
  )
  return count > 0 ? message('coverage.doubts', { count }) : undefined
}
