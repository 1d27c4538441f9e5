// The user's own word on a stone.
import { Board, type Stones } from '../go/board'
import { chainAt, flood } from '../go/chains'
import { type Point, opponent } from '../go/coordinates'
import { FinishedBoard } from './groups'

/** The chain at `stone`, dead or alive. */
export function withChain(
  position: Stones,
  dead: readonly Point[],
  stone: Point,
  isDead: boolean,
): Point[] {
  const chain = chainAt(Board.withStones(position), stone)
  return [...dead.filter((each) => !chain.includes(each)), ...(isDead ? chain : [])]
}

/**
 * A click on `stone` turns over its side's stones in the same enclosure, since they share a fate.
 * Beyond a neutral point lies another group, so there the enclosure ends.
 */
export function withGroupTurned(position: Stones, dead: readonly Point[], stone: Point): Point[] {
  const board = Board.withStones(position)
  const color = board.at(stone)
  if (!color) return [...dead]
  const isLivingEnemy = (point: Point): boolean =>
    board.at(point) === opponent(color) && !dead.includes(point)
  const isDead = dead.includes(stone)
  const surrounded = new FinishedBoard(position, dead)
  const reach = flood(position, [stone], (point) =>
    isDead ? !isLivingEnemy(point) : surrounded.ownerOf(point) === color,
  )
  const group = [...reach].filter((point) => board.at(point) === color)
  if (isDead) return dead.filter((each) => !group.includes(each))
  // What was dead inside the group has killed it.
  return [...dead.filter((each) => !reach.has(each)), ...group]
}
