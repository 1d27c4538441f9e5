// Counts a position of a record, and says what keeps the count from being the last word.
import { Board, type Stones } from '../go/board'
import { chainsAmong } from '../go/chains'
import { PASS, type Point, formatVertex } from '../go/coordinates'
import type { Account } from '../go/komi'
import { DEFAULT_RULESET, JAPANESE } from '../go/rules'
import { type Message, message } from '../messages/message'
import { boardSize } from '../record/game-info'
import type { GameTree, NodeId } from '../record/game-tree'
import { moveOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { type Count, countGame } from './count'
import { describeScore } from './describe'
import type { Finding } from './finding'
import { decidesGame, marginIn } from './marks'

export interface RecordCount {
  readonly count: Count
  /** With the rules that it was counted by. */
  readonly account: Account
  readonly cautions: readonly Message[]
}

const MOST_CHAINS_NAMED = 8
/** Under area scoring these two come to the same, so hardly anyone uses them there. */
const TERRITORY_KOMIS = [5.5, 6.5]

export function endsWithTwoPasses(tree: GameTree, id: NodeId): boolean {
  const size = boardSize(tree)
  const moves = tree.pathTo(id).flatMap((node) => moveOf(node, size) ?? [])
  return moves.at(-1)?.move === PASS && moves.at(-2)?.move === PASS
}

/** A record that names no rules is counted by those that give its result, or else that fit its komi. */
function countByLikeliestRules(
  replay: Replay,
  finding: Finding,
  recorded: number | undefined,
): RecordCount {
  const by = (account: Account): RecordCount => ({
    count: countGame(replay.position(), account, finding),
    account,
    cautions: [],
  })
  const named = by(replay.account())
  if (named.account.ruleset !== DEFAULT_RULESET) return named
  const japanese = by({ ...named.account, ruleset: JAPANESE })
  const [likely, other] = TERRITORY_KOMIS.includes(named.account.komi)
    ? [japanese, named]
    : [named, japanese]
  const confirmed = [likely, other].find(({ count }) => count.blackLead === recorded)
  const { scoring } = (confirmed ?? likely).account.ruleset
  if (confirmed) return { ...confirmed, cautions: [message(`count.result-fits.${scoring}`)] }
  return {
    ...likely,
    cautions: [
      message(`count.assumed.${scoring}`, { other: describeScore(other.count.blackLead) }),
    ],
  }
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

export function countRecord(tree: GameTree, id: NodeId, finding: Finding): RecordCount {
  const replay = Replay.to(tree, id)
  const { result, komi } = replay.info
  const recorded = decidesGame(tree, id) ? marginIn(result) : undefined
  const { count, account, cautions: onRules } = countByLikeliestRules(replay, finding, recorded)
  const isInQuestion = recorded !== count.blackLead
  const isOpen = count.open.length > 0
  const cautions = [
    isOpen && message('count.open', { points: count.open.length }),
    isInQuestion && !isOpen && !endsWithTwoPasses(tree, id) && message('count.not-passed-out'),
    finding.unsure.length > 0 && describeDoubt(replay.position(), finding.unsure),
    count.forfeited.length > 0 &&
      message('count.forfeited', {
        vertices: count.forfeited.map((point) => formatVertex(point, replay.info.size)),
      }),
    isInQuestion && recorded !== undefined && message('count.differs', { result }),
    isInQuestion && komi === null && message('count.no-komi'),
    ...onRules,
  ]
  return { count, account, cautions: cautions.filter((caution) => caution !== false) }
}
