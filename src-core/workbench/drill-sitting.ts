// Asks a player's mistakes one after another, on a board that holds nothing but the position.
import { describeComparison, describeLossAlone } from '../compare/verdict'
import { UserError, required } from '../errors'
import { type Move, formatVertex } from '../go/coordinates'
import type { SittingAction } from '../ipc/commands'
import { listedAs } from '../ipc/library-view'
import type { DrillView } from '../ipc/sitting-view'
import { describeOccasion } from '../library/rows'
import { type Message, message } from '../messages/message'
import { type Marking, type Outcome, markAnswer } from '../practice/answer'
import { bareGameBefore } from '../practice/bare-game'
import type { Drill } from '../practice/deck'
import type { Memory } from '../practice/schedule'
import type { Tutor } from '../practice/tutor'
import { type Edited, addLine, playMoves } from '../record/edits'
import type { GameTree } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import type { OpenRecord } from './open-record'
import type { Sitting } from './sitting'
import { type SittingHost, consultTutor } from './sitting-host'
import { Task } from './task'

/** Where the drills' games are, and where the answers go. */
export interface DrillKeeper {
  gameOf(drill: Drill): Promise<GameTree>
  record(drill: Drill, outcome: Outcome): Promise<Memory>
}

type Shown = readonly [caption: Message, moves: readonly Move[]]

/** Throws if the game is no longer the one that the drill was made from. */
function positionOf({ key, moveNumber }: Drill, game: GameTree): Edited {
  const line = Line.main(game)
  const before = line.nodeAfter(game, Math.min(moveNumber - 1, line.movesIn(game)))
  const next = line.after(before)
  if (next === undefined || fingerprint(Replay.to(game, before).position(), 2) !== key)
    throw new UserError(message('drill.game-changed'))
  return bareGameBefore(game, next)
}

export class DrillSitting implements Sitting {
  private state: DrillView['state'] = 'loading'
  private index = -1
  private solved = 0
  private asked: { readonly drill: Drill; readonly position: Edited } | undefined
  /** Only the first try counts. */
  private isMarked = false
  private due: string | undefined
  private feedback: DrillView['feedback'] = []
  private lines: DrillView['lines'] = []
  private readonly task: Task

  constructor(
    private readonly board: OpenRecord,
    private readonly drills: readonly Drill[],
    private readonly keeper: DrillKeeper,
    private readonly host: SittingHost,
  ) {
    this.task = new Task(host)
    this.goOn()
  }

  get hidesAnswers(): boolean {
    return ['loading', 'asked', 'weighing', 'wrong'].includes(this.state)
  }

  play(move: Move): boolean {
    if (this.state !== 'asked' || !this.asked)
      return this.state === 'loading' || this.state === 'weighing'
    const { drill, position } = this.asked
    // A click on an earlier position is no answer.
    if (this.board.game.cursor !== position[1]) this.ask()
    else {
      this.board.show(playMoves(...position, [move]))
      this.consult(async (tutor) => this.tell(tutor, move, await markAnswer(tutor, drill, move)))
    }
    return true
  }

  act(action: SittingAction): void {
    if (action === 'go-on') return this.goOn()
    if (this.state === 'loading' || this.state === 'finished' || !this.asked) return
    if (action === 'try-again') this.ask()
    if (action === 'reveal') this.consult((tutor) => this.reveal(tutor, 'shown', []))
  }

  /** An answer that could not be weighed is asked again. */
  follow(): void {
    if (this.state === 'weighing' && !this.task.isRunning) this.ask()
  }

  stop(): Promise<void> {
    return this.state === 'loading' ? this.task.ended : this.task.stop()
  }

  view(): DrillView {
    const { state, solved, feedback, lines, due } = this
    const drill = state === 'finished' ? undefined : this.asked?.drill
    const source = drill && {
      game: listedAs(drill.entry),
      occasion: describeOccasion(drill),
      color: drill.color,
      moveNumber: drill.moveNumber,
    }
    const total = this.drills.length
    const number = Math.min(this.index + 1, total)
    return { kind: 'drill', state, number, total, solved, source, feedback, lines, due }
  }

  /** A drill whose game can't be had is reported, and passed over. */
  private goOn(): void {
    if (this.state === 'finished') return
    const drill = this.drills[++this.index]
    this.clear(drill ? 'loading' : 'finished')
    if (!drill) return void this.task.stop()
    this.task.start(async (signal) => {
      try {
        const position = positionOf(drill, await this.keeper.gameOf(drill))
        if (signal.aborted) return
        this.asked = { drill, position }
        this.isMarked = false
        this.due = undefined
        this.ask()
      } catch (error) {
        this.host.failed(error)
        if (!signal.aborted) this.goOn()
      }
    })
  }

  private clear(state: DrillView['state']): void {
    this.state = state
    this.feedback = this.lines = []
  }

  private ask(): void {
    void this.task.stop()
    this.clear('asked')
    this.board.show(required(this.asked, 'The drill').position)
  }

  private consult(work: (tutor: Tutor) => Promise<void>): void {
    const { position } = required(this.asked, 'The drill')
    this.clear('weighing')
    this.task.start((signal) => consultTutor(this.host.roles(), position, signal, work))
  }

  private async tell(tutor: Tutor, answer: Move, { outcome, comparison }: Marking): Promise<void> {
    const { drill } = required(this.asked, 'The drill')
    const size = drill.entry.card
    const move = formatVertex(answer, size)
    if (outcome !== 'wrong') {
      const verdict = comparison
        ? describeComparison(comparison, size)
        : message('drill.best', { move })
      return this.reveal(tutor, outcome, [verdict])
    }
    const { worse } = await tutor.readOn(answer, drill.best, comparison?.pointsLost ?? drill.points)
    const verdict = comparison
      ? describeLossAlone(comparison, size)
      : message('drill.as-in-game', { move, points: Math.round(drill.points) })
    await this.conclude('wrong', [verdict], [[message('drill.line.punishment', { move }), worse]])
  }

  private async reveal(tutor: Tutor, state: Outcome | 'shown', verdicts: Message[]): Promise<void> {
    const { drill } = required(this.asked, 'The drill')
    const [move, best] = [drill.move, drill.best].map((each) =>
      formatVertex(each, drill.entry.card),
    ) as [string, string]
    const { worse, better, cause } = await tutor.readOn(drill.move, drill.best, drill.points)
    const inGame = message('drill.in-game', { move, best, points: Math.round(drill.points) })
    await this.conclude(
      state,
      [...verdicts, inGame, ...(cause ? [cause] : [])],
      [
        [message('drill.line.best', { move: best }), better],
        [message('drill.line.game', { move }), worse],
      ],
    )
  }

  /** The first of the lines comes on the board. */
  private async conclude(
    state: Outcome | 'shown',
    feedback: Message[],
    shown: Shown[],
  ): Promise<void> {
    const { drill, position } = required(this.asked, 'The drill')
    let [tree] = position
    this.lines = shown.map(([caption, moves]) => {
      const [longer, end] = addLine([tree, position[1]], drill.color, moves)
      tree = longer
      return { caption, end }
    })
    this.board.show([tree, this.lines[0]?.end ?? position[1]])
    this.state = state
    this.feedback = feedback
    if (this.isMarked) return
    this.isMarked = true
    if (state === 'right') this.solved++
    this.due = (await this.keeper.record(drill, state === 'shown' ? 'wrong' : state)).due
  }
}
