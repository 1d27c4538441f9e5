// Lets the engine move in the record: once, or as the user's opponent.
import { analyse } from '../analysis/analyse'
import type { Engine } from '../engine/engine'
import { type SearchSettings, randomSeed } from '../engine/settings'
import type { Color } from '../go/coordinates'
import { FOR_PLAY, chooseMove } from '../play/choose-move'
import { playMoves } from '../record/edits'
import { Replay } from '../record/replay'
import type { OpenGame } from './open-game'
import { type Listener, Task } from './task'

export class EnginePlayer {
  /** The side that the engine answers for. */
  color: Color | undefined
  private readonly task: Task

  constructor(
    private readonly engine: Engine,
    private readonly listener: Listener,
  ) {
    this.task = new Task(listener)
  }

  get isThinking(): boolean {
    return this.task.isRunning
  }

  answerIfDue(game: OpenGame, settings: SearchSettings, seconds: number): void {
    if (this.color === Replay.to(game.tree, game.cursor).toPlay) this.move(game, settings, seconds)
  }

  move(game: OpenGame, settings: SearchSettings, seconds: number): void {
    const { cursor: node, revision } = game
    this.task.start(async (signal) => {
      const search = this.engine.openSearch('foreground')
      const job = { node, settings: { ...settings, seed: randomSeed() }, seconds, ...FOR_PLAY }
      const snapshot = await analyse(search, game, job, signal, () =>
        this.listener.changed(),
      ).finally(() => search.close())
      // The move is for a board that the user may have left.
      if (signal.aborted || game.cursor !== node || game.revision !== revision) return
      const move = chooseMove(snapshot, Replay.to(game.tree, node), {
        mayResign: false,
        captureAllDead: false,
      })
      if (move !== 'resign') game.edit(playMoves(game.tree, node, [move]))
    })
  }

  stop(): Promise<void> {
    this.color = undefined
    return this.task.stop()
  }
}
