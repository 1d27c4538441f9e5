import { Board, type Bookmark, type Fault } from '../go/board'
import { isPoint } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import { boardSize } from '../record/game-info'
import { type GameTree, type NodeId, ROOT } from '../record/game-tree'
import { applySetup, hasSetup, moveOf } from '../record/nodes'

export const FAULT_WARNINGS: Readonly<Record<Fault, Message>> = {
  ko: message('fault.ko'),
  suicide: message('fault.suicide'),
  occupied: message('fault.occupied'),
}

/** Plays through every variation once. */
export function* illegalMoves(tree: GameTree): Generator<[node: NodeId, fault: Fault]> {
  const board = new Board(boardSize(tree))
  const open: [NodeId, Bookmark][] = [[ROOT, board.bookmark()]]
  for (let next = open.pop(); next; next = open.pop()) {
    board.rewind(next[1])
    for (const node of tree.lineFrom(next[0])) {
      if (hasSetup(node)) applySetup(node, board)
      const played = moveOf(node, board.size)
      if (played && isPoint(played.move)) {
        const { fault } = board.play(played.color, played.move)
        if (fault) yield [node.id, fault]
      } else if (played) {
        board.pass()
      }
      if (node.children.length < 2) continue
      const here = board.bookmark()
      for (const child of node.children.slice(1).reverse()) open.push([child, here])
    }
  }
}
