import type { Engine } from '#core/engine/engine'
import type { Job } from '#core/jobs/job'
import { backlogOf } from '#core/library/backlog'
import { type Entry, reviewedPath } from '#core/library/entries'
import { type BatchReviewOrder, batchReviewJob } from '../jobs/batch-review'

export interface ReviewAllOrder extends Pick<
  BatchReviewOrder,
  'settings' | 'model' | 'device' | 'onWarning' | 'onFailure'
> {
  readonly entries: readonly Entry[]
  /** For each position. By default the engine's own budget. */
  readonly visits?: number | undefined
  /** Turns the place of a review into another, for results that go to a folder of their own. */
  readonly relocate?: (path: string) => string
}

/** Saves as it goes and does only what the records lack, so running it again resumes it. */
export function reviewAllJob(engine: Engine, order: ReviewAllOrder): Job<void> {
  const { entries, settings, visits, relocate = (path) => path } = order
  const backlog = backlogOf(entries, engine.describe(settings), visits)
  return batchReviewJob(engine, {
    ...order,
    files: Array.from(backlog, ([file, games]) => ({
      input: file.path,
      output: relocate(reviewedPath(file)),
      games,
    })),
    path: [],
    encoding: undefined,
    scope: { visits, confirmsWorst: true },
    onReviewed: () => undefined,
  })
}
