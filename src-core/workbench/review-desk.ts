// Starts and stops the window's review.
import type { Engine } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import { UserError } from '../errors'
import { moverOf } from '../record/nodes'
import { type ReviewProgress, ReviewRun, type ReviewScope } from '../review/review-run'
import type { OpenGame } from './open-game'
import { type Listener, Task } from './task'

export class ReviewDesk extends Task {
  progress: ReviewProgress | undefined
  game: OpenGame | undefined

  constructor(
    private readonly engine: Engine,
    listener: Listener,
  ) {
    super(listener)
  }

  /** Reviews the line through the position on the board. */
  review(game: OpenGame, scope: ReviewScope, settings: SearchSettings): void {
    const last = game.line().findLast(moverOf)
    if (!last) throw new UserError('There are no moves to review.')
    this.game = game
    this.progress = undefined
    this.start(async (signal) => {
      await new ReviewRun(this.engine, game, last.id, scope, settings).run(signal, (progress) => {
        this.progress = progress
        this.listener.changed()
      })
    })
  }
}
