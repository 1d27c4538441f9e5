// All that a position's rollouts say, with the networks' word set above the playouts'.
import { describeEngine } from '../engine/descriptor'
import { leadFor } from '../engine/engine'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { Line } from '../record/line'
import { type Position, replayer } from '../record/replay'
import { currentAnalyses } from '../results/analyses'
import {
  NETWORK_ROLLOUTS,
  type NetworkRollout,
  usableNetworkRollouts,
} from '../results/network-rollouts'
import type { NetworkOpinion } from '../rollout/verdict'
import { type Comparison, FEWEST_READINGS, againstFirst, compareMoves, ranked } from './comparison'
import { estimateOf } from './estimate'

/** The moves that one network has been asked about at a position. */
export interface Contest {
  readonly network: string
  /** The best first. */
  readonly rollouts: readonly NetworkRollout[]
  /** Of the others against the best. */
  readonly comparisons: readonly Comparison[]
}

/** The strongest network's first. */
export function contestsAt(node: GameNode, position: Position): Contest[] {
  const usable = usableNetworkRollouts(node, position)
  return [...new Set(usable.map(({ network }) => network))]
    .sort((a, b) => describeEngine(b).strength - describeEngine(a).strength)
    .map((network) => {
      const own = usable.filter((each) => each.network === network)
      const rollouts = ranked(position.toPlay, own)
      return { network, rollouts, comparisons: againstFirst(position.toPlay, rollouts) }
    })
}

/** The one that an export tells of: the strongest network's that has a verdict. */
export const leadingContest = (node: GameNode, position: Position): Contest | undefined =>
  contestsAt(node, position).find(({ comparisons }) => comparisons.length > 0)

/** The comparisons, and then the searches by a network: the most to be trusted first. */
export function networkOpinionsAt(node: GameNode, position: Position): NetworkOpinion[] {
  const compared = contestsAt(node, position).map(({ network, rollouts }) => ({
    engine: network,
    candidates: rollouts
      .filter(({ readings }) => readings.length >= FEWEST_READINGS)
      .map(({ move, readings }) => ({ move, ...estimateOf(readings) })),
  }))
  const searched = currentAnalyses(node, position).filter(
    ({ engine }) => describeEngine(engine).kind !== 'playouts',
  )
  return [...compared, ...searched].map(({ engine, candidates }) => ({
    network: describeEngine(engine).shortName,
    leads: new Map(
      candidates.map(({ move, blackLead }) => [move, leadFor(position.toPlay, blackLead)]),
    ),
  }))
}

export interface PlacedComparison {
  readonly node: NodeId
  /** Of the position, which is the one before the move. */
  readonly moveNumber: number
  readonly position: Position
  readonly comparison: Comparison
}

/** Each of the line's moves that has been compared, against the best of its rivals. */
export function comparisonsOn(tree: GameTree, line: Line): PlacedComparison[] {
  const replayTo = replayer(tree)
  return line.nodesIn(tree).flatMap((node) => {
    if (!node.properties[NETWORK_ROLLOUTS.property]) return []
    const replay = replayTo(node.id)
    const position = replay.position()
    const rollouts = leadingContest(node, position)?.rollouts ?? []
    const played = rollouts.find(({ move }) => move === line.moveAfter(tree, node.id))
    const rival = rollouts.find((each) => each !== played)
    const comparison = played && rival && compareMoves(position.toPlay, played, rival)
    return comparison ? { node: node.id, moveNumber: replay.moveNumber, position, comparison } : []
  })
}
