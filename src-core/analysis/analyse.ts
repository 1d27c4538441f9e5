// Searches one position of a record, and keeps the result there as it grows.
import { MAX_VISITS } from '../engine/descriptor'
import {
  type Described,
  type Search,
  type SearchRequest,
  type Snapshot,
  checkEngineCanPlay,
} from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import type { Move } from '../go/coordinates'
import type { NodeId, TreeHolder } from '../record/game-tree'
import { Line } from '../record/line'
import { moveOf } from '../record/nodes'
import { Replay, type Situation } from '../record/replay'
import { currentAnalysis, withAnalysis } from '../results/analyses'

/** About ten snapshots a second, and a quick first one. */
const FIRST_SLICE_MILLISECONDS = 25
const SLICE_MILLISECONDS = 100

/** Enough to give the played move a figure, without slowing the search for the best. */
const PLAYED_MOVE_SHARE = 0.05

const OWNERSHIP_VISITS = 256

export interface AnalysisOrder {
  readonly node: NodeId
  /** Tells which move was played from the node. By default the record's own continuation. */
  readonly line?: Line | undefined
  readonly settings: SearchSettings
  /** A total, counting the visits that the record holds already. */
  readonly visits?: number | undefined
  readonly seconds?: number | undefined
  /** A restricted search says little of the position as a whole, so it is not saved. */
  readonly firstMoves?: readonly Move[] | undefined
  /** Ownership isn't saved or inherited, so it needs fresh visits even if the total is reached. */
  readonly needsOwnership?: boolean | undefined
  /** The move that must get a hearing. By default the line's next, with a small share. */
  readonly played?: SearchRequest['focus']
  /** The child whose move is to be judged, even if it was made out of turn. */
  readonly towards?: NodeId | undefined
}

export interface PreparedSearch {
  readonly request: SearchRequest
  /** Writes a snapshot into the record, if its node is still there. */
  readonly keep: (snapshot: Snapshot) => void
}

/** Throws a UserError if the engine can't play there. */
export function situationAt(replay: Replay): Situation {
  checkEngineCanPlay(replay.position())
  return replay.situation()
}

/** Throws a UserError if the engine can't play the order's position. */
export function prepareSearch(
  engine: Described,
  holder: TreeHolder,
  order: AnalysisOrder,
): PreparedSearch {
  const { node, settings, firstMoves } = order
  const { tree } = holder
  const replay = Replay.to(tree, node).faceTowards(tree.find(order.towards))
  const position = replay.position()
  const next = (order.line ?? Line.through(tree, node)).moveAfter(tree, node)
  const focus =
    order.played ?? (next === undefined ? undefined : { move: next, share: PLAYED_MOVE_SHARE })
  const isRestricted = Boolean(firstMoves?.length)
  return {
    request: {
      ...situationAt(replay),
      settings,
      firstMoves,
      saved: isRestricted
        ? undefined
        : currentAnalysis(tree.node(node), position, engine.describe(settings).name),
      focus,
    },
    keep: (snapshot) => {
      if (isRestricted || !holder.tree.find(node)) return
      const tried = holder.tree
        .node(node)
        .children.flatMap((child) => moveOf(holder.tree.node(child), position)?.move ?? [])
      holder.tree = withAnalysis(
        holder.tree,
        node,
        position,
        snapshot,
        focus ? [focus.move, ...tried] : tried,
      )
    },
  }
}

/** Ends at the order's limit, or when `signal` is aborted, with the last snapshot. */
export async function analyse(
  search: Search,
  holder: TreeHolder,
  order: AnalysisOrder,
  signal?: AbortSignal,
  onSnapshot?: (snapshot: Snapshot) => Promise<void> | void,
): Promise<Snapshot> {
  const deadline = performance.now() + (order.seconds ?? Infinity) * 1000
  let visits = Math.min(order.visits ?? MAX_VISITS, MAX_VISITS)
  const { request, keep } = prepareSearch(search, holder, order)
  const ownershipVisits = Math.min(
    search.describe(order.settings).budgets.scoring,
    OWNERSHIP_VISITS,
  )
  await search.setPosition(request)

  for (let slice = FIRST_SLICE_MILLISECONDS; ; slice = SLICE_MILLISECONDS) {
    const milliseconds = Math.max(Math.min(slice, deadline - performance.now()), 1)
    const snapshot = await search.run(visits, milliseconds, signal)
    keep(snapshot)
    await onSnapshot?.(snapshot)
    // A slow network may end a slice with nothing new, and time alone must not end the search so.
    const lacksOwnership = order.needsOwnership === true && snapshot.ownership.length === 0
    if (lacksOwnership && snapshot.visits >= visits)
      visits = Math.min(snapshot.visits + ownershipVisits, MAX_VISITS)
    if (signal?.aborted || (snapshot.isFinal ?? snapshot.visits >= visits)) return snapshot
    if (performance.now() >= deadline && snapshot.candidates.length > 0 && !lacksOwnership)
      return snapshot
  }
}
