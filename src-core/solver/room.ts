// How well off a chain is, by a look at the space round it.
import { required } from '../errors'
import type { Board } from '../go/board'
import { border, chainsAmong, flood, libertiesOf } from '../go/chains'
import { type Color, type Point, isOnEdge, neighbours, opponent } from '../go/coordinates'

/** No problem has this much ground that the enemy doesn't touch. */
const OPEN_GROUND = 20
/** With no more empty points than this, a shut-in chain may be in a capturing race. */
const MOST_IN_RACE = 7

export const colorOf = (board: Board, [stone]: readonly Point[]): Color =>
  required(stone === undefined ? undefined : board.at(stone), 'The chain')

export const emptyAmong = (board: Board, points: Iterable<Point>): Point[] =>
  [...points].filter((point) => !board.at(point))

const touches = (board: Board, point: Point, color: Color): boolean =>
  neighbours(point, board.size).some((next) => board.at(next) === color)

/** Whether it faces open ground, above the first line and clear of the enemy. */
export function isInTheOpen(board: Board, chain: readonly Point[]): boolean {
  const enemy = opponent(colorOf(board, chain))
  const isClear = (point: Point): boolean =>
    !board.at(point) && !isOnEdge(point, board.size) && !touches(board, point, enemy)
  return flood(board.size, libertiesOf(board, chain).filter(isClear), isClear).size >= OPEN_GROUND
}

/** Outside the region, all that the chain could join, if that is too little to live in. */
function raceGround(
  board: Board,
  chain: readonly Point[],
  region: ReadonlySet<Point>,
): Point[] | undefined {
  const enemy = opponent(colorOf(board, chain))
  const ground = flood(
    board.size,
    chain,
    (point) => board.at(point) !== enemy && !region.has(point),
  )
  const empty = emptyAmong(board, ground)
  if (empty.length > MOST_IN_RACE) return undefined
  const spaceAt = (point: Point): Set<Point> =>
    flood(board.size, [point], (next) => !board.at(next))
  const isEye = (space: Set<Point>): boolean =>
    border(board.size, space).every((stone) => board.at(stone) !== enemy)
  const [eye, ...others] = empty.map(spaceAt).filter(isEye)
  return others.some((other) => [...other].every((point) => !eye?.has(point)))
    ? undefined
    : [...ground]
}

const libertiesOutside = (
  board: Board,
  chain: readonly Point[],
  region: ReadonlySet<Point>,
): Point[] => libertiesOf(board, chain).filter((point) => !region.has(point))

/** Whether the chain gets away from an atari, on the liberties that lie outside the region. */
function escapesAtari(
  board: Board,
  chain: readonly Point[],
  [atari, way]: readonly [Point, Point],
  region: ReadonlySet<Point>,
): boolean {
  const color = colorOf(board, chain)
  if (neighbours(atari, board.size).every((next) => board.at(next) === color)) return true
  const isDouble = chainsAmong(board, neighbours(atari, board.size)).some((other) => {
    const liberties = libertiesOutside(board, other, region)
    return colorOf(board, other) === color && liberties.length <= 2 && !liberties.includes(way)
  })
  if (isDouble) return false
  const longer = flood(board.size, [way], (point) => board.at(point) === color)
  return libertiesOutside(board, [...longer], region).filter((each) => each !== atari).length > 1
}

/**
 * Nothing if a chain at the region's border is safe with all of its liberties inside filled.
 * Otherwise, the points on which its fate depends.
 */
export function weaknessOf(
  board: Board,
  chain: readonly Point[],
  region: ReadonlySet<Point>,
): Point[] | undefined {
  const outside = libertiesOutside(board, chain, region)
  const [first, second, third] = outside
  const hasLiberties =
    first !== undefined &&
    second !== undefined &&
    (third !== undefined ||
      (escapesAtari(board, chain, [first, second], region) &&
        escapesAtari(board, chain, [second, first], region)))
  return hasLiberties ? raceGround(board, chain, region) : [...chain, ...outside]
}
