// A problem's answer, and the words for it.
import { PASS, formatVertex, opponent } from '../go/coordinates'
import { deadline } from '../waiting'
import { colorName, formatLead } from '../wording'
import { exitsOf } from './limits'
import { type Problem, ownerOf } from './problem'
import type { Reader, Reading } from './reader'

export type Result = 'lives' | 'dies' | 'ko' | 'connects' | 'cut' | 'solved' | 'unknown'

export const REPETITION_RULES = {
  life: 'endless repetition counts as life',
  connection: 'endless repetition counts as a cut',
  score: 'situational superko',
} as const

export interface Solution extends Reading {
  /** Whether the side to play gets the same by passing, if that could be proven quickly. */
  readonly needsNoMove: boolean | undefined
}

export function resultAt(problem: Problem, level: number | undefined): Result {
  if (level === undefined) return 'unknown'
  if (problem.kind === 'score') return 'solved'
  if (level === 0) return 'ko'
  const ownerWins = level > 0 === (ownerOf(problem) === 'B')
  if (problem.kind === 'life') return ownerWins ? 'lives' : 'dies'
  return ownerWins ? 'connects' : 'cut'
}

/** "White dies", "it is a ko" or "B+2.0". */
export function describeLevel(problem: Problem, level: number): string {
  const result = resultAt(problem, level)
  if (result === 'solved') return `the result is ${formatLead(level - problem.position.komi)}`
  return result === 'ko'
    ? 'it is a ko'
    : `${colorName(ownerOf(problem))} ${result === 'cut' ? 'is cut' : result}`
}

export function describeQuestion(problem: Problem): string {
  const names = problem.targets.map((stone) => formatVertex(stone, problem.position))
  if (problem.kind === 'score') return 'What is the exact score?'
  return problem.kind === 'life'
    ? `Does ${colorName(ownerOf(problem))}'s group at ${names.join()} live?`
    : `Can ${names.join(' and ')} connect?`
}

export function describeSolution(problem: Problem, { level, move, needsNoMove }: Solution): string {
  const outcome = describeLevel(problem, level)
  if (needsNoMove) return `${outcome}, and no move is needed.`
  if (move === undefined) return `${outcome}.`
  const name = formatVertex(move, problem.position)
  return needsNoMove === false
    ? `${outcome}. The key move is ${name}.`
    : `${outcome}. ${name} achieves it.`
}

export function describeAssumptions(problem: Problem): string {
  const { kind, position } = problem
  if (kind === 'score')
    return `Area scoring, komi ${position.komi}, ${REPETITION_RULES.score}, no suicide.`
  const isOpen = exitsOf(problem).escapes.length > 0
  const wall =
    kind === 'life' ? `${colorName(opponent(ownerOf(problem)))}'s wall` : 'what lies outside'
  return `Play stays in the region, and ${wall} is safe${isOpen ? ', as is any chain that reaches out of it' : ''}. Ko means that ko threats decide; ${REPETITION_RULES[kind]}.`
}

/** Whether the side to play could do without the move is worth as long again as the answer took. */
const LEAST_SECONDS_FOR_PASS = 1

/** Gives nothing unless there is a proof before `signal`. */
export async function solve(reader: Reader, signal: AbortSignal): Promise<Solution | undefined> {
  const started = performance.now()
  const reading = await reader.read([], signal)
  if (!reading) return undefined
  const mover = reader.moverAfter([])
  if (reader.isHopeless(mover, reading.level)) return { ...reading, needsNoMove: false }
  const level = reader.levelToWin(mover, reading.level)
  const seconds = Math.max((performance.now() - started) / 1000, LEAST_SECONDS_FOR_PASS)
  const { winner } = await reader.ask([PASS], level, deadline(seconds, signal))
  return { ...reading, needsNoMove: winner && winner === mover }
}
