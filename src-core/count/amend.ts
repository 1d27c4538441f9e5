// The user's own word on a stone.
import { Board, type Stones } from '../go/board'
import { flood } from '../go/chains'
import { type Point, neighbours, opponent } from '../go/coordinates'
import { FinishedBoard } from './groups'

/**
 * A click on `stone` turns over its side's stones in the same enclosure, since they share a fate.
 * Across a dame lies another group, so there the enclosure ends.
 */
export function withGroupTurned(position: Stones, dead: readonly Point[], stone: Point): Point[] {
  const color = Board.withStones(position).at(stone)
  if (!color) return [...dead]
  const own = new Set(color === 'B' ? position.black : position.white)
  const { board } = new FinishedBoard(
    position,
    dead.filter((each) => !own.has(each)),
  )
  const isDame = (point: Point): boolean =>
    !board.at(point) &&
    neighbours(point, position).every((next) => board.at(next)) &&
    neighbours(point, position).some((next) => board.at(next) === opponent(color))
  const enclosure = flood(
    position,
    [stone],
    (point) => board.at(point) !== opponent(color) && !isDame(point),
  )
  const others = dead.filter((each) => !enclosure.has(each))
  const group = [...enclosure].filter((point) => own.has(point))
  // What was dead inside a group that dies has killed it.
  return dead.includes(stone) ? dead.filter((each) => !group.includes(each)) : [...others, ...group]
}
