// Frames a group: finds the region in which its life is read.
import type { Board } from '../go/board'
import { border, chainsAmong, flood } from '../go/chains'
import {
  type Color,
  type Point,
  allPoints,
  isOnEdge,
  neighbours,
  opponent,
} from '../go/coordinates'
import { distances } from './region'
import { colorOf, emptyAmong, isInTheOpen, weaknessOf } from './room'

/** The solver keeps a set of points in one 64-bit word. A chain that stays put counts as one. */
export const MOST_CELLS = 64

/** Play goes on for three steps from the group, or two along the wall: room for a push and a block. */
const STEPS = { open: 2, guarded: 3 }
/** The shorter one is for where the solver's cells would run out. */
const REACHES = [6, 4]
const LARGEST_POCKET = 10
const STEPS_TO_FRIEND = 3
/** Books give up more than half of a group at times, but seldom more than this leaves. */
const SHARE_THAT_MUST_LIVE = 1 / 3

export interface Stakes {
  /** How many of the group's stones must never be captured. */
  readonly enough: number
  /** The chain that it can't do without, if there is one. */
  readonly trunk: readonly Point[]
}

export function stakesOf(board: Board, group: readonly Point[]): Stakes {
  const enough = Math.ceil(group.length * SHARE_THAT_MUST_LIVE)
  const trunk = chainsAmong(board, group).find((chain) => group.length - chain.length < enough)
  return { enough, trunk: trunk ?? [] }
}

/** The chains of `fixed` stay put, as do those round the region. */
export function cellCount(board: Board, fixed: readonly Point[], region: readonly Point[]): number {
  const chains = chainsAmong(board, [...fixed, ...border(board.size, [...fixed, ...region])])
  const merged = new Set(chains.flat())
  return chains.length + region.filter((point) => !merged.has(point)).length
}

/** The small patches that the region cuts off, such as the far end of an eye space. */
function pocketsOf(board: Board, region: ReadonlySet<Point>): Point[] {
  return border(board.size, region)
    .map((point) => [...flood(board.size, [point], (next) => !region.has(next))])
    .filter((patch) => patch.length <= LARGEST_POCKET)
    .flat()
}

function near(board: Board, group: readonly Point[], reach: number): Set<Point> {
  const enemy = opponent(colorOf(board, group))
  const wall = chainsAmong(board, allPoints(board.size))
    .filter((chain) => colorOf(board, chain) === enemy && isInTheOpen(board, chain))
    .flat()
  const guarded = new Set(border(board.size, wall))
  const costOf = (point: Point): number => {
    if (board.at(point)) return group.includes(point) ? 0 : Infinity
    return guarded.has(point) && !isOnEdge(point, board.size) ? STEPS.guarded : STEPS.open
  }
  const steps = [...distances(board, group, costOf)]
  return new Set(steps.flatMap(([point, distance]) => (distance <= reach ? point : [])))
}

/** Where a stone at `point` could go on to, outside the region. */
const waysOut = (board: Board, region: ReadonlySet<Point>, point: Point): Point[] =>
  emptyAmong(board, neighbours(point, board.size)).filter((next) => !region.has(next))

export const withWayOut = (board: Board, region: ReadonlySet<Point>): Point[] =>
  emptyAmong(board, region).filter((point) => waysOut(board, region, point).length > 0)

function hasFriendBeyond(
  board: Board,
  color: Color,
  region: ReadonlySet<Point>,
  exit: Point,
): boolean {
  const costOf = (point: Point): number =>
    region.has(point) || board.at(point) === opponent(color) ? Infinity : 1
  return [...distances(board, [exit], costOf)].some(
    ([point, steps]) => steps <= STEPS_TO_FRIEND && board.at(point) === color,
  )
}

/**
 * The region's empty points that lead out of it. A chain that reaches one is safe, except that a
 * group gains nothing by crawling under the wall on the first line, with no friend to crawl to.
 */
