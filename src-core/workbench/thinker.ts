import { prepareSearch } from '../analysis/analyse'
import type { Evaluate } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import type { Move } from '../go/coordinates'
import { findMove } from '../play/find-move'
import { TOP_LEVEL } from '../play/levels'
import { randomSeed } from '../random'
import type { NodeId, TreeHolder } from '../record/game-tree'
import type { EngineSupplier } from './engine-roster'

/** An engine, with all that it needs to choose a move. */
export interface Thinker {
  readonly supplier: EngineSupplier
  readonly evaluate: Evaluate
  readonly settings: SearchSettings
  readonly seconds: number
}

interface Style {
  /** The built-in engine's. Another always plays its best. */
  readonly level?: number
  readonly mayResign?: boolean
  readonly onSnapshot?: () => void
}

/** What it finds on the way is kept in `holder`. */
export async function thinkOfMove(
  { supplier, evaluate, settings: unseeded, seconds }: Thinker,
  holder: TreeHolder,
  node: NodeId,
  signal: AbortSignal,
  { level = TOP_LEVEL, mayResign = false, onSnapshot }: Style,
): Promise<Move | 'resign' | undefined> {
  const engine = await supplier(signal)
  if (!holder.tree.find(node)) return undefined
  const settings = { ...unseeded, seed: randomSeed() }
  if (engine.askMove)
    return engine.askMove(
      prepareSearch(engine, holder, { node, settings }).request,
      seconds,
      signal,
    )
  const search = engine.openSearch('foreground')
  const player = {
    search,
    evaluate,
    settings,
    seconds,
    level: engine.describe(settings).kind === 'external' ? TOP_LEVEL : level,
    manners: { mayResign, captureAllDead: false },
  }
  return findMove(player, holder, node, signal, onSnapshot).finally(() => search.close())
}
