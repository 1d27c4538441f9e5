import type { RolloutsView } from '../ipc/view'
import type { GameNode } from '../record/game-tree'
import type { Position } from '../record/replay'
import { rolloutEntries, rolloutName } from '../results/rollouts'
import type { RolloutOutcome } from '../rollout/rollout-run'
import { estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'

export function rolloutsView(
  node: GameNode,
  position: Position,
  outcomes: readonly RolloutOutcome[],
): RolloutsView {
  const entries = rolloutEntries(node, position)
  const ended = new Map(outcomes.map((each) => [rolloutName(each.node, each.rollout), each]))
  const rows = entries.map(({ rollout, lock }) => {
    if (!rollout) return { figures: undefined, lock }
    const { move, policy, seed, tally, komi } = rollout
    const outcome = ended.get(rolloutName(node.id, rollout))
    const history = [...tally.checkpoints.filter(({ trials }) => trials < tally.trials), tally].map(
      (sums) => estimate(sums, komi),
    )
    return {
      figures: {
        move,
        policy,
        seed,
        estimate: estimate(tally, komi),
        history,
        ending: outcome?.rollout.tally.trials === tally.trials ? outcome.ending : undefined,
      },
      lock,
    }
  })
  const usable = entries.flatMap(({ rollout, lock }) => (rollout && !lock ? [rollout] : []))
  return { rows, verdicts: verdicts(usable, position) }
}
