// How each player did, in each phase of the game.
import { isMistake } from '../compare/grades'
import type { BoardSize, Color } from '../go/coordinates'
import { type Words, message } from '../messages/message'
import { colorName, formatPercent } from '../wording'
import type { Loss } from './assessment'

export const PHASES = ['opening', 'middle-game', 'endgame'] as const
export type Phase = (typeof PHASES)[number]

export interface SummaryRow {
  readonly color: Color
  readonly phase: Phase | 'whole-game'
  readonly moves: number
  readonly meanPointsLost: number
  /** How often the move was the engine's own choice. */
  readonly bestMoveRate: number
  readonly mistakes: number
}

/** The opening and the middle game end at moves 50 and 150 on 19x19, and in proportion elsewhere. */
export function phaseOf(moveNumber: number, { width, height }: BoardSize): Phase {
  const isAfter = (onNineteen: number): boolean =>
    moveNumber > Math.round((onNineteen * width * height) / 361)
  if (isAfter(150)) return 'endgame'
  return isAfter(50) ? 'middle-game' : 'opening'
}

export function summariseLosses(losses: readonly Loss[], size: BoardSize): SummaryRow[] {
  return (['B', 'W'] as const).flatMap((color) =>
    [...PHASES, 'whole-game' as const].flatMap((phase) => {
      const own = losses.filter(
        (loss) =>
          loss.color === color &&
          (phase === 'whole-game' || phase === phaseOf(loss.moveNumber, size)),
      )
      if (own.length === 0) return []
      return {
        color,
        phase,
        moves: own.length,
        meanPointsLost: own.reduce((sum, { points }) => sum + points, 0) / own.length,
        bestMoveRate: own.filter((loss) => loss.move === loss.best).length / own.length,
        mistakes: own.filter(({ grade }) => isMistake(grade)).length,
      }
    }),
  )
}

/** The summary as a table for people, its headings first. */
export function summaryTable(rows: readonly SummaryRow[]): Words[][] {
  return [
    [
      message('summary.player'),
      message('summary.phase'),
      message('summary.moves'),
      message('summary.mean-loss'),
      message('summary.best-move-rate'),
      message('summary.mistakes'),
    ],
    ...rows.map(({ color, phase, moves, meanPointsLost, bestMoveRate, mistakes }) => [
      colorName(color),
      message(`phase.${phase}`),
      String(moves),
      meanPointsLost.toFixed(1),
      formatPercent(bestMoveRate, 0),
      String(mistakes),
    ]),
  ]
}
