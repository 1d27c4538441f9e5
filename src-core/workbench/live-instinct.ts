// The network's first impression of the position on the board. It needs no search, and is not saved.
import { situationAt } from '../analysis/analyse'
import { type Evaluate, type Instinct, engineObjection } from '../engine/engine'
import type { Model } from '../engine/model'
import type { Listener } from '../jobs/job-list'
import { Replay } from '../record/replay'
import type { OpenGame } from './open-game'
import { Task } from './task'

export class LiveInstinct {
  instinct: Instinct | undefined
  /** Changes when the network must be asked again. */
  private key: string | undefined
  private readonly task: Task

  constructor(
    private readonly evaluate: Evaluate,
    listener: Listener,
  ) {
    this.task = new Task(listener)
  }

  /** Call this whenever the board, the network or the wish to see it may have changed. */
  follow({ tree, cursor }: OpenGame, model: Model | undefined, isWanted: boolean): void {
    const replay = isWanted ? Replay.to(tree, cursor) : undefined
    const situation =
      replay && !engineObjection(replay.position()) ? situationAt(replay) : undefined
    const key = JSON.stringify([situation, model?.name])
    if (key === this.key) return
    this.key = key
    this.instinct = undefined
    if (!situation) return void this.task.stop()
    this.task.start(async (signal) => {
      const instinct = await this.evaluate(situation, model)
      if (!signal.aborted) this.instinct = instinct
    })
  }
}
