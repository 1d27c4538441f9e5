// What a library needs to know of one engine's review of a game.
import { type Grade, gradeOf, isMistake } from '../compare/grades'
import type { Color, Move } from '../go/coordinates'
import { boardSize } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import type { Line } from '../record/line'
import { fingerprint } from '../results/fingerprint'
import {
  type AnalysisCache,
  type Loss,
  type Moment,
  assessLine,
  lossesOf,
} from '../review/assessment'
import { PHASES, type Phase, phaseOf } from '../review/summary'
import { turnsOf } from '../review/turns'
import { type WorstMove, confirmsMistake, worstMoves } from '../review/worst-moves'

export interface Tally {
  readonly moves: number
  readonly points: number
  readonly mistakes: number
}

export interface CostlyMove {
  /** Its position's fingerprint, which is the same wherever the file is kept. */
  readonly key: string
  readonly moveNumber: number
  readonly move: Move
  readonly best: Move
  readonly points: number
  readonly grade: Grade | undefined
  /** Absent until it has been compared with the best move. */
  readonly isConfirmed?: boolean | undefined
}

export interface SideCard {
  readonly phases: Readonly<Record<Phase, Tally>>
  readonly worst: readonly CostlyMove[]
}

export interface ReviewCard {
  /** The engine, by the name that its analysis is saved under. */
  readonly analyst: string
  /** Behind any one move's grade. It is 0 if a move has none. */
  readonly leastVisits: number
  readonly sides: Readonly<Record<Color, SideCard>>
}

/** A review's first, quick look stays under this, and no engine's full budget does. */
const FEWEST_VISITS = 16

export const isWhole = ({ leastVisits }: ReviewCard): boolean => leastVisits >= FEWEST_VISITS

export function sumOf(tallies: readonly Tally[]): Tally {
  const total = (field: keyof Tally): number => tallies.reduce((sum, each) => sum + each[field], 0)
  return { moves: total('moves'), points: total('points'), mistakes: total('mistakes') }
}

export const meanLoss = ({ moves, points }: Tally): number | undefined =>
  moves > 0 ? points / moves : undefined

export const tallyOf = ({ phases }: SideCard): Tally => sumOf(Object.values(phases))

function costlyMove({ position, moveNumber, move, comparison, ...loss }: WorstMove): CostlyMove {
  const place = { key: fingerprint(position, 2), moveNumber, move }
  if (!comparison) return { ...place, best: loss.best, points: loss.points, grade: loss.grade }
  const { against: best, pointsLost: points, verdict } = comparison
  const grade = verdict === 'worse' ? gradeOf(points) : undefined
  return { ...place, best, points, grade, isConfirmed: confirmsMistake(comparison) }
}

function leastVisitsOn(tree: GameTree, line: Line, moments: readonly Moment[]): number {
  const moves = moments.filter(({ move }) => move)
  // Finding the moves that no review can grade is slow, and seldom needed.
  const gradable = moves.some(({ judgement }) => !judgement)
    ? new Set(turnsOf(tree, line).map(({ towards }) => towards))
    : undefined
  const visits = moves.filter(({ node }) => gradable?.has(node) ?? true).map((each) => each.visits)
  return visits.length > 0 ? visits.reduce((a, b) => Math.min(a, b)) : 0
}

export function reviewCardOf(
  tree: GameTree,
  line: Line,
  analyst: string,
  cache: AnalysisCache,
): ReviewCard | undefined {
  const size = boardSize(tree)
  const moments = assessLine(tree, line, analyst, cache)
  const losses = lossesOf(moments)
  if (losses.length === 0) return undefined
  const worst = worstMoves(tree, line, losses)
  const tally = ({ points, grade }: Loss): Tally => ({
    moves: 1,
    points,
    mistakes: Number(isMistake(grade)),
  })
  const sideOf = (side: Color): SideCard => {
    const own = losses.filter(({ color }) => color === side)
    const inPhase = (phase: Phase): Tally =>
      sumOf(own.filter(({ moveNumber }) => phaseOf(moveNumber, size) === phase).map(tally))
    return {
      phases: Object.fromEntries(PHASES.map((each) => [each, inPhase(each)])) as SideCard['phases'],
      worst: worst.filter(({ color }) => color === side).map(costlyMove),
    }
  }
  const leastVisits = leastVisitsOn(tree, line, moments)
  return { analyst, leastVisits, sides: { B: sideOf('B'), W: sideOf('W') } }
}
