// Sorts the rollouts of a run into those that are compared with each other.
import type { GameTree, NodeId } from '../record/game-tree'
import type { Position } from '../record/replay'
import { ROLLOUTS, type Rollout } from '../results/rollouts'
import type { RolloutPolicy } from '../trial/policy'
import type { TrialSeries } from '../trial/runner'
import type { Step } from './stop-rules'
import { type Target, byNode, keysAt } from './targets'

export type TrialsByDevice = Readonly<Record<'cpu' | 'cuda' | 'remote', number>>

export const NO_TRIALS: TrialsByDevice = { cpu: 0, cuda: 0, remote: 0 }

export interface Track {
  readonly series: TrialSeries
  /** As the record last had it. */
  rollout: Rollout
  trialsByDevice: TrialsByDevice
  millisecondsPerTrial: number | undefined
}

/** The tracks that stop rules compare with each other. */
export interface Heat {
  readonly node: NodeId
  readonly moveNumber: number
  readonly position: Position
  readonly policy: RolloutPolicy
  tracks: Track[]
  step: Step | undefined
}

export function heatsOf(tree: GameTree, all: readonly Target[]): Heat[] {
  const heats = new Map<string, Heat>()
  for (const { node, replay, position, targets } of byNode(tree, all)) {
    const keyOf = keysAt(tree.node(node), position)
    const saved = ROLLOUTS.finder(tree.node(node), position)
    const taken = new Set<Rollout>()
    for (const target of targets) {
      const key = keyOf(target)
      const rollout = saved(key)?.result
      if (!rollout || taken.has(rollout)) continue
      taken.add(rollout)
      const { move, policy } = target
      const name = `${node} ${move === null} ${key.by} ${rollout.komi}`
      const { moveNumber } = replay
      const heat = heats.get(name) ?? {
        node,
        moveNumber,
        position,
        policy,
        tracks: [],
        step: undefined,
      }
      heats.set(name, heat)
      const { komi, seed } = rollout
      heat.tracks.push({
        series: {
          position: { ...position, komi },
          move,
          policy,
          seed,
          firstIndex: rollout.tally.trials,
        },
        rollout,
        trialsByDevice: NO_TRIALS,
        millisecondsPerTrial: undefined,
      })
    }
  }
  return [...heats.values()]
}
