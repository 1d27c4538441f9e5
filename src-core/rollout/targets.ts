// Says which rollouts are meant, and gives each its place in the record.
import { checkEngineCanPlay } from '../engine/engine'
import { UserError, required } from '../errors'
import { type Move, formatVertex } from '../go/coordinates'
import { message } from '../messages/message'
import { randomSeed } from '../random'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { type Position, REFUSALS, type Replay, replayer } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import { ROLLOUTS, rolloutKey, usableRollouts } from '../results/rollouts'
import type { ResultKey } from '../results/shelf'
import { type RolloutPolicy, policyKey, policySpelled, spellingOf } from '../trial/policy'
import { EMPTY_TALLY } from '../trial/tally'

export interface Subject {
  readonly node: NodeId
  /** Null for the position itself. */
  readonly move: Move | null
}

/** One rollout, which the record may not hold yet. */
export interface Target extends Subject {
  readonly policy: RolloutPolicy
}

/** The targets at one node, and what they all need to know of it. */
export interface TargetsAt<Each extends Subject = Target> {
  readonly node: NodeId
  /** Good until the next group is asked for. */
  readonly replay: Replay
  readonly position: Position
  readonly targets: readonly Each[]
}

export function* byNode<Each extends Subject>(
  tree: GameTree,
  all: readonly Each[],
): Generator<TargetsAt<Each>> {
  const groups = new Map<NodeId, Each[]>()
  for (const target of all) {
    const group = groups.get(target.node) ?? []
    groups.set(target.node, group)
    group.push(target)
  }
  const replayTo = replayer(tree)
  for (const [node, targets] of groups) {
    const replay = replayTo(node)
    yield { node, replay, position: replay.position(), targets }
  }
}

/** Gives the keys of targets at one position. */
export function keysAt(position: Position): (target: Target) => ResultKey {
  const place = { fingerprint: fingerprint(position), komi: position.komi }
  return ({ move, policy }) => rolloutKey({ ...place, move, policy: spellingOf(policy) })
}

export function nodesWithRollouts(tree: GameTree): NodeId[] {
  const found: NodeId[] = []
  for (const node of tree.walk()) if (node.properties[ROLLOUTS.property]) found.push(node.id)
  return found
}

function targetsSavedAt(node: GameNode, position: Position): Target[] {
  return usableRollouts(node, position).map(({ move, policy }) => ({
    node: node.id,
    move,
    policy: required(policySpelled(policy), 'The policy of a usable rollout'),
  }))
}

export function savedTargets(tree: GameTree, nodes: readonly NodeId[]): Target[] {
  const replayTo = replayer(tree)
  return nodes.flatMap((node) => targetsSavedAt(tree.node(node), replayTo(node).position()))
}

/** A move's rollout under `policy`, unless all that it has are under others: then the first of those. */
export function targetsFor(
  tree: GameTree,
  subjects: readonly Subject[],
  policy: RolloutPolicy,
): Target[] {
  const wanted = policyKey(spellingOf(policy))
  return [...byNode(tree, subjects)].flatMap(({ node, position, targets }) => {
    const saved = targetsSavedAt(tree.node(node), position)
    return targets.map(({ move }) => {
      const own = saved.filter((each) => each.move === move)
      const exact = own.find((each) => policyKey(spellingOf(each.policy)) === wanted)
      return exact ?? own[0] ?? { node, move, policy }
    })
  })
}

function checkMove(replay: Replay, move: Move): void {
  const refusal = replay.refusal(move, { allowsSuicide: false, forbidsRepeats: false })
  if (refusal) {
    throw new UserError(
      message('rollout.illegal-move', {
        vertex: formatVertex(move, replay.info.size),
        refusal: REFUSALS[refusal],
      }),
    )
  }
}

/**
 * Adds an empty rollout for each target that has none. Without a seed it takes that of the
 * position's others, so that they share their luck. Throws if a target can't be played.
 */
export function withRollouts(start: GameTree, all: readonly Target[], seed?: number): GameTree {
  let tree = start
  for (const { node, replay, position, targets } of byNode(start, all)) {
    checkEngineCanPlay(position)
    const shared = {
      fingerprint: fingerprint(position),
      komi: position.komi,
      seed: seed ?? usableRollouts(tree.node(node), position)[0]?.seed ?? randomSeed(),
      tally: EMPTY_TALLY,
    }
    for (const { move, policy } of targets) {
      if (move !== null) checkMove(replay, move)
      const rollout = { ...shared, move, policy: spellingOf(policy) }
      if (!ROLLOUTS.find(tree.node(node), position, rolloutKey(rollout)))
        tree = ROLLOUTS.withResult(tree, node, rollout)
    }
  }
  return tree
}

/** Discards the targets' rollouts, so that they start again. */
export function withoutRollouts(start: GameTree, all: readonly Target[]): GameTree {
  let tree = start
  for (const { node, position, targets } of byNode(start, all)) {
    for (const key of targets.map(keysAt(position))) {
      const saved = ROLLOUTS.find(start.node(node), position, key)
      if (saved) tree = ROLLOUTS.withoutEntry(tree, node, saved.text)
    }
  }
  return tree
}
