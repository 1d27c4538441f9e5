import { hasUnreadableAnalysis } from '../analysis/saved-analysis'
import { Warnings } from '../formats/warnings'
import { describeSubject, rolloutEntries } from '../rollout/saved-rollouts'
import { boardSize } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import { Replay } from '../record/replay'
import { ANALYSIS_PROPERTY, ROLLOUT_PROPERTY } from '../record/stored-entries'

/** Replaying to each node has a price, and a list longer than this helps nobody. */
const MOST_NODES_REPLAYED = 2000

/** Tells of the saved results that are kept in a game but can't be built on. */
export function storedWarnings(tree: GameTree): string[] {
  const warnings = new Warnings()
  const size = boardSize(tree)
  let replayed = 0
  for (const node of tree.walk()) {
    const isUnreadable = node.properties[ANALYSIS_PROPERTY] && hasUnreadableAnalysis(node, size)
    if (!isUnreadable && !node.properties[ROLLOUT_PROPERTY]) continue
    if (++replayed > MOST_NODES_REPLAYED) break
    const replay = Replay.to(tree, node.id)
    const place = `After move ${replay.moveNumber}`
    if (isUnreadable)
      warnings.add(
        `${place}, a saved analysis is damaged or from a newer Yomi. It is kept as it is.`,
      )
    for (const { rollout, lock } of rolloutEntries(node, replay.position())) {
      const subject = rollout
        ? `the rollout of ${describeSubject(rollout.move, size)}`
        : 'a rollout'
      if (lock) warnings.add(`${place}, ${subject} is kept but can't be extended: ${lock}.`)
    }
  }
  return warnings.list()
}
