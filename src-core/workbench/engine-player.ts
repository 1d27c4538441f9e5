// Lets the engine make one move in the record.
import { UserError } from '../errors'
import type { Move } from '../go/coordinates'
import type { Listener } from '../jobs/job-list'
import { message } from '../messages/message'
import type { OpenGame } from './open-game'
import { Task } from './task'
import { type Thinker, thinkOfMove } from './thinker'

export class EnginePlayer {
  private readonly task: Task

  constructor(private readonly listener: Listener) {
    this.task = new Task(listener)
  }

  get isThinking(): boolean {
    return this.task.isRunning
  }

  move(game: OpenGame, thinker: Thinker, play: (move: Move) => void): void {
    const { cursor: node, revision } = game
    this.task.start(async (signal) => {
      const onSnapshot = (): void => this.listener.changed()
      const move = await thinkOfMove(thinker, game, node, signal, { onSnapshot })
      // The move is for a board that the user may have left.
      if (signal.aborted || game.cursor !== node || game.revision !== revision) return
      if (move === 'resign') throw new UserError(message('workbench.engine-resigns'))
      if (move !== undefined) play(move)
    })
  }

  stop(): Promise<void> {
    return this.task.stop()
  }
}
