// Solves a problem: its value, whether that takes a move, and every move that gets it.
import { Board } from '../go/board'
import { type Move, PASS, type Point, isPoint } from '../go/coordinates'
import { deadline } from '../waiting'
import { type Answer, type Problem, targetStones } from './problem'
import { type Reader, type Reading, restsOnNewEscape } from './reader'

export interface Solution extends Reading {
  /** As it was proven, which may be in a wider region than was asked about. */
  readonly problem: Problem
  /** Whether the side to play gets the same by passing, if that could be proven in time. */
  readonly needsNoMove: boolean | undefined
  /** Those proven to get it, `move` first. None where no move is needed, or none helps. */
  readonly moves: readonly Move[]
  /** Whether every other move is proven to do worse. */
  readonly hasAllMoves: boolean
  /** Where the group would get out after some other first move, which was read no further. */
  readonly escapesOfOthers: readonly Point[]
}

/** The other moves are worth a few times as long as the answer took. A score's pass is worth as long. */
const TIME_FOR_OTHERS = { times: 4, leastSeconds: 2 }
const FIRST_LOOK_SECONDS = 0.2

/** Without those that capture stones which the problem takes as safe. */
export function legalMoves(problem: Problem): Point[] {
  const { position, region } = problem
  const atStake = new Set([...region, ...targetStones(problem)])
  return region.filter((point) => {
    const { fault, captured } = Board.withStones(position).play(position.toPlay, point)
    return point !== position.ko && !fault && captured.every((stone) => atStake.has(stone))
  })
}

/** `seconds` is how long the value took. */
export function timeForOthers(
  { kind }: Problem,
  seconds: number,
  signal: AbortSignal,
): AbortSignal {
  const { times, leastSeconds } = kind === 'score' ? { times: 1, leastSeconds: 1 } : TIME_FOR_OTHERS
  return deadline(Math.max(times * seconds, leastSeconds), signal)
}

/** Goes round them with ever more time, so that a hard move doesn't starve the rest. */
async function answersAfter(
  reader: Reader,
  moves: readonly Move[],
  level: number,
  signal: AbortSignal,
): Promise<Map<Move, Answer>> {
  const answers = new Map<Move, Answer>()
  const isDone = (): boolean => answers.size === moves.length || signal.aborted
  for (let seconds = FIRST_LOOK_SECONDS; !isDone(); seconds *= 3)
    for (const move of moves) {
      if (answers.has(move) || signal.aborted) continue
      const answer = await reader.ask([move], level, deadline(seconds, signal))
      if (answer.winner) answers.set(move, answer)
    }
  return answers
}

/** `onValue` hears of the value before all moves are read. */
export async function solutionFrom(
  reader: Reader,
  proven: Reading,
  signal: AbortSignal,
  onValue?: (solution: Solution) => void,
): Promise<Solution> {
  const { problem } = reader
  const reading = { ...proven, problem, escapesOfOthers: [] }
  const mover = reader.moverAfter([])
  if (reader.isHopeless(mover, reading.level))
    return { ...reading, needsNoMove: false, moves: [], hasAllMoves: true }

  const first = reading.move === undefined ? [] : [reading.move]
  const value = { ...reading, needsNoMove: undefined, moves: first, hasAllMoves: false }
  onValue?.(value)
  const level = reader.levelToWin(mover, reading.level)
  const isWin = (answer: Answer | undefined): boolean =>
    answer?.winner === mover && !restsOnNewEscape(reading, answer)
  const passing = await reader.ask([PASS], level, signal)
  if (isWin(passing)) return { ...value, needsNoMove: true, moves: [], hasAllMoves: true }
  if (!passing.winner) return value
  if (passing.winner === mover) return { ...value, escapesOfOthers: reader.escapesIn(passing) }
  const needed = { ...value, needsNoMove: false }
  if (problem.kind === 'score') return needed
  onValue?.(needed)

  const others = legalMoves(problem).filter(
    (move) => move !== reading.move && (passing.zone?.includes(move) ?? true),
  )
  const answers = await answersAfter(reader, others, level, signal)
  const doubtful = [passing, ...answers.values()].filter((each) => restsOnNewEscape(reading, each))
  return {
    ...needed,
    moves: [...first.filter(isPoint), ...others.filter((move) => isWin(answers.get(move)))],
    hasAllMoves: answers.size === others.length && doubtful.every(({ winner }) => winner !== mover),
    escapesOfOthers: [...new Set(doubtful.flatMap((answer) => reader.escapesIn(answer)))],
  }
}
