// Gives one move a hearing beside the best, without a review of the rest.
import { prepareSearch } from '../analysis/analyse'
import { MAX_VISITS, reviewVisits } from '../engine/descriptor'
import type { Engine } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import { boardSize } from '../record/game-info'
import type { NodeId, TreeHolder } from '../record/game-tree'
import { moveOf } from '../record/nodes'

/** The move at `id` joins the candidates of the position that it was played in. */
export async function gradeMove(
  engine: Engine,
  holder: TreeHolder,
  id: NodeId,
  settings: SearchSettings,
  signal: AbortSignal,
): Promise<void> {
  const size = boardSize(holder.tree)
  const node = holder.tree.find(id)
  const move = node && moveOf(node, size)?.move
  if (node?.parent === undefined || move === undefined) return
  const order = { node: node.parent, towards: id, settings, played: { move, share: 1 } }
  const { request, keep } = prepareSearch(engine, holder, order)
  const descriptor = engine.describe(settings)
  const budget = reviewVisits(descriptor, size)
  const heard = request.saved?.candidates.find((each) => each.move === move)?.visits ?? 0
  if (heard >= budget / 4) return
  // Another program starts afresh, and would take as long again to catch up.
  const earlier = descriptor.kind === 'external' ? 0 : (request.saved?.visits ?? 0)
  const visits = Math.min(earlier + budget, MAX_VISITS)
  await engine.runBatch([{ request, visits, onDone: keep }], settings.threads, signal)
}
