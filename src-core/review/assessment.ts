// Reads a line of a record as a story: how the game stood after each move, and what each move cost.
import type { Grade } from '../compare/grades'
import { BUILT_IN_FAMILY, describeEngine, outranks } from '../engine/descriptor'
import type { Analysis } from '../engine/engine'
import type { Move } from '../go/coordinates'
import type { Words } from '../messages/message'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { Line } from '../record/line'
import { type PlayedMove, hasSetup } from '../record/nodes'
import { Replay } from '../record/replay'
import { ANALYSES, isBy, currentAnalyses } from '../results/analyses'
import {
  NETWORK_ROLLOUTS,
  type NetworkRollout,
  usableNetworkRollouts,
} from '../results/network-rollouts'
import { foreignEvaluation } from './foreign-analysis'
import { type Judgement, judge } from './judgement'

export interface Standing {
  /** The engine, or the other program, that the figures come from. */
  readonly analyst: Words
  readonly blackWinRate: number
  readonly blackLead: number | undefined
}

/** Whose figures these are, by their names for people. */
export function analystsOf(moments: readonly { standing: Standing | undefined }[]): Words[] {
  const analysts = new Set(moments.flatMap(({ standing }) => standing?.analyst ?? []))
  return Array.from(analysts, (each) =>
    typeof each === 'string' ? describeEngine(each).shortName : each,
  )
}

export interface Moment {
  readonly node: NodeId
  readonly parent: NodeId | undefined
  readonly moveNumber: number
  readonly move: PlayedMove | undefined
  /** After the node's move. */
  readonly standing: Standing | undefined
  readonly judgement: Judgement | undefined
  /** Those of the search that the judgement rests on. */
  readonly visits: number
}

/** What a move cost, in brief. */
export interface Loss extends PlayedMove {
  /** The position that it was played in. */
  readonly before: NodeId
  readonly moveNumber: number
  readonly best: Move
  readonly points: number
  readonly grade: Grade | undefined
  /** From 0, if the same side is sure to win after either move, to 1 if the move decided who leads. */
  readonly openness: number
}

function opennessOf({ best, played }: Judgement): number {
  const [low, high] = [Math.min, Math.max].map((end) =>
    end(best.blackWinRate, played.blackWinRate),
  ) as [number, number]
  const nearestToEven = Math.min(Math.max(0.5, low), high)
  return 4 * nearestToEven * (1 - nearestToEven)
}

export function lossOf({ parent, moveNumber, move, judgement }: Moment): Loss | undefined {
  if (parent === undefined || !move || !judgement) return undefined
  const { best, pointsLost: points, grade } = judgement
  const openness = opennessOf(judgement)
  return { ...move, before: parent, moveNumber, best: best.move, points, grade, openness }
}

export const lossesOf = (moments: readonly Moment[]): Loss[] =>
  moments.flatMap((moment) => lossOf(moment) ?? [])

/** Spares a caller who assesses again and again the fingerprints. It must be dropped after an edit. */
export type AnalysisCache = WeakMap<GameNode, readonly Analysis[]>

/** Deepest first, for the side that moves in `next`. `replay` has just entered `node`. */
function analysesAt(
  node: GameNode,
  next: GameNode | undefined,
  replay: Replay,
  cache: AnalysisCache,
): readonly Analysis[] {
  if (!node.properties[ANALYSES.property]) return []
  const isInTurn = replay.toPlay === replay.faceTowards(next).toPlay
  const analyses =
    (isInTurn ? cache.get(node) : undefined) ?? currentAnalyses(node, replay.position())
  if (isInTurn) cache.set(node, analyses)
  return analyses
}

/** How many of the line's positions each family has analysed. Most first, and in a tie Yomi last. */
export function familiesOn(
  tree: GameTree,
  line: Line,
  cache: AnalysisCache = new WeakMap(),
): [family: string, positions: number][] {
  const replay = new Replay(tree)
  const counts = new Map<string, number>()
  const nodes = line.nodesIn(tree)
  for (const [i, node] of nodes.entries()) {
    replay.enter(node)
    const families = new Set(
      analysesAt(node, nodes[i + 1], replay, cache).map(
        ({ engine }) => describeEngine(engine).family,
      ),
    )
    for (const family of families) counts.set(family, (counts.get(family) ?? 0) + 1)
  }
  return [...counts].sort(
    (a, b) => b[1] - a[1] || Number(a[0] === BUILT_IN_FAMILY) - Number(b[0] === BUILT_IN_FAMILY),
  )
}

/**
 * The family that has analysed most of the line. One that has done half as much takes its place if
 * it is `preferred`, or else if it is a stronger model.
 */
export function leaderAmong(families: ReturnType<typeof familiesOn>, preferred?: string): string {
  const [leader = BUILT_IN_FAMILY, most = 0] = families[0] ?? []
  const contenders = families.flatMap(([family, count]) => (count >= most / 2 ? family : []))
  if (preferred !== undefined && contenders.includes(preferred)) return preferred
  return contenders.reduce((best, family) => (outranks(family, best) ? family : best), leader)
}

export const leadingFamily = (tree: GameTree, line: Line): string =>
  leaderAmong(familiesOn(tree, line))

/** A line is read by one family, since their figures don't add up. */
export function assessLine(
  tree: GameTree,
  line: Line,
  family: string,
  cache: AnalysisCache = new WeakMap(),
): Moment[] {
  const replay = new Replay(tree)
  const moments: Moment[] = []
  let before: Analysis | undefined
  let rollouts: readonly NetworkRollout[] = []
  const nodes = line.nodesIn(tree)
  for (const [i, node] of nodes.entries()) {
    replay.enter(node)
    const analysis = analysesAt(node, nodes[i + 1], replay, cache).find((each) =>
      isBy(each, family),
    )
    const { lastMove: move, moveNumber } = replay
    const judgement =
      before && move && !hasSetup(node)
        ? judge(before, move.color, move.move, replay.info.size, rollouts)
        : undefined
    const own = analysis?.candidates[0] ?? judgement?.played
    const engine = (analysis ?? before)?.engine ?? ''
    const standing = own
      ? { analyst: engine, blackWinRate: own.blackWinRate, blackLead: own.blackLead }
      : foreignEvaluation(node, replay.toPlay)
    const { id, parent } = node
    const visits = judgement ? (before?.visits ?? 0) : 0
    moments.push({ node: id, parent, moveNumber, move, standing, judgement, visits })
    before = analysis
    const hasRollouts = node.properties[NETWORK_ROLLOUTS.property] !== undefined
    rollouts = hasRollouts ? usableNetworkRollouts(node, replay.position()) : []
  }
  return moments
}
