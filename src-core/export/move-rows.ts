// A line as data: a row per move, and one per key moment.
import type { Grade } from '../compare/grades'
import { type Color, type Move, formatVertex } from '../go/coordinates'
import { inEnglish } from '../messages/translator'
import { gameInfo } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import type { Line } from '../record/line'
import { assessLine, lossesOf } from '../review/assessment'
import { explain } from '../review/explanation'
import { keyMoments } from '../review/key-moments'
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

export interface MomentRow extends Pick<MoveRow, 'number' | 'color' | 'move'> {
  readonly rank: number
  readonly bestMove: string
  readonly pointsLost: number
  readonly grade: string
  readonly repeats: readonly number[]
  readonly punishment: readonly string[]
  readonly betterLine: readonly string[]
  readonly why: string | null
}

/** The weightiest first. */
export function momentRows(tree: GameTree, line: Line, family: string): MomentRow[] {
  const { size } = gameInfo(tree)
  const vertex = (move: Move): string => formatVertex(move, size)
  return keyMoments(lossesOf(assessLine(tree, line, family)), size)
    .sort((a, b) => a.rank - b.rank)
    .map((moment) => {
      const { punishment, betterLine, cause } = explain(tree, moment, family)
      return {
        rank: moment.rank,
        number: moment.moveNumber,
        color: moment.color,
        move: vertex(moment.move),
        bestMove: vertex(moment.best),
        pointsLost: Number(moment.points.toFixed(2)),
        grade: GRADE_VALUES[moment.grade ?? 'within-noise'],
        repeats: moment.repeats,
        punishment: punishment.map(vertex),
        betterLine: betterLine.map(vertex),
        why: cause ? inEnglish(cause.sentence) : null,
      }
    })
}
