import { savedAnalyses, withAnalysis } from '../analysis/saved-analysis'
import type { GameTree } from '../record/game-tree'
import { Replay } from '../record/replay'
import { ANALYSIS_PROPERTY, ROLLOUT_PROPERTY } from '../record/stored-entries'
import { usableRollouts } from '../rollout/saved-rollouts'

/**
 * Takes the results that an earlier review left along the main line of another copy of the game.
 * Fingerprints keep out whatever belongs to a different position.
 */
export function adoptResults(start: GameTree, earlier: GameTree): GameTree {
  const replay = new Replay(start)
  const theirs = [...earlier.lineFrom()]
  let tree = start
  for (const [depth, node] of [...start.lineFrom()].entries()) {
    replay.enter(node)
    const twin = theirs[depth]
    if (!twin?.properties[ANALYSIS_PROPERTY] && !twin?.properties[ROLLOUT_PROPERTY]) continue
    const position = replay.position()
    for (const { analysis, isStale } of savedAnalyses(twin, position)) {
      const moves = analysis.candidates.map(({ move }) => move)
      if (!isStale) tree = withAnalysis(tree, node.id, position, analysis, moves)
    }
    if (!node.properties[ROLLOUT_PROPERTY] && usableRollouts(twin, position).length > 0) {
      tree = tree.withProperties(node.id, { [ROLLOUT_PROPERTY]: twin.properties[ROLLOUT_PROPERTY] })
    }
  }
  return tree
}
