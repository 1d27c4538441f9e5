// Searches the positions after a move and after the better one, for what an explanation is made of.
import { trustedLine } from '../analysis/trusted-line'
import type { BatchSearch, Engine, Snapshot } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import type { Move } from '../go/coordinates'
import type { TreeHolder } from '../record/game-tree'
import { Replay } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import { outlookAfter, withOutlook } from '../results/outlooks'
import type { Loss } from './assessment'

/** Of a review's budget for a position, for each of the two moves. */
const BUDGETS_A_MOVE = 2

export type MovePair = Pick<Loss, 'before' | 'color' | 'move' | 'best'>

export interface LookAheadPlan {
  readonly losses: readonly MovePair[]
  readonly settings: SearchSettings
  /** The review's, for a position. */
  readonly visits: number
}

function searchesFor(
  holder: TreeHolder,
  { before, color, move, best }: MovePair,
  engine: string,
  { settings, visits }: LookAheadPlan,
): BatchSearch[] {
  const node = holder.tree.find(before)
  if (!node || move === best) return []
  const replay = Replay.to(holder.tree, before).withTurn(color)
  const position = replay.position()
  const { history, ...terms } = replay.situation()
  const keep = (first: Move, snapshot: Snapshot): void => {
    const [reply] = snapshot.candidates
    if (!reply || !holder.tree.find(before)) return
    const outlook = {
      fingerprint: fingerprint(position),
      engine,
      visits: snapshot.visits,
      blackLead: reply.blackLead,
      line: [first, ...trustedLine(snapshot, reply.move)] as const,
      ownership: snapshot.ownership,
    }
    holder.tree = withOutlook(holder.tree, before, outlook)
  }
  return [move, best]
    .filter((each) => (outlookAfter(node, position, each, engine)?.visits ?? 0) < visits)
    .map((each) => ({
      request: { ...terms, history: { ...history, moves: [...history.moves, each] }, settings },
      visits: BUDGETS_A_MOVE * visits,
      needsOwnership: true,
      onDone: (snapshot) => keep(each, snapshot),
    }))
}

/** Does only what the record lacks, and reports the share of that which is done. */
export async function lookAhead(
  engine: Engine,
  holder: TreeHolder,
  plan: LookAheadPlan,
  signal: AbortSignal | undefined,
  report: (share: number) => void,
): Promise<void> {
  const { name } = engine.describe(plan.settings)
  const losses = new Map(plan.losses.map((loss) => [loss.before, loss])).values()
  const searches = [...losses].flatMap((loss) => searchesFor(holder, loss, name, plan))
  if (searches.length === 0 || signal?.aborted) return
  let done = 0
  const counted = searches.map((search) => ({
    ...search,
    onDone: (snapshot: Snapshot): void => {
      search.onDone(snapshot)
      report(++done / searches.length)
    },
  }))
  await engine.runBatch(counted, plan.settings.threads, signal)
}
