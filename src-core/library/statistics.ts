// How one player does, over many games. Two networks' figures don't add up, so one speaks for all.
import { isMistake } from '../compare/grades'
import { describeEngine } from '../engine/descriptor'
import type { Color } from '../go/coordinates'
import { PHASES, type Phase } from '../review/summary'
import { type Entry, type GameEntry, isGame } from './entries'
import { type CostlyMove, type SideCard, type Tally, isWhole, sumOf, tallyOf } from './review-card'

const COSTLIEST = 10

export interface PlayerGame {
  readonly entry: GameEntry
  readonly color: Color
}

export interface PlayerStatistics {
  readonly games: number
  /** Those that have reviewed the player's games, the one with the most first. */
  readonly analysts: readonly { readonly analyst: string; readonly games: number }[]
  /** The one that the rest is by. */
  readonly analyst: string | undefined
  readonly phases: readonly (Tally & { readonly phase: Phase | 'whole-game' })[]
  /** Oldest first, and those without a date before them. */
  readonly history: readonly (PlayerGame & Tally)[]
  readonly costliest: readonly (PlayerGame & CostlyMove)[]
}

const identityOf = (name: string): string => name.trim().normalize().toLowerCase()

/** Those with the most games first. */
export function playersIn(entries: readonly Entry[]): { name: string; games: number }[] {
  const players = new Map<string, { name: string; games: number }>()
  for (const { card } of entries.filter(isGame)) {
    for (const name of new Set([card.black, card.white].filter(Boolean))) {
      const player = players.get(identityOf(name)) ?? { name, games: 0 }
      player.games++
      players.set(identityOf(name), player)
    }
  }
  return [...players.values()].sort((a, b) => b.games - a.games)
}

/** Copies of a game are all here. */
export function gamesOf(entries: readonly Entry[], player: string): PlayerGame[] {
  const identity = identityOf(player)
  return entries.filter(isGame).flatMap((entry) => {
    const names = { B: entry.card.black, W: entry.card.white }
    const color = (['B', 'W'] as const).find((each) => identityOf(names[each]) === identity)
    return color && identity ? { entry, color } : []
  })
}

function oneCopyOfEach<Game extends PlayerGame>(games: readonly Game[]): Game[] {
  return [...new Map(games.map((game) => [game.entry.card.key, game])).values()]
}

function reviewedBy(
  games: readonly PlayerGame[],
  analyst: string,
): (PlayerGame & { side: SideCard })[] {
  return oneCopyOfEach(
    games.flatMap((game) => {
      const review = game.entry.card.reviews.find(
        (each) => each.analyst === analyst && isWhole(each),
      )
      return review ? { ...game, side: review.sides[game.color] } : []
    }),
  )
}

/** By `wanted`, if that has reviewed any of the games. */
export function statisticsOf(games: readonly PlayerGame[], wanted?: string): PlayerStatistics {
  const names = new Set(
    games.flatMap(({ entry }) => entry.card.reviews.map(({ analyst }) => analyst)),
  )
  const strengthOf = (analyst: string): number => describeEngine(analyst).strength
  const analysts = Array.from(names, (analyst) => ({
    analyst,
    games: reviewedBy(games, analyst).length,
  }))
    .filter((each) => each.games > 0)
    .sort((a, b) => b.games - a.games || strengthOf(b.analyst) - strengthOf(a.analyst))
  const analyst = (analysts.find((each) => each.analyst === wanted) ?? analysts[0])?.analyst
  const pooled = analyst === undefined ? [] : reviewedBy(games, analyst)
  const phases = PHASES.map((phase) => ({
    phase,
    ...sumOf(pooled.map(({ side }) => side.phases[phase])),
  }))
  return {
    games: oneCopyOfEach(games).length,
    analysts,
    analyst,
    phases: [...phases, { phase: 'whole-game', ...sumOf(phases) }],
    history: pooled
      .map(({ entry, color, side }) => ({ entry, color, ...tallyOf(side) }))
      .filter(({ moves }) => moves > 0)
      .sort((a, b) => a.entry.card.day.localeCompare(b.entry.card.day)),
    costliest: pooled
      .flatMap(({ entry, color, side }) => side.worst.map((move) => ({ entry, color, ...move })))
      .filter(({ grade }) => isMistake(grade))
      .sort((a, b) => b.points - a.points)
      .slice(0, COSTLIEST),
  }
}
