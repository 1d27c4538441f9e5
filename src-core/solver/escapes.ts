// A group that reaches the region's border may yet be stopped beyond it. So an answer that rests
// on that is read again: first with no way out, and then with more room.
import { deadline } from '../waiting'
import { type Problem, hasUsualFrame, ownerOf, widenedAt } from './problem'
import type { Reader, Reading } from './reader'

const MOST_WIDENINGS = 2
/** To look for a life within, before the time goes to a wider region. */
const SECONDS_SEALED = 3

type OpenReader = (problem: Problem) => Promise<Reader>

/** The same value with no escape, if the group can get that. */
async function readSealed(
  problem: Problem,
  reading: Reading,
  open: OpenReader,
  signal: AbortSignal,
): Promise<Reading | undefined> {
  const owner = ownerOf(problem)
  const reader = await open({ ...problem, isSealed: true })
  const level = reader.levelToWin(owner, reading.level)
  const { winner, move } = await reader.ask([], level, deadline(SECONDS_SEALED, signal))
  if (winner !== owner) return undefined
  return { ...reading, escapes: [], move: problem.position.toPlay === owner ? move : reading.move }
}

/** Gives the problem as it was last read. A region that somebody chose is never widened. */
export async function readWithEscapes(
  asked: Problem,
  open: OpenReader,
  signal: AbortSignal,
): Promise<[Problem, Reading | undefined]> {
  for (let problem = asked, widenings = 0; ; widenings++) {
    const reading = await (await open(problem)).read([], signal)
    if (!reading?.escapes.length) return [problem, reading]
    const within = await readSealed(problem, reading, open, signal)
    if (within) return [problem, within]
    const mayWiden = widenings < MOST_WIDENINGS && hasUsualFrame(asked)
    const wider = mayWiden && widenedAt(problem, reading.escapes)
    if (!wider) return [problem, reading]
    problem = wider
  }
}
