// Sorts the rollouts of a run into those that are compared with each other.
import type { GameTree, NodeId } from '../record/game-tree'
import { type Position, Replay } from '../record/replay'
import { type RolloutPolicy, policyKey, policySpelled } from '../trial/policy'
import type { TrialSeries } from '../trial/runner'
import { type Rollout, rolloutEntries } from './saved-rollouts'
import type { Step } from './stop-rules'
import type { Target } from './targets'

export type TrialsByDevice = Readonly<Record<'cpu' | 'cuda' | 'remote', number>>

export const NO_TRIALS: TrialsByDevice = { cpu: 0, cuda: 0, remote: 0 }

export interface Track {
  readonly series: TrialSeries
  rollout: Rollout
  text: string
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

export function heatsOf(tree: GameTree, targets: readonly Target[]): Heat[] {
  const heats = new Map<string, Heat>()
  for (const { node, move } of targets) {
    const replay = Replay.to(tree, node)
    const position = replay.position()
    for (const { rollout, text, lock } of rolloutEntries(tree.node(node), position)) {
      const policy = rollout && policySpelled(rollout.policy)
      if (lock || !policy || rollout.move !== move) continue
      const key = `${node} ${move === null} ${policyKey(rollout.policy)}`
      const heat = heats.get(key) ?? {
        node,
        moveNumber: replay.moveNumber,
        position,
        policy,
        tracks: [],
        step: undefined,
      }
      heats.set(key, heat)
      if (heat.tracks.some((track) => track.text === text)) continue
      const { seed, tally } = rollout
      heat.tracks.push({
        series: { position, move, policy, seed, firstIndex: tally.trials },
        rollout,
        text,
        trialsByDevice: NO_TRIALS,
        millisecondsPerTrial: undefined,
      })
    }
  }
  return [...heats.values()]
}
