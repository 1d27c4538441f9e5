// A player's drills: their worst moves, where a comparison confirms the loss.
import { leadingReview } from '../library/game-card'
import type { CostlyMove } from '../library/review-card'
import type { PlayerGame } from '../library/statistics'
import { type Memories, isDue } from './schedule'

export type Drill = PlayerGame & CostlyMove

export interface Deck {
  /** The longest overdue first. */
  readonly due: readonly Drill[]
  /** Never asked: the latest game's first, and in each game the costliest. */
  readonly fresh: readonly Drill[]
  readonly resting: number
  /** When the first of those is due. */
  readonly nextDue: string | undefined
  /** Mistakes that no comparison has looked at yet. */
  readonly unchecked: number
}

export function deckOf(games: readonly PlayerGame[], memories: Memories, now: Date): Deck {
  const worst = games.flatMap((game) =>
    (leadingReview(game.entry.card)?.sides[game.color].worst ?? []).map((move) => ({
      ...game,
      ...move,
    })),
  )
  const confirmed = worst.filter(({ isConfirmed }) => isConfirmed)
  const drills = new Map(confirmed.map((drill) => [drill.key, drill]))
  const known = [...drills.values()]
    .flatMap((drill) => {
      const memory = memories[drill.key]
      return memory ? { drill, memory } : []
    })
    .sort((a, b) => Date.parse(a.memory.due) - Date.parse(b.memory.due))
  const resting = known.filter(({ memory }) => !isDue(memory, now))
  const unchecked = worst.filter(
    ({ key, isConfirmed }) => isConfirmed === undefined && !drills.has(key),
  )
  return {
    due: known.filter(({ memory }) => isDue(memory, now)).map(({ drill }) => drill),
    fresh: [...drills.values()]
      .filter(({ key }) => !memories[key])
      .sort((a, b) => b.entry.card.day.localeCompare(a.entry.card.day) || b.points - a.points),
    resting: resting.length,
    nextDue: resting[0]?.memory.due,
    unchecked: new Set(unchecked.map(({ key }) => key)).size,
  }
}

export const A_SITTING = 20

export const dealFrom = ({ due, fresh }: Deck): Drill[] => [...due, ...fresh].slice(0, A_SITTING)
