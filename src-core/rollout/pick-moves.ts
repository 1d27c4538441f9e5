// Chooses moves to roll out by asking the search.
import { analyse } from '../analysis/analyse'
import type { Engine } from '../engine/engine'
import { type SearchSettings, reproducibly } from '../engine/settings'
import { UserError } from '../errors'
import type { Move } from '../go/coordinates'
import { message } from '../messages/message'
import type { NodeId, TreeHolder } from '../record/game-tree'
import type { Line } from '../record/line'
import { moverOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { currentAnalysis } from '../results/analyses'

export interface Ranker {
  readonly engine: Engine
  readonly holder: TreeHolder
  readonly line: Line
  readonly settings: SearchSettings
  readonly signal: AbortSignal | undefined
}

/** A saved analysis that is deep enough is taken as it is, so asking again gives the same moves. */
export async function bestMoves(
  { engine, holder, line, settings, signal }: Ranker,
  node: NodeId,
  count: number,
  visits: number = engine.describe(settings).budgets.ranking,
): Promise<Move[]> {
  const position = Replay.to(holder.tree, node).position()
  const { name } = engine.describe(settings)
  let analysis = currentAnalysis(holder.tree.node(node), position, name)
  if (!analysis || analysis.visits < visits) {
    const search = engine.openSearch('background')
    const order = { node, line, settings: reproducibly(settings), visits }
    analysis = await analyse(search, holder, order, signal).finally(() => search.close())
  }
  return analysis.candidates.slice(0, count).map(({ move }) => move)
}

/** Throws a UserError unless the line goes on with a move by the side to play. */
export function playedMove({ line, holder }: Ranker, node: NodeId): Move {
  const played = line.moveAfter(holder.tree, node)
  const next = holder.tree.find(line.after(node))
  if (played === undefined || !next) throw new UserError(message('rollout.no-played-move'))
  if (moverOf(next) !== Replay.to(holder.tree, node).toPlay)
    throw new UserError(message('rollout.out-of-turn'))
  return played
}

/** The line's next move and the engine's best; or its second best, if the two are one. */
export async function playedAndBest(ranker: Ranker, node: NodeId): Promise<Move[]> {
  const played = playedMove(ranker, node)
  const rivals = (await bestMoves(ranker, node, 2)).filter((move) => move !== played)
  return [played, ...rivals.slice(0, 1)]
}
