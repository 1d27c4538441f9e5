// A count as a record holds it: TB and TW on the node, and RE for the game.
import type { Stones } from '../go/board'
import type { Point } from '../go/coordinates'
import { withHeader } from '../record/edits'
import { gameInfo } from '../record/game-info'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { moveValue, readPoints, textValue } from '../record/values'
import type { Agreement, Count } from './count'

/** "B+3.5", "W+1" or "0", as both GTP and SGF write a score. */
export function formatScore(blackLead: number): string {
  return blackLead === 0 ? '0' : `${blackLead > 0 ? 'B' : 'W'}+${Math.abs(blackLead)}`
}

/** Black's lead, if the result is a margin or a draw. */
export function marginIn(result: string): number | undefined {
  if (/^(0|draw|jigo)$/i.test(result.trim())) return 0
  const [, winner, points] = /^\s*([BW])\s*\+\s*(\d+(?:[.,]\d+)?)\s*$/i.exec(result) ?? []
  if (!winner || !points) return undefined
  return Number(points.replace(',', '.')) * (winner.toUpperCase() === 'B' ? 1 : -1)
}

/** A stone in the enemy's marked territory is dead. Some programs mark living stones as well. */
export function markedAgreement({ properties }: GameNode, position: Stones): Agreement | undefined {
  const [black, white] = [new Set(position.black), new Set(position.white)]
  const marked = (values: GameNode['properties'][string], own: Set<Point>): Point[] =>
    [...new Set(readPoints(values, position))].filter((point) => !own.has(point))
  const territory = { B: marked(properties.TB, black), W: marked(properties.TW, white) }
  if (territory.B.length + territory.W.length === 0) return undefined
  const dead = [
    ...territory.B.filter((point) => white.has(point)),
    ...territory.W.filter((point) => black.has(point)),
  ]
  return { dead, territory }
}

/** RE is the whole game's, so only the end of the main line has a say in it. */
export const decidesGame = (tree: GameTree, id: NodeId): boolean => Line.main(tree).end === id

export function withCount(start: GameTree, id: NodeId, count: Count): GameTree {
  const marks = { TB: count.territory.B.map(moveValue), TW: count.territory.W.map(moveValue) }
  const tree = start.withProperties(id, marks)
  if (!decidesGame(tree, id)) return tree
  return withHeader(tree, 'RE', textValue(formatScore(count.blackLead)))
}

export function holdsCount(tree: GameTree, id: NodeId, position: Stones, count: Count): boolean {
  const marked = markedAgreement(tree.node(id), position)?.territory ?? { B: [], W: [] }
  const isMarked = (['B', 'W'] as const).every(
    (color) => marked[color].toSorted().join() === count.territory[color].toSorted().join(),
  )
  return isMarked && (!decidesGame(tree, id) || marginIn(gameInfo(tree).result) === count.blackLead)
}
