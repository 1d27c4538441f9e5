// How each player did, in each phase of the game.
import { isMistake } from '../compare/grades'
import type { BoardSize, Color } from '../go/coordinates'
import { type Words, message } from '../messages/message'
import { colorName, formatPercent } from '../wording'
import type { Loss } from './assessment'

export type Phase = (typeof PHASES)[number][0]

export interface SummaryRow {
  readonly color: Color
  readonly phase: Phase
  readonly moves: number
  readonly meanPointsLost: number
  /** How often the move was the engine's own choice. */
  readonly bestMoveRate: number
  readonly mistakes: number
}

/** Where each phase ends, in moves per board point: 50 and 150 on 19x19. */
const PHASES = [
  ['opening', 0, 50 / 361],
  ['middle-game', 50 / 361, 150 / 361],
  ['endgame', 150 / 361, Infinity],
  ['whole-game', 0, Infinity],
] as const

export function summariseLosses(
  losses: readonly Loss[],
  { width, height }: BoardSize,
): SummaryRow[] {
  const move = (share: number): number => Math.round(share * width * height)
  return (['B', 'W'] as const).flatMap((color) =>
    PHASES.flatMap(([phase, from, to]) => {
      const own = losses.filter(
        (loss) =>
          loss.color === color && loss.moveNumber > move(from) && loss.moveNumber <= move(to),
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
