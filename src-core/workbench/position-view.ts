import { engineObjection } from '../engine/engine'
import { FAULT_WARNINGS } from '../formats/illegal-moves'
import { type Point, isPoint } from '../go/coordinates'
import type { PositionView } from '../ipc/view'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { markupAt } from '../record/markup'
import { commentOf, markOn, moveOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { readLine } from '../record/values'

const ANNOTATIONS = {
  BM: 'Bad move',
  DO: 'Doubtful move',
  IT: 'Interesting move',
  TE: 'Tesuji',
  GB: 'Good for Black',
  GW: 'Good for White',
  DM: 'Even',
  UC: 'Unclear',
  HO: 'Key moment',
}

function remarksOn({ properties }: GameNode): string[] {
  const annotations = Object.entries(ANNOTATIONS).flatMap(([name, words]) =>
    properties[name] ? [words] : [],
  )
  return [...(properties.N?.map(readLine) ?? []), ...annotations].filter((remark) => remark !== '')
}

export function positionView(tree: GameTree, id: NodeId, key: string): PositionView {
  const replay = new Replay(tree)
  const numbers = new Map<Point, number>()
  for (const node of tree.pathTo(id)) {
    replay.enter(node)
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
    markup: markupAt(tree, id, position),
    comment: commentOf(node),
    remarks: [...remarksOn(node), ...(fault ? [FAULT_WARNINGS[fault]] : [])],
    engineObjection: engineObjection(position),
  }
}
