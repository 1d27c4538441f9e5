// Says which rollouts are meant, and gives each its place in the record.
import { checkEngineCanPlay } from '../engine/engine'
import { UserError, required } from '../errors'
import type { Move } from '../go/coordinates'
import { type Rules, countsPlainArea } from '../go/rules'
import { message } from '../messages/message'
import { randomSeed } from '../random'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { type Position, REFUSALS, type Replay, replayer } from '../record/replay'
import { NEWEST_FORMAT, wasMisread } from '../results/fingerprint'
import {
  type Basis,
  ROLLOUTS,
  basisIn,
  fits,
  subjectKey,
  rolloutKey,
  usableRollouts,
} from '../results/rollouts'
import type { ResultKey } from '../results/shelf'
import { twinOf } from '../results/twins'
import {
  type RolloutPolicy,
  VERSIONS,
  policyKey,
  policySpelled,
  spellingOf,
  underRules,
} from '../trial/policy'
import { EMPTY_TALLY } from '../trial/tally'
import { moveName } from '../wording'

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

/** A saved rollout keeps its basis. A new one has format 1's only if it can't count by the rules. */
function basesAt(node: GameNode, position: Position): (target: Target) => Basis {
  const formats = new Map(
    usableRollouts(node, position).map((each) => [subjectKey(each), each.format]),
  )
  return ({ move, policy }) => {
    const knowsRules = policy.version > 1 || countsPlainArea(position.rules)
    const saved = formats.get(subjectKey({ move, policy: spellingOf(policy) }))
    return basisIn(saved ?? (knowsRules ? NEWEST_FORMAT : 1), position)
  }
}

/** Gives the keys of targets at one position. */
export function keysAt(node: GameNode, position: Position): (target: Target) => ResultKey {
  const basisOf = basesAt(node, position)
  return (target) =>
    rolloutKey({ ...basisOf(target), ...target, policy: spellingOf(target.policy) })
}

/** The version that counts by the rules, unless there are older rollouts to be compared with. */
function versionAt(node: GameNode, position: Position, policy: RolloutPolicy): RolloutPolicy {
  const saved = new Set(usableRollouts(node, position).map((each) => policyKey(each.policy)))
  const older = VERSIONS.filter((version) => version > 1 || !wasMisread(position))
    .map((version): RolloutPolicy => ({ ...policy, version }))
    .find((each) => saved.has(policyKey(spellingOf(each))))
  return older ?? underRules(policy, position.rules)
}

/** The subjects' rollouts under `policy`, whatever others they have. */
export function targetsUnder(
  tree: GameTree,
  subjects: readonly Subject[],
  policy: RolloutPolicy,
): Target[] {
  return [...byNode(tree, subjects)].flatMap(({ node, position, targets }) => {
    const fitting = versionAt(tree.node(node), position, policy)
    return targets.map(({ move }) => ({ node, move, policy: fitting }))
  })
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
  asked: RolloutPolicy,
): Target[] {
  return [...byNode(tree, subjects)].flatMap(({ node, position, targets }) => {
    const policy = versionAt(tree.node(node), position, asked)
    const wanted = policyKey(spellingOf(policy))
    const chosen = new Map<Move | null, Target>()
    for (const saved of targetsSavedAt(tree.node(node), position)) {
      if (!chosen.has(saved.move) || policyKey(spellingOf(saved.policy)) === wanted)
        chosen.set(saved.move, saved)
    }
    return targets.map(({ move }) => chosen.get(move) ?? { node, move, policy })
  })
}

/** What a rollout's games forbid, whatever the rules. */
export const PLAYOUT_LEGALITY = { allowsSuicide: false, ko: 'simple' } as const

export function checkMove(
  replay: Replay,
  move: Move,
  legality: Pick<Rules, 'allowsSuicide' | 'ko'> = PLAYOUT_LEGALITY,
): void {
  const refusal = replay.refusal(move, legality)
  if (refusal) {
    throw new UserError(
      message('rollout.illegal-move', {
        vertex: moveName(move, replay.info.size),
        refusal: REFUSALS[refusal],
      }),
    )
  }
}

const seedAt = (node: GameNode, position: Position): number | undefined =>
  usableRollouts(node, position)[0]?.seed

/**
 * Adds an empty rollout for each target that has none. Without a seed it takes that of the
 * position's others, so that they share their luck. Throws if a target can't be played.
 */
export function withRollouts(start: GameTree, all: readonly Target[], seed?: number): GameTree {
  let tree = start
  for (const { node, replay, position, targets } of byNode(start, all)) {
    checkEngineCanPlay(position)
    const saved = ROLLOUTS.finder(tree.node(node), position)
    const basisOf = basesAt(tree.node(node), position)
    const shared = {
      seed: seed ?? seedAt(tree.node(node), position) ?? randomSeed(),
      tally: EMPTY_TALLY,
    }
    for (const { move } of targets) if (move !== null) checkMove(replay, move)
    const fresh = targets.map((target) => ({
      ...shared,
      ...basisOf(target),
      move: target.move,
      policy: spellingOf(target.policy),
    }))
    tree = ROLLOUTS.withResults(
      tree,
      node,
      fresh.filter((each) => !saved(rolloutKey(each))),
    )
  }
  return tree
}

/**
 * Takes from another copy of the game the rollouts that are the beginning of what is asked: under the
 * policy and the seed that the targets would have, and with no more trials.
 */
export function withBeginnings(
  start: GameTree,
  earlier: GameTree,
  all: readonly Target[],
  asked: { readonly trials: number; readonly seed: number | undefined },
): GameTree {
  let tree = start
  for (const { node, position, targets } of byNode(start, all)) {
    const twin = twinOf(start, earlier, node)
    const saved = new Map(
      usableRollouts(start.node(node), position).map((each) => [subjectKey(each), each]),
    )
    const names = new Set(
      targets.map(({ move, policy }) => subjectKey({ move, policy: spellingOf(policy) })),
    )
    const offered = (twin ? ROLLOUTS.entries(twin, position) : [])
      .flatMap(({ result }) => result ?? [])
      .filter(
        (each) =>
          fits(each, position) && names.has(subjectKey(each)) && each.tally.trials <= asked.trials,
      )
      .filter(
        (each) =>
          each.format === NEWEST_FORMAT || !wasMisread(position) || saved.has(subjectKey(each)),
      )
      .sort((a, b) => a.tally.trials - b.tally.trials)
    const newSeed = asked.seed ?? seedAt(start.node(node), position) ?? offered.at(-1)?.seed
    const beginnings = offered.filter((each) => {
      const own = saved.get(subjectKey(each))
      if (!own) return each.seed === newSeed && each.tally.trials > 0
      return (
        each.seed === own.seed && each.format === own.format && each.tally.trials > own.tally.trials
      )
    })
    tree = ROLLOUTS.withResults(tree, node, beginnings)
  }
  return tree
}

/** Discards the targets' rollouts, so that they start again. */
export function withoutRollouts(start: GameTree, all: readonly Target[]): GameTree {
  let tree = start
  for (const { node, position, targets } of byNode(start, all)) {
    const saved = ROLLOUTS.finder(start.node(node), position)
    tree = ROLLOUTS.without(
      tree,
      node,
      targets.map(keysAt(start.node(node), position)).flatMap((key) => saved(key) ?? []),
    )
  }
  return tree
}
