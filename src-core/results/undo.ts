// Brings the results that one version of a game holds into another.
import { boardSize } from '../record/game-info'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { replayer } from '../record/replay'
import { ANALYSES, savedAnalyses, withAnalysis } from './analyses'
import { ROLLOUTS, type Rollout, rolloutKey, usableRollouts } from './rollouts'
import { type Stored, isSameKey } from './shelf'

/** What the engines add to a record, as opposed to what people do. */
export const RESULT_PROPERTIES = [ANALYSES.property, ROLLOUTS.property]

export const hasResults = ({ properties }: GameNode): boolean =>
  RESULT_PROPERTIES.some((name) => properties[name])

/** A rollout's entry that an edit threw away. */
export interface Discard extends Stored<Rollout> {
  readonly node: NodeId
}

/** The discarded rollout, and whatever was started in its place, go back to how they were in `past`. */
function withDiscardAsIn(past: GameTree, tree: GameTree, discard: Discard): GameTree {
  const { node, text, key } = discard
  const now = ROLLOUTS.entries(tree.node(node), boardSize(tree))
  const then = ROLLOUTS.entries(past.node(node), boardSize(past))
  const isInBoth = (entry: Stored<Rollout>): boolean =>
    [now, then].every((entries) => entries.some((each) => isSameKey(each.key, entry.key)))
  const isAffected = (entry: Stored<Rollout>): boolean => {
    if (!key || !entry.key) return entry.text === text
    const isOfMove = entry.key.position === key.position && entry.key.move === key.move
    return isOfMove && (entry.key.by === key.by || !isInBoth(entry))
  }
  const entries = now.filter((entry) => !isAffected(entry))
  entries.splice(then.findIndex(isAffected), 0, ...then.filter(isAffected))
  return ROLLOUTS.withEntries(tree, node, entries)
}

/** For undo and redo, which take back the user's edits and never the engines' work since. */
export function withResultsSince(
  past: GameTree,
  present: GameTree,
  discards: readonly Discard[] = [],
): GameTree {
  let tree = past
  for (const [before, { id, properties }] of present.changesSince(past)) {
    const changed = RESULT_PROPERTIES.filter((name) => properties[name] !== before.properties[name])
    if (changed.length > 0)
      tree = tree.withProperties(
        id,
        Object.fromEntries(changed.map((name) => [name, properties[name]])),
      )
  }
  return discards.reduce((undone, discard) => withDiscardAsIn(past, undone, discard), tree)
}

/** The nodes that stand in the same place in two copies of a game, in the order of the first. */
function* twins(ours: GameTree, theirs: GameTree): Generator<[GameNode, GameNode]> {
  const open: [GameNode, GameNode][] = [[ours.root, theirs.root]]
  for (let pair = open.pop(); pair; pair = open.pop()) {
    yield pair
    const [own, twin] = pair
    for (let i = Math.min(own.children.length, twin.children.length) - 1; i >= 0; i--)
      open.push([ours.node(own.children[i] as NodeId), theirs.node(twin.children[i] as NodeId)])
  }
}

/**
 * Takes the results that earlier work left in another copy of the game. Fingerprints keep out
 * whatever belongs to a different position.
 */
export function adoptResults(start: GameTree, earlier: GameTree): GameTree {
  const replayTo = replayer(start)
  let tree = start
  for (const [node, twin] of twins(start, earlier)) {
    if (!hasResults(twin)) continue
    const position = replayTo(node.id).position()
    for (const { analysis, isStale } of savedAnalyses(twin, position)) {
      const moves = analysis.candidates.map(({ move }) => move)
      if (!isStale) tree = withAnalysis(tree, node.id, position, analysis, moves)
    }
    for (const rollout of usableRollouts(twin, position)) {
      if (!ROLLOUTS.find(node, position, rolloutKey(rollout)))
        tree = ROLLOUTS.withResult(tree, node.id, rollout)
    }
  }
  return tree
}