export function exitsOf(
  board: Board,
  group: readonly Point[],
  region: readonly Point[],
): { escapes: Point[]; deadEnds: Point[] } {
  const inside = new Set(region)
  const color = colorOf(board, group)
  const exits = withWayOut(board, inside)
  const above = flood(
    board.size,
    group,
    (point) => board.at(point) === color || (inside.has(point) && !isOnEdge(point, board.size)),
  )
  const escapes = exits.filter(
    (point) => above.has(point) || hasFriendBeyond(board, color, inside, point),
  )
  return { escapes, deadEnds: exits.filter((point) => !escapes.includes(point)) }
}

export const fitsSolver = (
  board: Board,
  group: readonly Point[],
  region: readonly Point[],
): boolean => cellCount(board, stakesOf(board, group).trunk, region) <= MOST_CELLS

/** On the first line: whether `exit` and the point before it both lie under the wall. */
function isUnderWall(board: Board, enemy: Color, region: ReadonlySet<Point>, exit: Point): boolean {
  const isCovered = (point: Point): boolean =>
    !board.at(point) &&
    neighbours(point, board.size).some((next) => board.at(next) === enemy && !region.has(next))
  const before = neighbours(exit, board.size).filter((next) => region.has(next))
  return [exit, ...before].every(isCovered)
}

/**
 * A stone at the region's border counts as safe. Where it would have but one way on, that is too
 * soon to say: in a gap of the wall, beside a friend of the group's, or on the first line.
 */
function pastNarrows(board: Board, enemy: Color, region: ReadonlySet<Point>): Point[] {
  return emptyAmong(board, region).flatMap((point) => {
    const ways = waysOut(board, region, point)
    if (ways.length !== 1) return []
    if (isOnEdge(point, board.size)) return isUnderWall(board, enemy, region, point) ? [] : ways
    const around = neighbours(point, board.size)
    const isInGap = around.filter((next) => board.at(next) === enemy).length >= 2
    const isByFriend = around.some(
      (next) => board.at(next) === opponent(enemy) && !region.has(next),
    )
    return isInGap || isByFriend ? ways : []
  })
}

/** The region as it grows by the chains at its border that are not safe, round by round. */
function* widening(board: Board, enemy: Color, start: ReadonlySet<Point>): Generator<Point[]> {
  for (let region = start; ;) {
    const chains = chainsAmong(board, border(board.size, region))
    const weak = chains.flatMap((chain) => weaknessOf(board, chain, region) ?? [])
    const wider = new Set([
      ...region,
      ...weak,
      ...pocketsOf(board, region),
      ...pastNarrows(board, enemy, region),
    ])
    yield [...wider]
    if (wider.size === region.size) return
    region = wider
  }
}

/** The whole fight if the solver can take it, and otherwise as much of it as it can. */
export function frameRound(board: Board, group: readonly Point[]): Point[] {
  const enemy = opponent(colorOf(board, group))
  let partial: Point[] | undefined
  let tooLarge: Point[] | undefined
  for (const reach of REACHES) {
    let fitting: Point[] | undefined
    tooLarge = undefined
    for (const region of widening(board, enemy, near(board, group, reach))) {
      if (fitsSolver(board, group, region)) fitting = region
      else tooLarge = region
      if (tooLarge) break
    }
    if (fitting && !tooLarge) return fitting
    partial ??= fitting
  }
  return partial ?? tooLarge ?? []
}

/** The region with more room at `escapes`, unless the solver couldn't take that. */
export function widerAt(
  board: Board,
  group: readonly Point[],
  region: readonly Point[],
  escapes: readonly Point[],
): Point[] | undefined {
  const start = new Set([...region, ...emptyAmong(board, border(board.size, escapes))])
  const wider = [...widening(board, opponent(colorOf(board, group)), start)].at(-1)
  return wider && fitsSolver(board, group, wider) ? wider : undefined
}
