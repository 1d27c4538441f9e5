// Which chains a player would take for one group.
import type { Board } from '../go/board'
import { border, chainAt, chainsAmong, libertiesOf } from '../go/chains'
import { type Point, neighbours, opponent } from '../go/coordinates'
import { colorOf, isInTheOpen } from './room'

/** The most points between two chains of a group. */
const WIDEST_GAP = 3
/** An enemy chain with this many liberties is no prisoner, and so divides what lies either side. */
const LIBERTIES_OF_WALL = 5

/** The same from whichever of its stones. Each chain comes once, the largest first. */
export function groupAt(board: Board, stone: Point): Point[][] {
  const color = colorOf(board, [stone])
  const remembering = (test: (chain: Point[]) => boolean): ((point: Point) => boolean) => {
    const known = new Map<Point, boolean>()
    return (point) => {
      if (!known.has(point)) {
        const chain = chainAt(board, point)
        const holds = test(chain)
        for (const each of chain) known.set(each, holds)
      }
      return known.get(point) === true
    }
  }
  const isFree = remembering((chain) => isInTheOpen(board, chain))
  const isStrong = remembering(
    (chain) => libertiesOf(board, chain).length >= LIBERTIES_OF_WALL || isInTheOpen(board, chain),
  )
  const isWall = (point: Point): boolean => board.at(point) === opponent(color) && isStrong(point)
  const isOwn = (point: Point): boolean => board.at(point) === color
  const isSheltered = (point: Point): boolean =>
    !isOwn(point) && !isWall(point) && !neighbours(point, board.size).some(isWall)

  /** A chain in the open belongs only where the enemy can't cut it off. */
  function linkedTo(chain: Point[]): Point[] {
    const around = border(board.size, chain).filter((point) => !isWall(point))
    const liberties = libertiesOf(board, chain)
    let gap = around.filter(isSheltered)
    for (let width = 1; width < WIDEST_GAP; width++)
      gap = [...gap, ...border(board.size, gap).filter(isSheltered)]
    const near = border(board.size, [...around, ...gap]).filter(isOwn)
    return chainsAmong(board, near).flatMap((other) => {
      const shared = libertiesOf(board, other).filter((point) => liberties.includes(point))
      const isUncuttable = shared.length > 1 || shared.some(isSheltered)
      return isUncuttable || ![...chain, ...other].some(isFree) ? other : []
    })
  }

  const stones = new Set([stone])
  const chains: Point[][] = []
  for (const point of stones) {
    if (chains.some((chain) => chain.includes(point))) continue
    const chain = chainAt(board, point).sort((a, b) => a - b)
    chains.push(chain)
    for (const next of linkedTo(chain)) stones.add(next)
  }
  return chains.sort((a, b) => b.length - a.length || Math.min(...a) - Math.min(...b))
}
