// Grades each move that the user tries, where there is analysis to set it against.
import { engineObjection } from '../engine/engine'
import type { Listener } from '../jobs/job-list'
import type { NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { currentAnalysis } from '../results/analyses'
import { gradeMove } from '../review/grade-move'
import type { LiveAnalysis } from './live-analysis'
import type { OpenGame } from './open-game'
import { Task } from './task'
import type { Thinker } from './thinker'

export class MoveGrader {
  private readonly task: Task

  constructor(
    private readonly live: LiveAnalysis,
    listener: Listener,
  ) {
    this.task = new Task(listener)
  }

  get isAtRest(): boolean {
    return this.task.isAtRest
  }

  /** Of the move that has just been played. Call this before the live search follows it. */
  grade(game: OpenGame, { supplier, settings }: Thinker): void {
    const { tree, cursor } = game
    const parent = tree.find(tree.node(cursor).parent)
    if (!parent) return
    const isAnalysed = (id: NodeId): boolean =>
      currentAnalysis(tree.node(id), Replay.to(tree, id).position()) !== undefined
    // Entering a game's moves must not start the engine.
    const isWanted =
      this.live.isOn || isAnalysed(parent.id) || isAnalysed(Line.forkOf(tree, parent.id))
    if (!isWanted || engineObjection(Replay.to(tree, parent.id).position())) return
    const { ended } = this.live
    this.task.start(async (signal) => {
      await ended
      const engine = await supplier(signal)
      const relax = engine.hurry?.()
      await gradeMove(engine, game, cursor, settings, signal).finally(relax)
    })
  }

  stop(): Promise<void> {
    return this.task.stop()
  }
}
