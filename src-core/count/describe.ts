// What must be said beside a count, so that it isn't trusted more than it deserves.
import { type BoardSize, PASS, type Point, formatVertex } from '../go/coordinates'
import { Board, type Stones } from '../go/board'
import { chainsAmong } from '../go/chains'
import { DEFAULT_RULESET } from '../go/rules'
import { type Message, message } from '../messages/message'
import { gameInfo } from '../record/game-info'
import type { GameTree, NodeId } from '../record/game-tree'
import { moveOf } from '../record/nodes'
import type { Count } from './count'
import { decidesGame, marginIn } from './marks'

const MOST_CHAINS_NAMED = 8

export function endsWithTwoPasses(tree: GameTree, id: NodeId, size: BoardSize): boolean {
  const moves = tree.pathTo(id).flatMap((node) => moveOf(node, size) ?? [])
  return moves.at(-1)?.move === PASS && moves.at(-2)?.move === PASS
}

export function describeResult(blackLead: number): Message {
  if (blackLead === 0) return message('count.draw')
  return message(blackLead > 0 ? 'count.black-wins' : 'count.white-wins', {
    points: Math.abs(blackLead),
  })
}

function describeDoubt(position: Stones, unsure: readonly Point[]): Message {
  const chains = chainsAmong(Board.withStones(position), unsure).sort((a, b) => b.length - a.length)
  const vertices = chains.flatMap((chain) =>
    chain.slice(0, 1).map((stone) => formatVertex(stone, position)),
  )
  return chains.length > MOST_CHAINS_NAMED
    ? message('count.many-unsure', { count: chains.length })
    : message('count.unsure', { vertices })
}

export function cautionsOn(
  tree: GameTree,
  id: NodeId,
  position: Stones,
  count: Count,
  unsure: readonly Point[],
): Message[] {
  const { result, ruleset, komi } = gameInfo(tree)
  const recorded = decidesGame(tree, id) ? marginIn(result) : undefined
  const differs = recorded !== undefined && recorded !== count.blackLead
  const isConfirmed = recorded === count.blackLead
  const cautions = [
    count.open.length > 0 && !isConfirmed && message('count.open', { points: count.open.length }),
    count.open.length === 0 &&
      !isConfirmed &&
      !endsWithTwoPasses(tree, id, position) &&
      message('count.not-passed-out'),
    unsure.length > 0 && describeDoubt(position, unsure),
    differs && message('count.differs', { result }),
    !isConfirmed && ruleset === DEFAULT_RULESET && message('count.no-rules'),
    !isConfirmed && komi === null && message('count.no-komi'),
  ]
  return cautions.filter((caution) => caution !== false)
}
