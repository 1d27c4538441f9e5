import { analyse } from '../analysis/analyse'
import type { Engine } from '../engine/engine'
import { onOneThread } from '../engine/settings'
import type { GameTree, TreeHolder } from '../record/game-tree'
import { ANALYSES } from '../results/analyses'
import { type ReviewPlan, ReviewRun } from '../review/review-run'
import type { Job } from './job'

export interface ReviewOrder extends ReviewPlan {
  /** For each position, in place of the scope's visits. */
  readonly seconds?: number | undefined
}

/** A time is turned into visits, so that a second run can tell what is done already. */
async function visitsIn(
  seconds: number,
  engine: Engine,
  tree: GameTree,
  { line, settings }: ReviewOrder,
  signal: AbortSignal,
): Promise<number> {
  const node = line.nodeAfter(tree, Math.floor(line.movesIn(tree) / 2))
  const { timingSeconds } = engine.describe(settings)
  const order = { node, line, settings: onOneThread(settings), seconds: timingSeconds }
  const scratch = { tree: ANALYSES.withEntries(tree, node, []) }
  const search = engine.openSearch('background')
  const { visits } = await analyse(search, scratch, order, signal).finally(() => search.close())
  return Math.ceil(Number(((visits * seconds) / timingSeconds).toPrecision(1)))
}

/** Gives the number of visits that it added. */
export function reviewJob(engine: Engine, holder: TreeHolder, order: ReviewOrder): Job<number> {
  return async ({ signal, report }) => {
    const { scope, seconds } = order
    const visits =
      seconds === undefined
        ? scope.visits
        : await visitsIn(seconds, engine, holder.tree, order, signal)
    const run = new ReviewRun(engine, holder, { ...order, scope: { ...scope, visits } })
    return run.run(signal, report)
  }
}
