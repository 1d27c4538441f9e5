// Guessing a record's moves. The game goes on at once, and each guess is weighed behind it.
import { engineObjection } from '../engine/engine'
import { required } from '../errors'
import { type Color, type Move, isPoint } from '../go/coordinates'
import type { SittingAction } from '../ipc/commands'
import type { Guess, GuessView, GuessedMove } from '../ipc/sitting-view'
import { bareGameBefore, bareGameTo } from '../practice/bare-game'
import { type Edited, playMoves } from '../record/edits'
import { boardSize } from '../record/game-info'
import type { GameTree, NodeId } from '../record/game-tree'
import type { Line } from '../record/line'
import { type PlayedMove, hasSetup, moveOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { moveValue } from '../record/values'
import type { Judgement } from '../review/judgement'
import type { OpenRecord } from './open-record'
import type { Sitting } from './sitting'
import { type SittingHost, consultTutor } from './sitting-host'
import { Task } from './task'

interface Question extends PlayedMove {
  readonly node: NodeId
}

/** The line's moves after `from`, or all of them if it has none there. */
export function questionsOn(tree: GameTree, line: Line, from: NodeId): Question[] {
  const all = line.nodesIn(tree).flatMap((node, depth) => {
    const played = node.parent !== undefined && !hasSetup(node) && moveOf(node, boardSize(tree))
    return played ? { ...played, node: node.id, depth } : []
  })
  const start = line.ids.indexOf(from)
  const later = all.filter(({ depth }) => depth > start)
  return later.length > 0 ? later : all
}

function weighed({ move }: GuessedMove, judgement: Judgement | undefined): GuessedMove {
  if (!judgement) return { move }
  const { best, pointsLost: points, grade } = judgement
  return { move, loss: { best: best.move, points, grade } }
}

export class GuessSitting implements Sitting {
  private guesses: readonly Guess[] = []
  /** By the guesses' indices. */
  private readonly unweighed = new Map<number, Edited>()
  private asked: { readonly question: Question; readonly position: Edited } | undefined
  private readonly task: Task

  /** `questions` are those that are left, from the one that is asked. */
  constructor(
    private readonly board: OpenRecord,
    private readonly source: GameTree,
    private questions: readonly Question[],
    private side: Color | undefined,
    private readonly host: SittingHost,
  ) {
    this.task = new Task(host)
    this.ask()
  }

  get hidesAnswers(): boolean {
    return this.asked !== undefined
  }

  /** From the next move on. */
  changeSide(side: Color | undefined): void {
    this.side = side
    this.ask()
  }

  play(move: Move): boolean {
    if (!this.asked) return false
    const { question, position } = this.asked
    // A click on an earlier position is no guess.
    if (this.board.game.cursor !== position[1]) {
      this.ask()
      return true
    }
    // The record's own move may be one that the rules forbid.
    if (move !== question.move) playMoves(...position, [move])
    const replay = Replay.to(...position)
    if (!engineObjection(replay.position()) && !replay.refusal(question.move))
      this.unweighed.set(this.guesses.length, position)
    const moveNumber = replay.moveNumber + 1
    this.guesses = [
      ...this.guesses,
      { moveNumber, guessed: { move }, played: { move: question.move } },
    ]
    this.advance(move === question.move ? undefined : move)
    if (!this.task.isRunning) this.task.start((signal) => this.weighAll(signal))
    return true
  }

  act(action: SittingAction): void {
    if (action === 'go-on' && this.asked) this.advance()
  }

  follow(): void {}

  stop(): Promise<void> {
    return this.task.stop()
  }

  view(): GuessView {
    const { side, guesses } = this
    return {
      kind: 'guess',
      side,
      guesses,
      isWeighing: this.task.isRunning,
      isFinished: !this.asked,
    }
  }

  private advance(missed?: Move): void {
    const last = this.questions.at(-1)
    this.questions = this.questions.slice(1)
    this.ask(missed)
    if (!this.asked && last) this.board.show(bareGameTo(this.source, last.node))
  }

  /** A cross stays where the last guess missed. */
  private ask(missed?: Move): void {
    const question = this.questions.find(({ color }) => color === (this.side ?? color))
    this.asked = question && { question, position: bareGameBefore(this.source, question.node) }
    if (!this.asked) return
    this.questions = this.questions.slice(this.questions.indexOf(this.asked.question))
    const [tree, end] = this.asked.position
    this.board.show([
      tree.withProperties(end, { MA: isPoint(missed) ? [moveValue(missed)] : [] }),
      end,
    ])
  }

  private async weighAll(signal: AbortSignal): Promise<void> {
    for (const [index, position] of this.unweighed) {
      const guess = required(this.guesses[index], 'The guess')
      const [played, guessed] = await consultTutor(this.host.roles(), position, signal, (tutor) =>
        tutor.grade([guess.played.move, guess.guessed.move]),
      )
      this.unweighed.delete(index)
      this.guesses = this.guesses.with(index, {
        ...guess,
        played: weighed(guess.played, played),
        guessed: weighed(guess.guessed, guessed),
      })
      this.host.changed()
    }
  }
}
