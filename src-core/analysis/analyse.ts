// Searches one position of a record, and keeps the result there as it grows.
import {
  MAX_NETWORK_VISITS,
  MAX_PLAYOUTS,
  type Named,
  type Search,
  type SearchRequest,
  type Snapshot,
  checkEngineCanPlay,
} from '../engine/engine'
import { type SearchSettings, isNetworkEngine } from '../engine/settings'
import type { Move } from '../go/coordinates'
import type { NodeId, TreeHolder } from '../record/game-tree'
import { nextMove } from '../record/nodes'
import { Replay } from '../record/replay'
import { currentAnalysis, withAnalysis } from './saved-analysis'

/** About ten snapshots a second, and a quick first one. */
const FIRST_SLICE_MILLISECONDS = 25
const SLICE_MILLISECONDS = 100

/** Enough to give the played move a figure, without slowing the search for the best. */
const PLAYED_MOVE_SHARE = 0.05

const OWNERSHIP_PLAYOUTS = 256

export interface AnalysisJob {
  readonly node: NodeId
  readonly settings: SearchSettings
  /** A total, counting the visits that the record holds already. */
  readonly playouts?: number | undefined
  readonly seconds?: number | undefined
  /** A restricted search says little of the position as a whole, so it is not saved. */
  readonly firstMoves?: readonly Move[] | undefined
  /** Ownership isn't saved or inherited, so it needs fresh playouts even if the total is reached. */
  readonly needsOwnership?: boolean | undefined
  /** The move that must get a hearing. By default the record's next, with a small share. */
  readonly played?: SearchRequest['focus']
}

export interface PreparedSearch {
  readonly request: SearchRequest
  /** Writes a snapshot into the record, if its node is still there. */
  readonly keep: (snapshot: Snapshot) => void
}

export function mostPlayouts(engine: string): number {
  return isNetworkEngine(engine) ? MAX_NETWORK_VISITS : MAX_PLAYOUTS
}

/** Throws a UserError if the engine can't play the job's position. */
export function prepareSearch(engine: Named, holder: TreeHolder, job: AnalysisJob): PreparedSearch {
  const { node, settings, firstMoves } = job
  const { tree } = holder
  const replay = Replay.to(tree, node)
  const position = replay.position()
  checkEngineCanPlay(position)
  const next = nextMove(tree, node, position)
  const focus =
    job.played ?? (next === undefined ? undefined : { move: next, share: PLAYED_MOVE_SHARE })
  const isRestricted = Boolean(firstMoves?.length)
  return {
    request: {
      history: replay.history(),
      komi: position.komi,
      ruleset: replay.info.ruleset,
      settings,
      firstMoves,
      saved: isRestricted
        ? undefined
        : currentAnalysis(tree.node(node), position, engine.nameFor(settings)),
      focus,
    },
    keep: (snapshot) => {
      if (isRestricted || !holder.tree.find(node)) return
      holder.tree = withAnalysis(holder.tree, node, position, snapshot, focus ? [focus.move] : [])
    },
  }
}

/** Ends at the job's limit, or when `signal` is aborted, with the last snapshot. */
export async function analyse(
  search: Search,
  holder: TreeHolder,
  job: AnalysisJob,
  signal?: AbortSignal,
  onSnapshot?: (snapshot: Snapshot) => Promise<void> | void,
): Promise<Snapshot> {
  const deadline = performance.now() + (job.seconds ?? Infinity) * 1000
  const most = mostPlayouts(search.nameFor(job.settings))
  let playouts = Math.min(job.playouts ?? most, most)
  const { request, keep } = prepareSearch(search, holder, job)
  await search.setPosition(request)

  for (let slice = FIRST_SLICE_MILLISECONDS; ; slice = SLICE_MILLISECONDS) {
    const milliseconds = Math.max(Math.min(slice, deadline - performance.now()), 1)
    const snapshot = await search.run(playouts, milliseconds, signal)
    keep(snapshot)
    await onSnapshot?.(snapshot)
    if (job.needsOwnership && snapshot.ownership.length === 0) {
      playouts = Math.min(Math.max(playouts, snapshot.playouts + OWNERSHIP_PLAYOUTS), most)
    }
    if (signal?.aborted || (snapshot.isFinal ?? snapshot.playouts >= playouts)) return snapshot
    if (performance.now() >= deadline && snapshot.candidates.length > 0) return snapshot
  }
}
