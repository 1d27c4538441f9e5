import { engineObjection } from '../engine/engine'
import { FAULT_WARNINGS } from '../formats/illegal-moves'
import { type Point, isPoint } from '../go/coordinates'
import type { PositionView } from '../ipc/view'
import { type Words, message } from '../messages/message'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { markupAt } from '../record/markup'
import { commentOf, markOn, moveOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { readLine } from '../record/values'

const ANNOTATIONS = {
  BM: message('annotation.bad-move'),
  DO: message('annotation.doubtful-move'),
  IT: message('annotation.interesting-move'),
  TE: message('annotation.tesuji'),
  GB: message('annotation.good-for-black'),
  GW: message('annotation.good-for-white'),
  DM: message('annotation.even'),
  UC: message('annotation.unclear'),
  HO: message('annotation.key-moment'),
}

function remarksOn({ properties }: GameNode): Words[] {
  const annotations = Object.entries(ANNOTATIONS).flatMap(([name, words]) =>
    properties[name] ? [words] : [],
  )
  return [...(properties.N?.map(readLine) ?? []), ...annotations].filter((remark) => remark !== '')
}

export function positionView(tree: GameTree, id: NodeId, key: string): PositionView {
  const replay = new Replay(tree)
  const numbers = new Map<Point, number>()
  const fork = Line.forkOf(tree, id)
  let forkMoveNumber: number | undefined
  for (const node of tree.pathTo(id)) {
    replay.enter(node)
    if (node.id === fork && fork !== id) forkMoveNumber = replay.moveNumber
    if (isPoint(replay.lastMove?.move)) numbers.set(replay.lastMove.move, replay.moveNumber)
  }
  const node = tree.node(id)
  const position = replay.position()
  const { moveNumber, lastMove, prisoners, fault } = replay
  return {
    ...position,
    key,
    node: id,
    moveNumber,
    lastMove,
    nextMoves: node.children.flatMap((child) => {
      const played = moveOf(tree.node(child), position)
      return played ? { ...played, mark: markOn(tree.node(child)) } : []
    }),
    prisoners,
    numbers: [...numbers].filter(([point]) => replay.board.at(point)),
    forkMoveNumber,
    markup: markupAt(tree, id, position),
    comment: commentOf(node),
    remarks: [...remarksOn(node), ...(fault ? [FAULT_WARNINGS[fault]] : [])],
    engineObjection: engineObjection(position),
  }
}
