// A library's entries as they are shown, the same in the window and the terminal.
import { describeEngine } from '../engine/descriptor'
import { inClauses } from '../messages/joining'
import { type Message, type Words, message } from '../messages/message'
import { moveName } from '../wording'
import type { Entry } from './entries'
import { type GameCard, reviewStateOf } from './game-card'
import { type Column, meanLossOf, sizeOf } from './listing'
import type { CostlyMove } from './review-card'
import type { PlayerGame, PlayerStatistics } from './statistics'

export function describeFile({ file: { name, games }, gameIndex }: Entry): Words {
  return games.length > 1 ? message('library.numbered-file', { name, number: gameIndex + 1 }) : name
}

function describeLosses(card: GameCard): Words {
  const [black, white] = (['B', 'W'] as const).map((color) => meanLossOf(card, color)?.toFixed(1))
  return (black ?? white)
    ? message('library.losses', { black: black ?? '–', white: white ?? '–' })
    : ''
}

export function cellsOf(card: GameCard): Record<Exclude<Column, 'file'>, Words> {
  return {
    black: `${card.black} ${card.blackRank}`.trim(),
    white: `${card.white} ${card.whiteRank}`.trim(),
    date: card.day || card.date,
    size: sizeOf(card),
    result: card.result,
    review: message(`library.state.${reviewStateOf(card)}`),
    loss: describeLosses(card),
  }
}

export function describeCount(entries: readonly Entry[]): Message {
  const count = entries.filter(({ card }) => !card).length
  const games = message('library.games', { count: entries.length - count })
  return count > 0 ? message('library.games-and-faults', { games, count }) : games
}

export function describePool({ games, analyst, history }: PlayerStatistics): Message {
  if (analyst === undefined) return message('statistics.unreviewed', { games })
  const network = describeEngine(analyst).shortName
  return message('statistics.basis', { pooled: history.length, games, network })
}

/** "against Orla, 2024-03-09". */
export function describeOccasion({ entry, color }: PlayerGame): Message {
  const { black, white, day } = entry.card
  const opponent = color === 'B' ? white : black
  const against = opponent ? message('statistics.against', { opponent }) : describeFile(entry)
  return inClauses(day ? [against, day] : [against])
}

export function describeCostlyMove({
  entry,
  moveNumber,
  move,
  best,
}: PlayerGame & CostlyMove): Message {
  const { card } = entry
  return message('statistics.moment', {
    moveNumber,
    move: moveName(move, card),
    best: moveName(best, card),
  })
}
