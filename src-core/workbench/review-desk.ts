// Starts and stops the window's review.
import { UserError } from '../errors'
import { type ReviewProgress, ReviewRun, type ReviewScope } from '../review/review-run'
import type { EngineRoles } from './engine-roles'
import type { OpenGame } from './open-game'
import { Task } from './task'

export class ReviewDesk extends Task {
  progress: ReviewProgress | undefined
  game: OpenGame | undefined

  /** Reviews the line through the position on the board. */
  review(
    game: OpenGame,
    scope: ReviewScope,
    { forLongJobs, settings, compute }: EngineRoles,
  ): void {
    const line = game.line()
    if (line.movesIn(game.tree) === 0) throw new UserError('There are no moves to review.')
    this.game = game
    this.progress = undefined
    this.start(async (signal) => {
      const engine = await forLongJobs(signal)
      await new ReviewRun(engine, game, line, scope, settings, compute.device).run(
        signal,
        (progress) => {
          this.progress = progress
          this.listener.changed()
        },
      )
    })
  }
}
