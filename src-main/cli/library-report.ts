// What `yomi library` prints.
import { formatVertex } from '#core/go/coordinates'
import { type Entry, type GameEntry, isGame } from '#core/library/entries'
import { leadingReview, reviewStateOf } from '#core/library/game-card'
import { COLUMNS, meanLossOf } from '#core/library/listing'
import { type Tally, meanLoss } from '#core/library/review-card'
import {
  cellsOf,
  describeCostlyMove,
  describeCount,
  describeFile,
  describeOccasion,
  describePool,
} from '#core/library/rows'
import type { PlayerStatistics } from '#core/library/statistics'
import { type Words, message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { formatSigned } from '#core/wording'
import { table } from './terminal'

const LATEST_GAMES = 20
const BAR_A_POINT = 8
const LONGEST_BAR = 60

const placeOf = ({ file, gameIndex }: Entry): object => ({ file: file.path, game: gameIndex + 1 })

const tallyData = (tally: Tally): object => ({
  moves: tally.moves,
  meanPointsLost: meanLoss(tally) ?? null,
  mistakes: tally.mistakes,
})

function gameData(entry: GameEntry): object {
  const { card } = entry
  const { black, blackRank, white, whiteRank, date, event, width, height, handicap, result } = card
  return {
    ...placeOf(entry),
    ...{ black, blackRank, white, whiteRank, date, event, width, height, handicap, result },
    mainLineMoves: card.moves,
    review: reviewStateOf(card),
    analyst: leadingReview(card)?.analyst ?? null,
    blackMeanPointsLost: meanLossOf(card, 'B') ?? null,
    whiteMeanPointsLost: meanLossOf(card, 'W') ?? null,
  }
}

export function listData(entries: readonly Entry[]): { games: object[]; failures: object[] } {
  return {
    games: entries.filter(isGame).map(gameData),
    failures: entries.flatMap(({ file: { path, failure } }) =>
      failure ? { file: path, error: inEnglish(failure) } : [],
    ),
  }
}

export function statisticsData(statistics: PlayerStatistics): object {
  const { games, analyst, analysts, phases, history, costliest } = statistics
  return {
    games,
    analyst: analyst ?? null,
    analysts,
    phases: phases.map((each) => ({ phase: each.phase, ...tallyData(each) })),
    history: history.map((each) => ({
      ...placeOf(each.entry),
      date: each.entry.card.day,
      color: each.color,
      ...tallyData(each),
    })),
    costliest: costliest.map(({ entry, color, moveNumber, move, best, points, isConfirmed }) => ({
      ...placeOf(entry),
      number: moveNumber,
      color,
      move: formatVertex(move, entry.card),
      bestMove: formatVertex(best, entry.card),
      pointsLost: points,
      confirmed: isConfirmed ?? false,
    })),
  }
}

export function describeList(entries: readonly Entry[]): string {
  const rows = entries.filter(isGame).map((entry) => {
    const cells = { ...cellsOf(entry.card), file: describeFile(entry) }
    return COLUMNS.map((column) => cells[column])
  })
  const headings = COLUMNS.map((column) => message(`library.column.${column}`))
  const failures = entries.flatMap(({ file }) => file.failure ?? [])
  return [
    ...(rows.length > 0 ? [table('llllllrl', [headings, ...rows])] : []),
    ...[...failures, describeCount(entries)].map(inEnglish),
  ].join('\n')
}

export function describeStatistics(statistics: PlayerStatistics): string {
  const { analyst, phases, history, costliest } = statistics
  const pool = inEnglish(describePool(statistics))
  if (analyst === undefined) return pool
  const titled = (title: Words, text: string): string => `${inEnglish(title)}\n${text}`
  const byPhase = phases.map((each) => [
    message(`phase.${each.phase}`),
    each.moves,
    meanLoss(each)?.toFixed(1) ?? '',
    each.mistakes,
  ])
  const headings = (['phase', 'moves', 'mean-loss', 'mistakes'] as const).map((name) =>
    message(`summary.${name}`),
  )
  const overTime = history.slice(-LATEST_GAMES).map((each) => {
    const loss = meanLoss(each) ?? 0
    const bar = '█'.repeat(Math.min(Math.round(BAR_A_POINT * loss), LONGEST_BAR))
    return [describeOccasion(each), loss.toFixed(1), bar]
  })
  const moments = costliest.map((each) => [
    formatSigned(-each.points),
    describeCostlyMove(each),
    describeFile(each.entry),
  ])
  return [
    titled(pool, table('lrrr', [headings, ...byPhase])),
    titled(message('statistics.over-time'), table('lrl', overTime)),
    ...(moments.length > 0 ? [titled(message('statistics.costliest'), table('rll', moments))] : []),
  ].join('\n\n')
}
