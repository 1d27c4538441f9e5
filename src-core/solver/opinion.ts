// What a network makes of a problem that has no proof. It is an opinion, and is always called one.
import { type Engine, engineObjection } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import { Board } from '../go/board'
import { border, chainsAmong } from '../go/chains'
import {
  type Color,
  type Move,
  type Point,
  allPoints,
  areWithin,
  columnOf,
  opponent,
  rowOf,
} from '../go/coordinates'
import { DEFAULT_RULES } from '../go/rules'
import { type Message, message } from '../messages/message'
import type { Layout, Situation } from '../record/replay'
import { colorName, moveName } from '../wording'
import { isEnclosed } from './limits'
import { type Problem, ownerOf, targetStones } from './problem'
import { distances } from './region'
import { legalMoves } from './solution'

export interface Opinion {
  readonly network: string
  readonly result: 'lives' | 'dies' | 'unclear'
  readonly move: Move
}

const BUDGET = { visits: 1000, milliseconds: 2000 }
/** Of the group's stones, as ownership from -1 to 1. A ko or a doubt lies between. */
const SURE_OWNERSHIP = 0.6
/** The wall's outside liberties stay open so far from the region. */
const MARGIN = 2

/**
 * Fills the rest of the board with solid, living stones, the attacker's nearest. They are shared
 * out so that the game turns on the group, as a network plays carelessly when it doesn't.
 */
function framed(problem: Problem): { layout: Layout; komi: number } {
  const { position, region } = problem
  const board = Board.withStones(position)
  const [defender, attacker] = [ownerOf(problem), opponent(ownerOf(problem))]
  const steps = distances(board, region, () => 1)
  const isKept = (point: Point): boolean => (steps.get(point) ?? 0) <= MARGIN
  const points = allPoints(position)
  const filled = [...steps.keys()].filter((point) => !isKept(point))
  filled.sort((a, b) => (steps.get(b) ?? 0) - (steps.get(a) ?? 0))
  const stake = targetStones(problem).length
  const defenders = new Set(
    filled.slice(0, Math.min(points.length / 2 - stake, filled.length * 0.7)),
  )
  const sideOf = (point: Point): Color | undefined => {
    if (isKept(point)) return undefined
    return defenders.has(point) ? defender : attacker
  }
  const isEye = (point: Point): boolean =>
    columnOf(point) % 2 === 0 &&
    rowOf(point) % 2 === 0 &&
    points.every((other) => !areWithin(1, point, other) || sideOf(other) === sideOf(point))
  const stonesOf = (color: Color): Point[] =>
    points.filter((point) =>
      isKept(point) ? board.at(point) === color : sideOf(point) === color && !isEye(point),
    )
  const attackersLead = points.length - 2 * (defenders.size + stake)
  return {
    layout: { ...position, black: stonesOf('B'), white: stonesOf('W') },
    komi: (attacker === 'B' ? attackersLead : -attackersLead) + 0.5,
  }
}

/** A frame would kill the group's friends outside, or shut it in where it is not. */
function situationOf(problem: Problem): Situation {
  const { position, region } = problem
  const board = Board.withStones(position)
  const hasFriends = chainsAmong(board, border(position, region))
    .flat()
    .some((stone) => board.at(stone) === ownerOf(problem))
  const frame = hasFriends || !isEnclosed(problem) ? undefined : framed(problem)
  if (!frame || engineObjection(frame.layout))
    return { rules: position.rules, komi: position.komi, history: { start: position, moves: [] } }
  return { rules: DEFAULT_RULES, komi: frame.komi, history: { start: frame.layout, moves: [] } }
}

/** Only of life and death. Nothing if `signal` comes before the network has a move. */
export async function opinionOf(
  engine: Pick<Engine, 'openSearch'>,
  settings: SearchSettings,
  problem: Problem,
  signal: AbortSignal,
): Promise<Opinion | undefined> {
  if (problem.kind !== 'life' || signal.aborted) return undefined
  const search = engine.openSearch('foreground')
  try {
    await search.setPosition({ ...situationOf(problem), settings, firstMoves: legalMoves(problem) })
    const { candidates, ownership } = await search.run(BUDGET.visits, BUDGET.milliseconds, signal)
    const stones = targetStones(problem)
    const blacks = stones.reduce(
      (sum, stone) =>
        sum + (ownership[rowOf(stone) * problem.position.width + columnOf(stone)] ?? 0),
      0,
    )
    const own = (ownerOf(problem) === 'B' ? blacks : -blacks) / stones.length
    const result = Math.abs(own) < SURE_OWNERSHIP ? 'unclear' : own > 0 ? 'lives' : 'dies'
    const network = search.describe(settings).name
    return candidates[0] && { network, result, move: candidates[0].move }
  } finally {
    search.close()
  }
}

export const describeOpinion = (problem: Problem, { result, move }: Opinion): Message =>
  message('solution.opinion', {
    result,
    color: colorName(ownerOf(problem)),
    move: moveName(move, problem.position),
  })
