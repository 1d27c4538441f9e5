import { engineObjection } from '../engine/engine'
import type { Color, Move } from '../go/coordinates'
import type { GameTree, NodeId } from '../record/game-tree'
import type { Line } from '../record/line'
import { hasSetup, moveOf } from '../record/nodes'
import { type Position, Replay } from '../record/replay'

interface Stretch {
  readonly from?: number | undefined
  readonly to?: number | undefined
  readonly color?: Color | undefined
}

/** A move to review, and the position that it was played in. */
export interface Turn {
  readonly node: NodeId
  /** The node that holds the move. */
  readonly towards: NodeId
  readonly position: Position
  readonly played: Move
  readonly isInTurn: boolean
}

/** Illegal moves, and those in a position that no engine can play, are left out. */
export function turnsOf(
  tree: GameTree,
  line: Line,
  { from = 0, to = Infinity, color }: Stretch = {},
): Turn[] {
  const replay = new Replay(tree)
  const turns: Turn[] = []
  for (const node of line.nodesIn(tree)) {
    const move = moveOf(node, replay.info.size)
    const number = replay.moveNumber + 1
    if (move && node.parent !== undefined && !hasSetup(node) && number >= from && number <= to) {
      const isInTurn = move.color === replay.toPlay
      const position = replay.faceTowards(node).position()
      const isWanted = move.color === (color ?? move.color)
      if (isWanted && !replay.refusal(move.move) && !engineObjection(position))
        turns.push({ node: node.parent, towards: node.id, position, played: move.move, isInTurn })
    }
    replay.enter(node)
  }
  return turns
}
