// Finds the moves to compare, gives them a place in the record, and has a network read them.
import { type Budget, CompareRun, type Extended } from '../compare/compare-run'
import { type Entry, enter } from '../compare/entrants'
import type { Compute } from '../compute'
import type { Engine } from '../engine/engine'
import type { Model } from '../engine/model'
import { searchSettings } from '../engine/settings'
import { UserError } from '../errors'
import type { Move } from '../go/coordinates'
import { message } from '../messages/message'
import type { GameTree, NodeId, TreeHolder } from '../record/game-tree'
import type { Line } from '../record/line'
import { type Position, Replay, replayer } from '../record/replay'
import { currentAnalysis } from '../results/analyses'
import { NETWORK_ROLLOUTS, usableNetworkRollouts } from '../results/network-rollouts'
import type { RolloutChoice } from '../rollout/choice'
import { type Ranker, bestMoves, playedMove } from '../rollout/pick-moves'
import { type Job, inParts } from './job'

export interface CompareOrder
  extends Compute, Pick<Entry, 'node' | 'seed' | 'restarts' | 'earlier'> {
  readonly line: Line
  readonly choice: RolloutChoice
  /** Without one, the embedded network. */
  readonly model: Model | undefined
  /** Another engine whose best moves are taken, where it has analysed the position. */
  readonly analyst?: string | undefined
  /** For each position. */
  readonly budget: Budget
}

export interface CompareOutcome {
  readonly node: NodeId
  readonly moveNumber: number
  readonly position: Position
  /** The first is the one that the others are set against. */
  readonly moves: readonly Extended[]
}

type Question = readonly [node: NodeId, moves: readonly Move[]]

function savedQuestions(tree: GameTree, network: string): Question[] {
  const replayTo = replayer(tree)
  return NETWORK_ROLLOUTS.nodesIn(tree).flatMap((node): Question[] => {
    const saved = usableNetworkRollouts(tree.node(node), replayTo(node).position(), network)
    return saved.length > 0 ? [[node, saved.map(({ move }) => move)]] : []
  })
}

/** The network's own, or else those that other networks have been asked about. */
function savedMoves(tree: GameTree, id: NodeId, network: string): Move[] {
  const [node, position] = [tree.node(id), Replay.to(tree, id).position()]
  const own = usableNetworkRollouts(node, position, network)
  return (own.length > 0 ? own : usableNetworkRollouts(node, position)).map(({ move }) => move)
}

async function chooseQuestions(
  ranker: Ranker,
  { node, choice, analyst }: CompareOrder,
): Promise<Question[]> {
  const { name, budgets } = ranker.engine.describe(ranker.settings)
  const { tree } = ranker.holder
  const theirs =
    analyst === undefined
      ? undefined
      : currentAnalysis(tree.node(node), Replay.to(tree, node).position(), analyst)
  const best = async (count: number): Promise<Move[]> =>
    theirs && theirs.candidates.length >= count
      ? theirs.candidates.slice(0, count).map(({ move }) => move)
      : bestMoves(ranker, node, count, budgets.rival)
  // A move by itself is set against the best, or against the second best if it is the best.
  const withRival = async (asked: readonly Move[]): Promise<Question[]> => {
    const [first, ...others] = new Set(asked)
    if (first === undefined) throw new UserError(message('compare.nothing-to-extend'))
    if (others.length > 0) return [[node, [first, ...others]]]
    const ranked = await best(2)
    return [[node, ranked[0] === first ? ranked : [...ranked.slice(0, 1), first]]]
  }
  switch (choice.kind) {
    case 'moves':
      return withRival(choice.moves.flatMap((move) => move ?? []))
    case 'best':
      return [[node, await best(choice.count)]]
    case 'played':
      return withRival([playedMove(ranker, node)])
    case 'saved':
      return withRival([
        ...savedMoves(tree, node, name),
        ...(choice.also?.flatMap((move) => move ?? []) ?? []),
      ])
    case 'everything': {
      const questions = savedQuestions(tree, name)
      if (questions.length === 0) throw new UserError(message('compare.nothing-to-extend'))
      return questions
    }
  }
}

export function compareJob(
  engine: Engine,
  holder: TreeHolder,
  order: CompareOrder,
): Job<CompareOutcome[]> {
  return async (context) => {
    const { line, model, budget, threads, device } = order
    if (!holder.tree.find(order.node)) return []
    const settings = searchSettings({ threads, device }, model)
    const network = engine.describe(settings).name
    const ranker = { engine, holder, line, settings, signal: context.signal }
    const questions = await chooseQuestions(ranker, order)
    const partAt = inParts(context, questions.length)
    const outcomes: CompareOutcome[] = []
    for (const [index, [node, moves]] of questions.entries()) {
      // The user may have deleted the node since.
      if (context.signal.aborted || !holder.tree.find(node)) continue
      const { tree, position, rollouts } = enter(holder.tree, {
        ...order,
        ...budget,
        node,
        moves,
        network,
      })
      holder.tree = tree
      const { signal, report } = partAt(index)
      const run = new CompareRun(engine, holder, {
        node,
        position,
        rollouts,
        budget,
        threads,
        device,
      })
      const { moveNumber } = Replay.to(tree, node)
      outcomes.push({ node, moveNumber, position, moves: await run.run(signal, report) })
    }
    return outcomes
  }
}
