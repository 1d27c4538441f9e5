import { compareMoves } from '../compare/comparison'
import { estimateOf } from '../compare/estimate'
import { type Contest, contestsAt, networkOpinionsAt } from '../compare/findings'
import type { Color } from '../go/coordinates'
import type { ContestView, RolloutsView } from '../ipc/view'
import type { GameNode } from '../record/game-tree'
import type { Position } from '../record/replay'
import { type Checked, unlocked } from '../results/locks'
import { type NetworkRollout, networkRolloutEntries, policyOf } from '../results/network-rollouts'
import { type Rollout, rolloutEntries, rolloutName } from '../results/rollouts'
import type { RolloutOutcome } from '../rollout/rollout-run'
import { estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'

/** More would add nothing to a plot, and there may be hundreds of trials. */
const MOST_PLOTTED = 32

function contestView(
  { network, rollouts }: Contest,
  entries: readonly Checked<NetworkRollout>[],
  mover: Color,
): ContestView {
  const rows = rollouts.map((rollout) => {
    const { move, seed, readings } = rollout
    const [best = rollout] = rollouts
    const trials = rollout === best ? 0 : Math.min(readings.length, best.readings.length)
    const step = Math.ceil(trials / MOST_PLOTTED)
    const history = readings.slice(0, trials).flatMap((_, index) => {
      const sofar = { ...rollout, readings: readings.slice(0, index + 1) }
      return (trials - 1 - index) % step === 0 ? (compareMoves(mover, sofar, best) ?? []) : []
    })
    const index = entries.findIndex((entry) => entry.rollout === rollout)
    return { index, move, seed, estimate: estimateOf(readings), history }
  })
  return { network, rows }
}

function playoutRows(
  node: GameNode,
  entries: readonly Checked<Rollout>[],
  outcomes: readonly RolloutOutcome[],
): RolloutsView['rows'] {
  const ended = new Map(outcomes.map((each) => [rolloutName(each.node, each.rollout), each]))
  return entries.map(({ rollout, lock }) => {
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
}

export function rolloutsView(
  node: GameNode,
  position: Position,
  outcomes: readonly RolloutOutcome[],
): RolloutsView {
  const played = rolloutEntries(node, position)
  const read = networkRolloutEntries(node, position)
  const opinions = played.length > 0 ? networkOpinionsAt(node, position) : []
  return {
    contests: contestsAt(node, position).map((each) => contestView(each, read, position.toPlay)),
    lockedComparisons: read.flatMap(({ rollout, lock }, index) =>
      lock ? { index, lock, of: rollout && { move: rollout.move, policy: policyOf(rollout) } } : [],
    ),
    rows: playoutRows(node, played, outcomes),
    verdicts: verdicts(unlocked(played), position, opinions),
  }
}
