// Searches one position of a record, and keeps the result there as it grows.
import { MAX_PLAYOUTS, type Search, type Snapshot, checkEngineCanPlay } from '../engine/engine'
import { type SearchSettings, engineName } from '../engine/settings'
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
  /** The share of the best move's visits that the record's next move must get. */
  readonly playedMoveShare?: number | undefined
}

/** Ends at the job's limit, or when `signal` is aborted, with the last snapshot. */
export async function analyse(
  search: Search,
  holder: TreeHolder,
  job: AnalysisJob,
  signal?: AbortSignal,
  onSnapshot?: (snapshot: Snapshot) => Promise<void> | void,
): Promise<Snapshot> {
  const { node, settings, firstMoves, seconds = Infinity } = job
  let { playouts = MAX_PLAYOUTS } = job
  const deadline = performance.now() + seconds * 1000
  const { tree } = holder
  const replay = Replay.to(tree, node)
  const position = replay.position()
  checkEngineCanPlay(position)

  const played = nextMove(tree, node, position)
  const share = job.playedMoveShare ?? PLAYED_MOVE_SHARE
  const isRestricted = Boolean(firstMoves?.length)
  await search.setPosition({
    history: replay.history(),
    komi: position.komi,
    settings,
    firstMoves,
    saved: isRestricted
      ? undefined
      : currentAnalysis(tree.node(node), position, engineName(settings)),
    focus: played === undefined ? undefined : { move: played, share },
  })

  for (let slice = FIRST_SLICE_MILLISECONDS; ; slice = SLICE_MILLISECONDS) {
    const milliseconds = Math.max(Math.min(slice, deadline - performance.now()), 1)
    const snapshot = await search.run(playouts, milliseconds, signal)
    if (!isRestricted && holder.tree.find(node)) {
      holder.tree = withAnalysis(
        holder.tree,
        node,
        position,
        snapshot,
        played === undefined ? [] : [played],
      )
    }
    await onSnapshot?.(snapshot)
    if (job.needsOwnership && snapshot.ownership.length === 0)
      playouts = Math.max(playouts, snapshot.playouts + OWNERSHIP_PLAYOUTS)
    if (signal?.aborted || snapshot.playouts >= playouts) return snapshot
    if (performance.now() >= deadline && snapshot.candidates.length > 0) return snapshot
  }
}
