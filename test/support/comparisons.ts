import type { Budget } from '#core/compare/compare-run'
import { compareJob } from '#core/jobs/compare-job'
import type { Model } from '#core/engine/model'
import { boardSize } from '#core/record/game-info'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'
import { networkRolloutEntries } from '#core/results/network-rollouts'
import { move } from './games'
import { engine } from './rollouts'

interface Options {
  seed?: number
  threads?: number
  model?: Model
  /** Stops the run once this many trials are in the record. */
  stopAfter?: number
}

/** Has a network compare moves at the root, such as "E5 C3". */
export async function compare(
  tree: GameTree,
  vertices: string,
  budget: Budget,
  { seed = 1, threads = 2, model, stopAfter = Infinity }: Options = {},
) {
  const holder = { tree }
  const stop = new AbortController()
  const moves = vertices.split(' ').map((vertex) => move(vertex, boardSize(tree)))
  const order = { line: Line.main(tree), node: ROOT, model, budget, threads, seed }
  await compareJob(engine, holder, { ...order, choice: { kind: 'moves', moves } })({
    signal: stop.signal,
    report: ({ count }) => void (count >= stopAfter && stop.abort()),
  })
  return holder.tree
}

export const comparedAt = (tree: GameTree, node = ROOT) =>
  networkRolloutEntries(tree.node(node), Replay.to(tree, node).position())
export const readingCounts = (tree: GameTree, node = ROOT) =>
  comparedAt(tree, node).map(({ rollout }) => rollout?.readings.length)
