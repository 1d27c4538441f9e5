// Carries results over to another version of the same tree.
import { boardSize } from '../record/game-info'
import type { GameTree, NodeId } from '../record/game-tree'
import { RESULT_PROPERTIES } from './merge-results'
import { type Shelf, type Stored, isSameKey } from './shelf'

/** A rollout's entry that an edit threw away. */
export interface Discard extends Stored<unknown> {
  readonly node: NodeId
  readonly shelf: Shelf<unknown>
}

/** The discarded rollout, and whatever was started in its place, go back to how they were in `past`. */
function withDiscardAsIn(past: GameTree, tree: GameTree, discard: Discard): GameTree {
  const { node, shelf, text, key } = discard
  const now = shelf.entries(tree.node(node), boardSize(tree))
  const then = shelf.entries(past.node(node), boardSize(past))
  const isInBoth = (entry: Stored<unknown>): boolean =>
    [now, then].every((entries) => entries.some((each) => isSameKey(each.key, entry.key)))
  const isAffected = (entry: Stored<unknown>): boolean => {
    if (!key || !entry.key) return entry.text === text
    const isOfMove = entry.key.position === key.position && entry.key.move === key.move
    return isOfMove && (entry.key.by === key.by || !isInBoth(entry))
  }
  const entries = now.filter((entry) => !isAffected(entry))
  entries.splice(then.findIndex(isAffected), 0, ...then.filter(isAffected))
  return shelf.withEntries(tree, node, entries)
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
