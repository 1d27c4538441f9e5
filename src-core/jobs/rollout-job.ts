// Finds what is to be rolled out, gives it a place in the record, and runs it.
import type { Engine } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import { UserError } from '../errors'
import type { Move } from '../go/coordinates'
import { message } from '../messages/message'
import type { GameTree, NodeId, TreeHolder } from '../record/game-tree'
import type { Line } from '../record/line'
import { ROLLOUTS } from '../results/rollouts'
import type { RolloutChoice } from '../rollout/choice'
import { type Ranker, bestMoves, playedAndBest } from '../rollout/pick-moves'
import { type RolloutOutcome, type RolloutPlan, RolloutRun } from '../rollout/rollout-run'
import {
  type Target,
  savedTargets,
  targetsFor,
  targetsUnder,
  withBeginnings,
  withRollouts,
  withoutRollouts,
} from '../rollout/targets'
import type { RolloutPolicy } from '../trial/policy'
import type { Job } from './job'

export interface RolloutOrder extends Omit<RolloutPlan, 'targets'> {
  readonly line: Line
  readonly node: NodeId
  readonly choice: RolloutChoice
  /** For the search that ranks moves. */
  readonly settings: SearchSettings
  /** These are for new rollouts. A saved one keeps its own. */
  readonly policy: RolloutPolicy
  readonly seed: number | undefined
  /** Starts a rollout under `policy` also for a move that has one under another. */
  readonly isBeside?: boolean | undefined
  /** Discards what the chosen rollouts hold. */
  readonly restarts?: boolean | undefined
  /** Another copy of the game, whose rollouts are gone on from where they begin what is asked. */
  readonly earlier?: GameTree | undefined
  /** Before the first trial. */
  readonly onBegin?: (run: RolloutRun) => void
}

async function chooseTargets(
  ranker: Ranker,
  { node, choice, policy }: RolloutOrder,
): Promise<Target[]> {
  const { holder } = ranker
  const targetsAt = (moves: readonly (Move | null)[]): Target[] => {
    // The user may have deleted the node while its moves were being ranked.
    if (!holder.tree.find(node)) return []
    return targetsFor(
      holder.tree,
      moves.map((move) => ({ node, move })),
      policy,
    )
  }
  switch (choice.kind) {
    case 'moves':
      return targetsAt(choice.moves)
    case 'best':
      return targetsAt(await bestMoves(ranker, node, choice.count))
    case 'played':
      return targetsAt(await playedAndBest(ranker, node))
    case 'saved':
      return orRefuse([...savedTargets(holder.tree, [node]), ...targetsAt(choice.also ?? [])])
    case 'everything':
      return orRefuse(savedTargets(holder.tree, ROLLOUTS.nodesIn(holder.tree)))
  }
}

/** Each face has its own advice on how to start one. */
export class NothingToExtend extends UserError {
  constructor() {
    super(message('rollout.nothing-to-extend'))
  }
}

function orRefuse(targets: Target[]): Target[] {
  if (targets.length === 0) throw new NothingToExtend()
  return targets
}

export function rolloutJob(
  engine: Engine,
  holder: TreeHolder,
  order: RolloutOrder,
): Job<RolloutOutcome[]> {
  return async ({ signal, report }) => {
    const { line, node, settings, policy, seed, isBeside, restarts, earlier } = order
    if (!holder.tree.find(node)) return []
    const chosen = await chooseTargets({ engine, holder, line, settings, signal }, order)
    if (signal.aborted) return []
    const underPolicy = (tree: GameTree): Target[] => targetsUnder(tree, chosen, policy)
    const discarded = restarts ? (isBeside ? underPolicy(holder.tree) : chosen) : []
    const kept = withoutRollouts(holder.tree, discarded)
    const targets = isBeside || restarts ? underPolicy(kept) : chosen
    const begun = earlier && !restarts ? withBeginnings(kept, earlier, targets, order) : kept
    holder.tree = withRollouts(begun, targets, seed)

    const run = new RolloutRun(engine, holder, { ...order, targets })
    order.onBegin?.(run)
    report(run.progress())
    return run.run(signal, () => report(run.progress()))
  }
}
