import { Warnings } from '../formats/warnings'
import { boardSize } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import { replayer } from '../record/replay'
import { ANALYSES } from './analyses'
import { ROLLOUTS, describeLock, describeSubject, rolloutEntries } from './rollouts'

/** Replaying to each node has a price, and a list longer than this helps nobody. */
const MOST_NODES_REPLAYED = 2000

/** Tells of the saved results that are kept in a game but can't be built on. */
export function storedWarnings(tree: GameTree): string[] {
  const warnings = new Warnings()
  const size = boardSize(tree)
  const replayTo = replayer(tree)
  let replayed = 0
  for (const node of tree.walk()) {
    const isUnreadable = ANALYSES.entries(node, size).some(({ result }) => !result)
    if (!isUnreadable && !node.properties[ROLLOUTS.property]) continue
    if (++replayed > MOST_NODES_REPLAYED) break
    const replay = replayTo(node.id)
    const place = `After move ${replay.moveNumber}`
    if (isUnreadable)
      warnings.add(
        `${place}, a saved analysis is damaged or from a newer Yomi. It is kept as it is.`,
      )
    for (const { rollout, lock } of rolloutEntries(node, replay.position())) {
      const subject = rollout
        ? `the rollout of ${describeSubject(rollout.move, size)}`
        : 'a rollout'
      if (lock)
        warnings.add(
          `${place}, ${subject} is kept but can't be extended: ${describeLock(lock, rollout)}.`,
        )
    }
  }
  return warnings.list()
}
