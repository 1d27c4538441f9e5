// Finds the problem in a position, as a reader of a book does: which group, and whose move.
import { engineObjection } from '../engine/engine'
import { Board } from '../go/board'
import { type Color, type Point, allPoints, isPoint, neighbours } from '../go/coordinates'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { commentOf, declaredPlayer, hasSetup, moverOf } from '../record/nodes'
import { type Position, Replay } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import { PROBLEMS } from '../results/problems'
import { groupAt } from './group'
import { solverObjection } from './limits'
import { type Problem, poseProblem, withFirst } from './problem'
import { distances } from './region'
import { colorOf, isInTheOpen } from './room'

/** A group with more points than this nearer to it than to any other is on the outside. */
const MOST_GROUND = 20
/** Past this, a larger group is no likelier to be in trouble. */
const MOST_STONES_COUNTED = 16
const DEMERITS = { pointOfGround: 0.3, beingInTheOpen: 20, stepFromLastMove: 3 }
/** A record that goes on for longer is a game from a set position. */
const LONGEST_ANSWER = 60

const WHITE_TO_PLAY = /\bwhite(['’]s)? (to|first|turn|plays)\b|白先|白番|백선/i

function groupsOn(board: Board): Point[][][] {
  const grouped = new Set<Point>()
  return allPoints(board.size).flatMap((stone) => {
    if (!board.at(stone) || grouped.has(stone)) return []
    const chains = groupAt(board, stone)
    for (const each of chains.flat()) grouped.add(each)
    return [chains]
  })
}

/** How many empty points are nearer to the group than to any other stone. */
function groundOf(board: Board, group: readonly Point[]): number {
  const own = new Set(group)
  const stones = allPoints(board.size).filter((point) => board.at(point))
  const isEnemy = (stone: Point): boolean => board.at(stone) !== colorOf(board, group)
  const reached = new Set([...stones.filter(isEnemy), ...stones])
  for (const point of reached)
    for (const next of neighbours(point, board.size)) {
      if (own.has(point) && !reached.has(next)) own.add(next)
      reached.add(next)
    }
  return own.size - group.length
}

/** The largest group that is shut in; in a game, one near the last move. */
function likeliestProblem(position: Position, lastMove: Point | undefined): Problem | undefined {
  const board = Board.withStones(position)
  const steps = distances(board, lastMove === undefined ? [] : [lastMove], () => 1)
  const meritOf = (group: Point[]): number =>
    Math.min(group.length, MOST_STONES_COUNTED) -
    DEMERITS.pointOfGround * Math.max(groundOf(board, group) - MOST_GROUND, 0) -
    DEMERITS.beingInTheOpen * Number(isInTheOpen(board, group)) -
    DEMERITS.stepFromLastMove * Math.min(...group.map((stone) => steps.get(stone) ?? 0))
  const ranked = groupsOn(board)
    .map((chains) => ({ chains, merit: meritOf(chains.flat()) }))
    .sort((a, b) => b.merit - a.merit)
  for (const { chains } of ranked) {
    const targets = chains.flatMap((chain) => chain.slice(0, 1))
    const problem = poseProblem('life', position, targets)
    if (!solverObjection(problem)) return problem
  }
  return undefined
}

/** Many diagrams say whose move it is only in words. */
function turnInWords(node: GameNode): Color | undefined {
  const isSilent = !moverOf(node) && !declaredPlayer(node) && node.children.length === 0
  return isSilent && WHITE_TO_PLAY.test(commentOf(node)) ? 'W' : undefined
}

/** Nothing if no group is shut in. */
export function findProblem(tree: GameTree, id: NodeId): Problem | undefined {
  const replay = Replay.to(tree, id)
  const position = replay.position()
  if (engineObjection(position)) return undefined
  const last = replay.lastMove?.move
  const problem = likeliestProblem(position, isPoint(last) ? last : undefined)
  return problem && withFirst(problem, turnInWords(tree.node(id)) ?? position.toPlay)
}

/** Where a record poses a problem: one that the solver has saved, or else a diagram as books have. */
export function problemNode(tree: GameTree): NodeId | undefined {
  const saved = [...tree.walk()].find(({ properties }) => properties[PROBLEMS.property])
  if (saved) return saved.id
  const line = Line.main(tree)
  const start = line.nodeAfter(tree, 0)
  const setUps = tree.pathTo(start).filter(hasSetup)
  const isDiagram = (['AB', 'AW'] as const).every((name) =>
    setUps.some(({ properties }) => properties[name]),
  )
  return isDiagram && line.movesIn(tree) <= LONGEST_ANSWER ? start : undefined
}

/** What the drills know a record's problem by. It is quick, as it doesn't look for the group. */
export function problemKey(tree: GameTree): string | undefined {
  const node = problemNode(tree)
  return node === undefined ? undefined : fingerprint(Replay.to(tree, node).position(), 2)
}
