// An answer that rests on the group's reaching the region's border is read again with more room.
import type { Point } from '../go/coordinates'
import { type Problem, hasUsualFrame, widenedAt } from './problem'
import type { Reader } from './reader'
import { type Solution, solutionFrom, timeForOthers } from './solution'

const MOST_WIDENINGS = 2

/** A region that somebody chose is never widened. `onValue` hears of it before all moves are read. */
export async function solveWithEscapes(
  asked: Problem,
  open: (problem: Problem) => Promise<Reader>,
  signal: AbortSignal,
  onValue: (solution: Solution) => void,
): Promise<Solution | undefined> {
  const started = performance.now()
  let widenings = hasUsualFrame(asked) ? MOST_WIDENINGS : 0
  const widened = (problem: Problem, escapes: readonly Point[]): Problem | undefined =>
    escapes.length > 0 && widenings-- > 0 ? widenedAt(problem, escapes) : undefined

  let reader = await open(asked)
  let reading = await reader.read([], signal)
  for (let wider; reading && (wider = widened(reader.problem, reading.escapes));) {
    reader = await open(wider)
    reading = await reader.read([], signal)
  }
  if (!reading) return undefined

  const inTime = timeForOthers(asked, (performance.now() - started) / 1000, signal)
  let solution = await solutionFrom(reader, reading, inTime, onValue)
  for (let wider; (wider = widened(solution.problem, solution.escapesOfOthers));) {
    reader = await open(wider)
    reading = await reader.read([], inTime)
    if (!reading || reading.escapes.length > 0) break
    const better = await solutionFrom(reader, reading, inTime)
    if (inTime.aborted) break
    solution = better
  }
  return solution
}
