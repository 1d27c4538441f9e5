// Starts and stops the window's review.
import type { SearchSettings } from '../engine/settings'
import { UserError } from '../errors'
import { moverOf } from '../record/nodes'
import { type ReviewProgress, ReviewRun, type ReviewScope } from '../review/review-run'
import type { EngineSource } from './engine-roster'
import type { OpenGame } from './open-game'
import { Task } from './task'

export class ReviewDesk extends Task {
  progress: ReviewProgress | undefined
  game: OpenGame | undefined

  /** Reviews the line through the position on the board. */
  review(source: EngineSource, game: OpenGame, scope: ReviewScope, settings: SearchSettings): void {
    const last = game.line().findLast(moverOf)
    if (!last) throw new UserError('There are no moves to review.')
    this.game = game
    this.progress = undefined
    this.start(async (signal) => {
      const engine = await source(signal)
      await new ReviewRun(engine, game, last.id, scope, settings).run(signal, (progress) => {
        this.progress = progress
        this.listener.changed()
      })
    })
  }
}
