// Asks exercises one after another, on a board that holds nothing but the position.
import { required } from '../errors'
import type { Move } from '../go/coordinates'
import type { SittingAction } from '../ipc/commands'
import type { DrillView } from '../ipc/sitting-view'
import { addLine, playMoves } from '../record/edits'
import { Replay } from '../record/replay'
import type { Exercise, Lesson, OpenExercise } from './exercise'
import type { OpenRecord } from './open-record'
import type { Sitting } from './sitting'
import type { SittingHost } from './sitting-host'
import { Task } from './task'

export class DrillSitting implements Sitting {
  private state: DrillView['state'] = 'loading'
  private index = -1
  private solved = 0
  private asked: OpenExercise | undefined
  /** Only the first try counts. */
  private isMarked = false
  private due: string | undefined
  private feedback: DrillView['feedback'] = []
  private lines: DrillView['lines'] = []
  private readonly task: Task

  constructor(
    private readonly board: OpenRecord,
    private readonly exercises: readonly Exercise[],
    private readonly host: SittingHost,
  ) {
    this.task = new Task(host)
    this.goOn()
  }

  get hidesAnswers(): boolean {
    return ['loading', 'asked', 'weighing', 'wrong'].includes(this.state)
  }

  play(move: Move): boolean {
    const { asked, state } = this
    if (state !== 'asked' || !asked) return state === 'loading' || state === 'weighing'
    // A click on an earlier position is no answer.
    if (this.board.game.cursor !== asked.position[1]) this.ask()
    else {
      this.board.show(playMoves(...asked.position, [move]))
      this.consult((signal) => asked.mark(move, signal))
    }
    return true
  }

  act(action: SittingAction): void {
    const { asked } = this
    if (action === 'go-on') return this.goOn()
    if (this.state === 'loading' || this.state === 'finished' || !asked) return
    if (action === 'try-again') this.ask()
    if (action === 'reveal') this.consult((signal) => asked.reveal(signal))
  }

  /** An answer that could not be weighed is asked again. */
  follow(): void {
    if (this.state === 'weighing' && !this.task.isRunning) this.ask()
  }

  async stop(): Promise<void> {
    await (this.state === 'loading' ? this.task.ended : this.task.stop())
    await this.asked?.rest?.()
  }

  view(): DrillView {
    const { state, solved, feedback, lines, due } = this
    const source = state === 'finished' ? undefined : this.asked?.source
    const total = this.exercises.length
    const number = Math.min(this.index + 1, total)
    return { kind: 'drill', state, number, total, solved, source, feedback, lines, due }
  }

  /** An exercise that can't be had is reported, and passed over. */
  private goOn(): void {
    if (this.state === 'finished') return
    const exercise = this.exercises[++this.index]
    this.clear(exercise ? 'loading' : 'finished')
    this.task.start(async (signal) => {
      await this.asked?.rest?.()
      if (!exercise) return
      try {
        this.asked = await exercise(() => this.host.roles())
        if (signal.aborted) return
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

  private consult(teach: (signal: AbortSignal) => Promise<Lesson>): void {
    const asked = required(this.asked, 'The drill')
    this.clear('weighing')
    this.task.start(async (signal) => this.conclude(asked, await teach(signal)))
  }

  private async conclude(asked: OpenExercise, { outcome, feedback, lines }: Lesson): Promise<void> {
    const [start, node] = asked.position
    const { toPlay } = Replay.to(start, node)
    let tree = start
    this.lines = lines.map(([caption, moves]) => {
      const [longer, end] = addLine([tree, node], toPlay, moves)
      tree = longer
      return { caption, end }
    })
    this.board.show([tree, this.lines[0]?.end ?? node])
    this.state = outcome
    this.feedback = feedback
    if (this.isMarked) return
    this.isMarked = true
    if (outcome === 'right') this.solved++
    this.due = (await asked.record(outcome === 'shown' ? 'wrong' : outcome))?.due
  }
}
