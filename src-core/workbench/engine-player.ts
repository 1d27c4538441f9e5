// Lets the engine move in the record: once, or as the user's opponent.
import { analyse, prepareSearch } from '../analysis/analyse'
import type { SearchSettings } from '../engine/settings'
import { UserError } from '../errors'
import type { Color, Move } from '../go/coordinates'
import type { Listener } from '../jobs/job-list'
import { message } from '../messages/message'
import { FOR_PLAY, chooseMove } from '../play/choose-move'
import { randomSeed } from '../random'
import { playMoves } from '../record/edits'
import type { NodeId } from '../record/game-tree'
import { Replay } from '../record/replay'
import type { EngineSupplier } from './engine-roster'
import type { OpenGame } from './open-game'
import { Task } from './task'

export interface Thinker {
  readonly supplier: EngineSupplier
  readonly settings: SearchSettings
  readonly seconds: number
}

export class EnginePlayer {
  /** The side that the engine answers for. */
  color: Color | undefined
  private readonly task: Task

  constructor(private readonly listener: Listener) {
    this.task = new Task(listener)
  }

  get isThinking(): boolean {
    return this.task.isRunning
  }

  answerIfDue(game: OpenGame, thinker: Thinker): void {
    if (this.color === Replay.to(game.tree, game.cursor).toPlay) this.move(game, thinker)
  }

  move(game: OpenGame, thinker: Thinker): void {
    const { cursor: node, revision } = game
    this.task.start(async (signal) => {
      const move = await this.think(game, node, thinker, signal)
      // The move is for a board that the user may have left.
      if (signal.aborted || game.cursor !== node || game.revision !== revision) return
      if (move === 'resign') throw new UserError(message('workbench.engine-resigns'))
      if (move !== undefined) game.edit(playMoves(game.tree, node, [move]))
    })
  }

  stop(): Promise<void> {
    this.color = undefined
    return this.task.stop()
  }

  private async think(
    game: OpenGame,
    node: NodeId,
    { supplier, settings, seconds }: Thinker,
    signal: AbortSignal,
  ): Promise<Move | 'resign' | undefined> {
    const engine = await supplier(signal)
    if (!game.tree.find(node)) return undefined
    const job = { node, settings: { ...settings, seed: randomSeed() }, seconds, ...FOR_PLAY }
    if (engine.askMove)
      return engine.askMove(prepareSearch(engine, game, job).request, seconds, signal)
    const search = engine.openSearch('foreground')
    const snapshot = await analyse(search, game, job, signal, () =>
      this.listener.changed(),
    ).finally(() => search.close())
    if (!game.tree.find(node)) return undefined
    return chooseMove(snapshot, Replay.to(game.tree, node), {
      mayResign: false,
      captureAllDead: false,
    })
  }
}
