// Finds what a run should roll out, and gives each target its context in the record.
import { checkEngineCanPlay } from '../engine/engine'
import { UserError } from '../errors'
import { type Move, formatVertex } from '../go/coordinates'
import { randomSeed } from '../random'
import type { GameTree, NodeId } from '../record/game-tree'
import { REFUSALS, Replay } from '../record/replay'
import { ROLLOUT_PROPERTY, fingerprint } from '../record/stored-entries'
import { type RolloutPolicy, spellingOf } from '../trial/policy'
import { EMPTY_TALLY } from '../trial/tally'
import {
  type Rollout,
  formatRollout,
  replaceRolloutEntry,
  rolloutEntries,
  usableRollouts,
} from './saved-rollouts'

export interface Target {
  readonly node: NodeId
  /** Null for the position itself. */
  readonly move: Move | null
}

/** What a new rollout starts with. A saved one keeps its own. */
export interface NewContext {
  readonly policy: RolloutPolicy
  /** By default that of the position's other rollouts, so that they share their luck. */
  readonly seed?: number | undefined
}

export function nodesWithRollouts(tree: GameTree): NodeId[] {
  const found: NodeId[] = []
  for (const node of tree.walk()) if (node.properties[ROLLOUT_PROPERTY]) found.push(node.id)
  return found
}

export function savedTargets(tree: GameTree, nodes: readonly NodeId[]): Target[] {
  return nodes.flatMap((node) =>
    usableRollouts(tree.node(node), Replay.to(tree, node).position()).map(({ move }) => ({
      node,
      move,
    })),
  )
}

function checkTarget(replay: Replay, move: Move | null): void {
  checkEngineCanPlay(replay.position())
  if (move === null) return
  const refusal = replay.refusal(move, { allowsSuicide: false, forbidsRepeats: false })
  if (refusal) {
    throw new UserError(
      `${formatVertex(move, replay.info.size)} can't be rolled out: ${REFUSALS[refusal]}.`,
    )
  }
}

/** Adds an empty rollout for each target that has none. Throws if a target can't be played. */
export function withContexts(
  start: GameTree,
  targets: readonly Target[],
  context: NewContext,
): GameTree {
  let tree = start
  for (const { node, move } of targets) {
    const replay = Replay.to(tree, node)
    checkTarget(replay, move)
    const position = replay.position()
    const neighbours = usableRollouts(tree.node(node), position)
    if (neighbours.some((rollout) => rollout.move === move)) continue
    const rollout: Rollout = {
      fingerprint: fingerprint(position),
      move,
      komi: position.komi,
      policy: spellingOf(context.policy),
      seed: context.seed ?? neighbours[0]?.seed ?? randomSeed(),
      tally: EMPTY_TALLY,
    }
    tree = replaceRolloutEntry(tree, node, undefined, formatRollout(rollout, position))
  }
  return tree
}

/** The stored text of the target's usable rollout. */
export function entryOf(tree: GameTree, { node, move }: Target): string | undefined {
  return rolloutEntries(tree.node(node), Replay.to(tree, node).position()).find(
    ({ rollout, lock }) => !lock && rollout?.move === move,
  )?.text
}

/** Discards the targets' rollouts, so that they start again. */
export function withoutRollouts(start: GameTree, targets: readonly Target[]): GameTree {
  return targets.reduce((tree, target) => {
    const text = entryOf(tree, target)
    return text === undefined ? tree : replaceRolloutEntry(tree, target.node, text, undefined)
  }, start)
}
