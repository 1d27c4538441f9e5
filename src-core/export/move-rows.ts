// A line as data, a row per move.
import type { Grade } from '../compare/grades'
import { type Color, formatVertex } from '../go/coordinates'
import { inEnglish } from '../messages/translator'
import { gameInfo } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import type { Line } from '../record/line'
import { assessLine } from '../review/assessment'
import { usersComment } from './annotations'

/** The figures are for the position after the move, and null where there are none. */
export interface MoveRow {
  readonly number: number
  readonly color: Color
  readonly player: string
  readonly move: string
  readonly bestMove: string | null
  readonly pointsLost: number | null
  readonly noise: number | null
  readonly grade: string | null
  readonly blackWinRate: number | null
  readonly blackLead: number | null
  readonly source: string | null
  readonly comment: string
}

export const MOVE_COLUMNS = [
  'number',
  'color',
  'player',
  'move',
  'bestMove',
  'pointsLost',
  'noise',
  'grade',
  'blackWinRate',
  'blackLead',
  'source',
  'comment',
] as const satisfies readonly (keyof MoveRow)[]

/** Programs read these, so they never change with the wording or the language. */
const GRADE_VALUES: Readonly<Record<Grade | 'within-noise', string>> = {
  good: 'good',
  slight: 'slight',
  inaccuracy: 'inaccuracy',
  mistake: 'mistake',
  'big-mistake': 'big mistake',
  blunder: 'blunder',
  'within-noise': 'within noise',
}

const rounded = (value: number | undefined, digits: number): number | null =>
  value === undefined ? null : Number(value.toFixed(digits))

export function moveRows(tree: GameTree, line: Line, family: string): MoveRow[] {
  const { size, black, white } = gameInfo(tree)
  return assessLine(tree, line, family).flatMap(
    ({ node, moveNumber, move, standing, judgement }) => {
      if (!move) return []
      return {
        number: moveNumber,
        color: move.color,
        player: move.color === 'B' ? black : white,
        move: formatVertex(move.move, size),
        bestMove: judgement ? formatVertex(judgement.best.move, size) : null,
        pointsLost: rounded(judgement?.pointsLost, 2),
        noise: rounded(judgement?.noise, 2),
        grade: judgement ? GRADE_VALUES[judgement.grade ?? 'within-noise'] : null,
        blackWinRate: rounded(standing?.blackWinRate, 4),
        blackLead: rounded(standing?.blackLead, 2),
        source: standing ? inEnglish(standing.analyst) : null,
        comment: usersComment(tree.node(node)),
      }
    },
  )
}
