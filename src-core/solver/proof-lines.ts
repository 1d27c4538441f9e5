// Reads out what a student should see of a proof: how a move fares, and the line that shows it.
import { Board } from '../go/board'
import { type Move, isPoint } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import { colorName } from '../wording'
import { type Reader, type Reading, restsOnNewEscape } from './reader'
import { type Solution, legalMoves } from './solution'
import { describeReading } from './verdict'

const LONGEST_LINE = 13

export interface JudgedLine {
  /** The move that is judged, and what follows. */
  readonly moves: readonly Move[]
  /** A move is futile where every other fails too. */
  readonly mark: 'right' | 'wrong' | 'futile'
  readonly outcome: Message
}

function boardAfter(reader: Reader, moves: readonly Move[]): Board {
  const board = Board.withStones(reader.problem.position)
  for (const [turn, move] of moves.entries()) {
    if (isPoint(move)) board.play(reader.moverAfter(moves.slice(0, turn)), move)
    else board.pass()
  }
  return board
}

/** The winner's best moves against the longest resistance, until the rest is plain or a ko starts. */
async function continuation(
  reader: Reader,
  start: readonly Move[],
  level: number,
  signal: AbortSignal,
): Promise<Move[]> {
  const moves = [...start]
  const seen = new Set([boardAfter(reader, start).hash])
  let length = start.length
  while (moves.length - start.length < LONGEST_LINE) {
    const { winner, move } = await reader.ask(moves, level, signal)
    if (!isPoint(move)) break
    const { hash } = boardAfter(reader, [...moves, move])
    if (seen.has(hash) || hash === boardAfter(reader, moves.slice(0, -1)).hash) break
    seen.add(hash)
    const isWinners = winner === reader.moverAfter(moves)
    moves.push(move)
    if (isWinners) length = moves.length
  }
  return moves.slice(start.length, length)
}

/** `value` is that before the move. Gives nothing unless the judgement is proven. */
export async function judgeMove(
  reader: Reader,
  before: readonly Move[],
  value: Reading,
  move: Move,
  signal: AbortSignal,
): Promise<JudgedLine | undefined> {
  const { problem } = reader
  const { level } = value
  const mover = reader.moverAfter(before)
  const after = [...before, move]
  const isFutile = reader.isHopeless(mover, level)
  let question = reader.levelToWin(isFutile ? reader.moverAfter(after) : mover, level)
  const answer = await reader.ask(after, question, signal)
  const { winner } = answer
  if (!winner || (winner === mover && restsOnNewEscape(value, answer))) return undefined
  const isWrong = !isFutile && winner !== mover
  let outcome = describeReading(problem, value)
  // How much worse a score is would take far longer to prove than that it is worse.
  if (isWrong && problem.kind === 'score')
    outcome = message('outcome.can-do-better', { color: colorName(mover) })
  else if (isWrong) {
    const reading = await reader.read(after, signal)
    if (!reading) return undefined
    outcome = describeReading(problem, reading)
    // The line shows the best answer, and not one that merely does better than it should have.
    question = reader.levelToWin(winner, reading.level)
  }
  const moves = [move, ...(await continuation(reader, after, question, signal))]
  return { moves, mark: isFutile ? 'futile' : isWrong ? 'wrong' : 'right', outcome }
}

/** Each first move that can be judged before `signal`, the right ones first. */
export async function judgeFirstMoves(
  reader: Reader,
  solution: Solution,
  signal: AbortSignal,
): Promise<JudgedLine[]> {
  const lines: JudgedLine[] = []
  const { moves: right, move: key } = solution
  const first = key === undefined ? [] : [key]
  for (const move of new Set<Move>([...first, ...right, ...legalMoves(reader.problem)])) {
    if (signal.aborted) break
    const line = await judgeMove(reader, [], solution, move, signal)
    if (line) lines.push(line)
  }
  return lines.sort((a, b) => Number(b.mark === 'right') - Number(a.mark === 'right'))
}
