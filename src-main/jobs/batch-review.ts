// Reviews the games of many files. Each file is handed over and let go before the next is opened,
// so memory doesn't grow with the batch.
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type Engine, checkEngineTakes } from '#core/engine/engine'
import { UserError, errorWords } from '#core/errors'
import { EngineFailure } from '#core/external/connection'
import { type Job, inParts } from '#core/jobs/job'
import { type ReviewOrder, reviewJob } from '#core/jobs/review-job'
import { type Message, type Words, message } from '#core/messages/message'
import { boardSize } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import { type NodePath, lineAlong } from '#core/record/node-path'
import { withResultsOf } from '#core/results/merge-results'
import type { BatchFile } from '../files/batch-files'
import { WorkingRecord } from '../files/working-record'

export interface ReviewedGame {
  /** Its place in its file. */
  readonly index: number
  /** Its file's path, and in a collection its number. */
  readonly name: Words
  readonly tree: GameTree
  readonly line: Line
  readonly visitsRun: number
}

export interface BatchReviewOrder extends Omit<ReviewOrder, 'line'> {
  readonly files: readonly BatchFile[]
  /** The line to review, in every game. */
  readonly path: NodePath
  readonly encoding: string | undefined
  readonly onWarning: (warning: Message) => void
  readonly onReviewed: (file: BatchFile, game: ReviewedGame) => void
  /**
   * The batch goes on, unless this throws or the engine is gone. With `gameIndex`, only that game
   * of a collection has failed.
   */
  readonly onFailure: (file: BatchFile, error: unknown, gameIndex?: number) => void
}

/** The input, with the results that an earlier run left in the output. */
async function openToResume(
  { input, output }: BatchFile,
  { encoding, onWarning }: BatchReviewOrder,
): Promise<WorkingRecord> {
  if (output !== undefined) await mkdir(dirname(output), { recursive: true })
  const record = await WorkingRecord.open(input, { encoding, output }, onWarning)
  for (const [index, tree] of record.games.entries()) {
    const twin = record.earlier[index]
    if (twin) record.games[index] = withResultsOf(tree, twin)
  }
  return record
}

const cannotReview = (name: Words, error: unknown): UserError =>
  new UserError(message('file.cannot-review', { path: name, reason: errorWords(error) }))

function lineToReview(tree: GameTree, path: NodePath): Line {
  checkEngineTakes(boardSize(tree))
  return lineAlong(tree, path)
}

function fileReviewJob(engine: Engine, file: BatchFile, order: BatchReviewOrder): Job<void> {
  return async (context) => {
    const record = await openToResume(file, order)
    const isCollection = record.games.length > 1
    const wanted = file.games && new Set(file.games)
    const partAt = inParts(context, wanted?.size ?? record.games.length)
    let parts = 0
    await record.savingDuring(async () => {
      for (const index of record.games.keys()) {
        if (context.signal.aborted) break
        if (wanted?.has(index) === false) continue
        record.gameIndex = index
        const name = isCollection
          ? message('file.game-of', { number: index + 1, path: file.input })
          : file.input
        try {
          const line = lineToReview(record.tree, order.path)
          const visitsRun = await reviewJob(engine, record, { ...order, line })(partAt(parts++))
          order.onReviewed(file, { index, name, tree: record.tree, line, visitsRun })
        } catch (error) {
          if (error instanceof EngineFailure || !(error instanceof UserError)) throw error
          if (!isCollection) throw cannotReview(name, error)
          order.onFailure(file, cannotReview(name, error), index)
        }
      }
    })
  }
}

export function batchReviewJob(engine: Engine, order: BatchReviewOrder): Job<void> {
  return async (context) => {
    const partAt = inParts(context, order.files.length)
    for (const [index, file] of order.files.entries()) {
      if (context.signal.aborted) return
      const { signal, report } = partAt(index)
      const job = fileReviewJob(engine, file, order)
      try {
        await job({ signal, report: (progress) => report({ ...progress, subject: file.input }) })
      } catch (error) {
        order.onFailure(file, error)
        if (error instanceof EngineFailure) return
      }
    }
  }
}
