import { Warnings } from '../formats/warnings'
import { type Message, message } from '../messages/message'
import { boardSize } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import { replayer } from '../record/replay'
import { ANALYSES } from './analyses'
import { wasMisread } from './fingerprint'
import { hasRollouts } from './merge-results'
import { networkRolloutEntries, policyOf } from './network-rollouts'
import { describeLock, describeSubject, rolloutEntries } from './rollouts'

/** Replaying to each node has a price, and a list longer than this helps nobody. */
const MOST_NODES_REPLAYED = 2000

/** Tells of the saved results that are kept in a game but can't be built on. */
export function storedWarnings(tree: GameTree): Message[] {
  const warnings = new Warnings()
  const size = boardSize(tree)
  const replayTo = replayer(tree)
  let replayed = 0
  for (const node of tree.walk()) {
    const isUnreadable = ANALYSES.entries(node, size).some(({ result }) => !result)
    if (!isUnreadable && !hasRollouts(node)) continue
    if (++replayed > MOST_NODES_REPLAYED) break
    const replay = replayTo(node.id)
    const { moveNumber } = replay
    if (isUnreadable) warnings.add(message('stored.unreadable-analysis', { moveNumber }))
    const position = replay.position()
    const played = rolloutEntries(node, position)
    for (const { rollout, lock } of played) {
      if (!lock && rollout?.format === 1 && wasMisread(position)) {
        const subject = describeSubject(rollout.move, size)
        warnings.add(message('stored.misread-komi', { moveNumber, subject, komi: rollout.komi }))
      }
    }
    const read = networkRolloutEntries(node, position).map(({ rollout, lock }) => ({
      rollout: rollout && { move: rollout.move, policy: policyOf(rollout) },
      lock,
    }))
    for (const { rollout, lock } of [...played, ...read]) {
      if (!lock) continue
      const reason = describeLock(lock, rollout)
      warnings.add(
        rollout
          ? message('stored.locked-rollout', {
              moveNumber,
              subject: describeSubject(rollout.move, size),
              reason,
            })
          : message('stored.unreadable-rollout', { moveNumber, reason }),
      )
    }
  }
  return warnings.list()
}
