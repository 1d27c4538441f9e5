// A problem's answer, and the words for it.
import { PASS, formatVertex, opponent } from '../go/coordinates'
import { areaKomi } from '../go/komi'
import { type Message, message } from '../messages/message'
import { deadline } from '../waiting'
import { colorName, formatLead } from '../wording'
import { exitsOf } from './limits'
import { type Problem, ownerOf } from './problem'
import type { Reader, Reading } from './reader'

export type Result = 'lives' | 'dies' | 'ko' | 'connects' | 'cut' | 'solved' | 'unknown'

export const REPETITION_RULES = {
  life: message('assumptions.repetition.life'),
  connection: message('assumptions.repetition.connection'),
  score: message('assumptions.repetition.score'),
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
export function describeLevel(problem: Problem, level: number): Message {
  const result = resultAt(problem, level)
  if (result === 'solved')
    return message('outcome.score', { lead: formatLead(level - areaKomi(problem.position)) })
  if (result === 'ko' || result === 'unknown') return message(`outcome.${result}`)
  return message(`outcome.${result}`, { color: colorName(ownerOf(problem)) })
}

export function describeQuestion(problem: Problem): Message {
  const names = problem.targets.map((stone) => formatVertex(stone, problem.position))
  if (problem.kind === 'score') return message('problem.question.score')
  return problem.kind === 'life'
    ? message('problem.question.life', { color: colorName(ownerOf(problem)), stones: names })
    : message('problem.question.connection', { stones: names })
}

export function describeSolution(
  problem: Problem,
  { level, move, needsNoMove }: Solution,
): Message {
  const outcome = describeLevel(problem, level)
  if (needsNoMove) return message('solution.needs-no-move', { outcome })
  if (move === undefined) return message('solution.plain', { outcome })
  const name = formatVertex(move, problem.position)
  return needsNoMove === false
    ? message('solution.key-move', { outcome, move: name })
    : message('solution.one-move', { outcome, move: name })
}

export function describeAssumptions(problem: Problem): Message {
  const { kind, position } = problem
  if (kind === 'score')
    return message('assumptions.score', {
      komi: areaKomi(position),
      repetition: REPETITION_RULES.score,
    })
  const isOpen = exitsOf(problem).escapes.length > 0
  return message(`assumptions.${kind}`, {
    attacker: colorName(opponent(ownerOf(problem))),
    region: isOpen ? 'open' : 'closed',
    repetition: REPETITION_RULES[kind],
  })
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
