// One way through a game, from its start to an end. It holds ids, so it stays good as results are added.
import { UserError } from '../errors'
import type { Move } from '../go/coordinates'
import { message } from '../messages/message'
import { boardSize } from './game-info'
import { type GameNode, type GameTree, type NodeId, ROOT } from './game-tree'
import { hasSetup, moveOf, moverOf } from './nodes'

/** Which child a line goes on with. */
export type Turning = (node: GameNode) => NodeId | undefined

const ownContinuation: Turning = ({ children }) => children[0]

export class Line {
  private constructor(readonly ids: readonly NodeId[]) {}

  static main(tree: GameTree): Line {
    return Line.through(tree, ROOT)
  }

  /** Below `id` it goes on as the record does, unless `turning` says otherwise. */
  static through(tree: GameTree, id: NodeId, turning: Turning = ownContinuation): Line {
    const ids = tree.pathTo(id).map((node) => node.id)
    for (let next = turning(tree.node(id)); next !== undefined; next = turning(tree.node(next)))
      ids.push(next)
    return new Line(ids)
  }

  /** The last node of the main line on the way to `id`, which is `id` itself if that is on it. */
  static forkOf(tree: GameTree, id: NodeId): NodeId {
    const departure = tree
      .pathTo(id)
      .find((node) => node.parent !== undefined && tree.node(node.parent).children[0] !== node.id)
    return departure?.parent ?? id
  }

  get end(): NodeId {
    return this.ids.at(-1) ?? ROOT
  }

  /** As many of its nodes as `tree` still has. */
  nodesIn(tree: GameTree): GameNode[] {
    return this.ids.flatMap((id) => tree.find(id) ?? [])
  }

  movesIn(tree: GameTree): number {
    return this.nodesIn(tree).filter(moverOf).length
  }

  after(id: NodeId): NodeId | undefined {
    const index = this.ids.indexOf(id)
    return index === -1 ? undefined : this.ids[index + 1]
  }

  /** The move that the line plays from the position at `id`. */
  moveAfter(tree: GameTree, id: NodeId): Move | undefined {
    const next = tree.find(this.after(id))
    return next && !hasSetup(next) ? moveOf(next, boardSize(tree))?.move : undefined
  }

  /** The position after so many moves, with any setup before the next; by default the line's end. */
  nodeAfter(tree: GameTree, moves?: number): NodeId {
    if (moves === undefined) return this.end
    const played = this.nodesIn(tree).filter(moverOf)
    if (moves > played.length) {
      const key = this.end === Line.main(tree).end ? 'line.main-too-short' : 'line.too-short'
      throw new UserError(message(key, { wanted: moves, moves: played.length }))
    }
    const next = played[moves]
    return next ? (next.parent ?? ROOT) : this.end
  }
}
