import { type BoardSize, isPoint } from '../go/coordinates'
import type { GameTree } from './game-tree'
import { declaredPlayer, moveOf } from './nodes'
import { readPoints } from './values'

/** More would be a problem's diagram, or a game that only one side's moves were taken from. */
const MOST_HANDICAP_MOVES = 25

/**
 * The black stones that stand alone on the board when White is first to move: set up, or where
 * `countsMoves`, played in a row.
 */
export function handicapShown(tree: GameTree, size: BoardSize, countsMoves: boolean): number {
  let stones = 0
  let nodes = 0
  let isWhitesTurn = false
  for (const node of tree.lineFrom()) {
    const { AB, AW, AE } = node.properties
    if (AW ?? AE) return 0
    if (++nodes > MOST_HANDICAP_MOVES + 2) return 0
    stones += readPoints(AB, size).length
    const played = moveOf(node, size)
    if (played?.color === 'W') return stones
    if (played && (!countsMoves || !isPoint(played.move))) return 0
    if (played) stones++
    isWhitesTurn = declaredPlayer(node) === 'W'
  }
  return isWhitesTurn ? stones : 0
}
