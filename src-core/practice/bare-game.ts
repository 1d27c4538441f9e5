// A game as a student may see it: up to a position, with no notes, no analysis and no future.
import { required } from '../errors'
import type { Edited } from '../record/edits'
import { GameTree, type NodeId, type Properties } from '../record/game-tree'
import { Line } from '../record/line'
import { moverOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { textValue } from '../record/values'

const KEPT = new Set([
  'B',
  'W',
  'AB',
  'AW',
  'AE',
  'PL',
  'SZ',
  'KM',
  'HA',
  'RU',
  'PB',
  'PW',
  'BR',
  'WR',
])

const bare = (properties: Properties): Properties =>
  Object.fromEntries(Object.entries(properties).filter(([name]) => KEPT.has(name)))

export function bareGameTo(source: GameTree, id: NodeId): Edited {
  const tree = GameTree.fromLine(source.pathTo(id).map(({ properties }) => bare(properties)))
  return [tree, Line.main(tree).end]
}

/** Up to the position that the move at `id` was played in, with its player to play. */
export function bareGameBefore(source: GameTree, id: NodeId): Edited {
  const node = source.node(id)
  const [tree, end] = bareGameTo(source, required(node.parent, 'The position'))
  const mover = moverOf(node)
  const isInTurn = !mover || Replay.to(tree, end).toPlay === mover
  return [isInTurn ? tree : tree.withProperties(end, { PL: [textValue(mover)] }), end]
}
