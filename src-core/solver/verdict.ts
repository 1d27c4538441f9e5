// The words for a problem and its answer.
import { Board } from '../go/board'
import { type Move, opponent } from '../go/coordinates'
import { areaKomi } from '../go/komi'
import { inSentences } from '../messages/joining'
import { type Message, type Words, message } from '../messages/message'
import { colorName, formatLead, moveName } from '../wording'
import { stakesOf } from './frame'
import { koAt, outrightWinner } from './levels'
import { doubtfulStones, escapesOf } from './limits'
import { type Problem, ownerOf, targetStones } from './problem'
import type { Reading } from './reader'
import type { Solution } from './solution'

export type Result = 'lives' | 'dies' | 'ko' | 'connects' | 'cut' | 'solved' | 'unknown'

export const REPETITION_RULES = {
  life: message('assumptions.repetition.life'),
  connection: message('assumptions.repetition.connection'),
  score: message('assumptions.repetition.score'),
} as const

const namesOf = ({ position }: Problem, moves: readonly Move[]): Words[] =>
  moves.map((move) => moveName(move, position))

/** Where the game ends without ko threats, a bent four in the corner is dead. */
export const threatsEndWithGame = ({ position }: Problem): boolean =>
  position.rules.scoring === 'territory'

export function resultAt(problem: Problem, level: number | undefined): Result {
  if (level === undefined) return 'unknown'
  if (problem.kind === 'score') return 'solved'
  const winner = outrightWinner(problem, level)
  if (!winner) return 'ko'
  if (problem.kind === 'life') return winner === ownerOf(problem) ? 'lives' : 'dies'
  return winner === ownerOf(problem) ? 'connects' : 'cut'
}

/** "White dies", "it is a ko" or "B+2.0". */
function describeLevel(problem: Problem, level: number): Message {
  const result = resultAt(problem, level)
  const ko = koAt(problem, level)
  if (ko) return message(`outcome.ko.${ko.kind}`, { color: colorName(ko.favours) })
  if (result === 'solved')
    return message('outcome.score', { lead: formatLead(level - areaKomi(problem.position)) })
  if (result === 'ko' || result === 'unknown') return message(`outcome.${result}`)
  return message(`outcome.${result}`, { color: colorName(ownerOf(problem)) })
}

/** The same, with the escapes that it rests on. */
export function describeReading(problem: Problem, { level, escapes }: Reading): Message {
  const outcome = describeLevel(problem, level)
  if (escapes.length === 0) return outcome
  return message('outcome.by-escape', { outcome, points: namesOf(problem, escapes) })
}

export function describeQuestion(problem: Problem): Message {
  const names = namesOf(problem, problem.targets)
  if (problem.kind === 'score') return message('problem.question.score')
  if (problem.kind === 'connection')
    return message('problem.question.connection', { stones: names })
  const color = colorName(ownerOf(problem))
  return message('problem.question.life', { color, stones: names.slice(0, 1) })
}

/** What the side to play is after. */
export function goalOf(problem: Problem): 'live' | 'kill' | 'connect' | 'cut' | 'score' {
  const isOwner = problem.position.toPlay === ownerOf(problem)
  if (problem.kind === 'life') return isOwner ? 'live' : 'kill'
  if (problem.kind === 'connection') return isOwner ? 'connect' : 'cut'
  return 'score'
}

function describeMoves(solution: Solution): Message {
  const { problem, level, needsNoMove, hasAllMoves } = solution
  const outcome = describeLevel(problem, level)
  const moves = namesOf(problem, solution.moves)
  if (needsNoMove) return message('solution.needs-no-move', { outcome })
  if (moves.length === 0) return message('solution.plain', { outcome })
  const key = hasAllMoves ? 'solution.all-moves' : 'solution.some-moves'
  return message(key, { outcome, moves, count: moves.length })
}

/** With each assumption that it may owe something to, and that is open to doubt. */
export function describeSolution(solution: Solution): Message {
  const { problem, level, escapes, escapesOfOthers } = solution
  const board = Board.withStones(problem.position)
  const winner = outrightWinner(problem, level)
  const stones = doubtfulStones(problem).filter((stone) => !winner || board.at(stone) === winner)
  const doubts = [
    stones.length > 0 && message('assumptions.doubtful', { stones: namesOf(problem, stones) }),
    escapes.length > 0 && message('assumptions.escape', { points: namesOf(problem, escapes) }),
    escapesOfOthers.length > 0 &&
      message('assumptions.escape-of-others', { points: namesOf(problem, escapesOfOthers) }),
  ]
  return inSentences([describeMoves(solution), ...doubts.filter((doubt) => doubt !== false)])
}

export function describeAssumptions(problem: Problem): Message {
  const { kind, position } = problem
  const repetition = REPETITION_RULES[kind]
  if (kind === 'score')
    return message('assumptions.score', { komi: areaKomi(position), repetition })
  const region = escapesOf(problem).length > 0 ? 'open' : 'closed'
  if (kind === 'connection') return message('assumptions.connection', { region, repetition })
  const group = targetStones(problem)
  return message('assumptions.life', {
    enough: stakesOf(Board.withStones(position), group).enough,
    stones: group.length,
    attacker: colorName(opponent(ownerOf(problem))),
    region,
    repetition,
    bentFour: threatsEndWithGame(problem) ? 'dead' : 'ko',
  })
}
