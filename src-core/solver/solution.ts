// Solves a problem: its value, whether that takes a move, and every move that gets it.
import { Board } from '../go/board'
import { type Move, PASS, type Point, isPoint } from '../go/coordinates'
import { deadline } from '../waiting'
import { type Answer, type Problem, targetStones } from './problem'
import type { Reader, Reading } from './reader'

export interface Solution extends Reading {
  /** As it was proven, which may be in a wider region than was asked about. */
  readonly problem: Problem
  /** Whether the side to play gets the same by passing, if that could be proven in time. */
  readonly needsNoMove: boolean | undefined
  /** Those proven to get it, `move` first. None where no move is needed, or none helps. */
  readonly moves: readonly Move[]
  /** Whether every other move is proven to do worse. */
  readonly hasAllMoves: boolean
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

/** Goes round them with ever more time, so that a hard move doesn't starve the rest. */
async function winningAmong(
  reader: Reader,
  candidates: readonly Move[],
  level: number,
  isSound: (answer: Answer) => boolean,
  signal: AbortSignal,
): Promise<{ winning: Move[]; isComplete: boolean }> {
  const open = new Set(candidates)
  const winning = new Set<Move>()
  let hasDoubts = false
  for (let seconds = FIRST_LOOK_SECONDS; open.size > 0 && !signal.aborted; seconds *= 3)
    for (const move of open) {
      if (signal.aborted) break
      const answer = await reader.ask([move], level, deadline(seconds, signal))
      if (answer.winner) open.delete(move)
      if (answer.winner !== reader.moverAfter([])) continue
      if (isSound(answer)) winning.add(move)
      else hasDoubts = true
    }
  return {
    winning: candidates.filter((move) => winning.has(move)),
    isComplete: open.size === 0 && !hasDoubts,
  }
}

/** `seconds` is how long the reading took. `onValue` hears of it before all moves are read. */
export async function solutionFrom(
  reader: Reader,
  proven: Reading,
  seconds: number,
  signal: AbortSignal,
  onValue: (solution: Solution) => void,
): Promise<Solution> {
  const { problem } = reader
  const reading = { ...proven, problem }
  const mover = reader.moverAfter([])
  if (reader.isHopeless(mover, reading.level))
    return { ...reading, needsNoMove: false, moves: [], hasAllMoves: true }

  const first = reading.move === undefined ? [] : [reading.move]
  const value = { ...reading, needsNoMove: undefined, moves: first, hasAllMoves: false }
  onValue(value)
  const isScore = problem.kind === 'score'
  const { times, leastSeconds } = isScore ? { times: 1, leastSeconds: 1 } : TIME_FOR_OTHERS
  const inTime = deadline(Math.max(times * seconds, leastSeconds), signal)
  const level = reader.levelToWin(mover, reading.level)
  // An escape that the answer does without has not been read out.
  const isSound = ({ usesEscape }: Answer): boolean => !usesEscape || reading.escapes.length > 0
  const passing = await reader.ask([PASS], level, inTime)
  const { winner, zone } = passing
  if (winner === mover && isSound(passing))
    return { ...value, needsNoMove: true, moves: [], hasAllMoves: true }
  if (!winner || winner === mover) return value
  const needed = { ...value, needsNoMove: false }
  if (isScore) return needed
  onValue(needed)

  const others = legalMoves(problem).filter(
    (move) => move !== reading.move && (zone?.includes(move) ?? true),
  )
  const { winning, isComplete } = await winningAmong(reader, others, level, isSound, inTime)
  const moves = [...first.filter(isPoint), ...winning]
  return { ...reading, needsNoMove: false, moves, hasAllMoves: isComplete }
}
