// What a match's games add up to.
import * as z from 'zod'
import { wilsonInterval } from '../rollout/statistics'

const effortSchema = z.object({ moves: z.number(), seconds: z.number() })

export const gameResultSchema = z.object({
  number: z.int().min(1),
  black: z.enum(['a', 'b']),
  winner: z.enum(['a', 'b']).nullable(),
  result: z.string(),
  fault: z.string().optional(),
  effort: z.object({ a: effortSchema, b: effortSchema }),
})

export type GameResult = z.infer<typeof gameResultSchema>

export interface Standings {
  readonly games: number
  readonly winsA: number
  readonly winsB: number
  readonly draws: number
  readonly forfeits: number
  /** How much stronger A is. A clean sweep counts as half a game short of one. */
  readonly elo: number
  readonly eloInterval: readonly [low: number, high: number]
  readonly secondsPerMoveA: number
  readonly secondsPerMoveB: number
}

/** The interval is Wilson's 95% one, for the share of points. */
function eloOf(points: number, games: number): Pick<Standings, 'elo' | 'eloInterval'> {
  if (games === 0) return { elo: 0, eloInterval: [0, 0] }
  const share = Math.min(Math.max(points, 0.5), games - 0.5) / games
  const [low, high] = wilsonInterval(share, games)
  const toElo = (rate: number): number => Math.round(400 * Math.log10(rate / (1 - rate)))
  return { elo: toElo(share), eloInterval: [toElo(low), toElo(high)] }
}

export function standingsOf(results: readonly GameResult[]): Standings {
  const wins = (winner: GameResult['winner']): number =>
    results.filter((game) => game.winner === winner).length
  const pace = (player: 'a' | 'b'): number => {
    const total = (part: 'moves' | 'seconds'): number =>
      results.reduce((sum, { effort }) => sum + effort[player][part], 0)
    return total('seconds') / Math.max(total('moves'), 1)
  }
  return {
    games: results.length,
    winsA: wins('a'),
    winsB: wins('b'),
    draws: wins(null),
    forfeits: results.filter(({ fault }) => fault !== undefined).length,
    ...eloOf(wins('a') + wins(null) / 2, results.length),
    secondsPerMoveA: pace('a'),
    secondsPerMoveB: pace('b'),
  }
}
