// Composes life-and-death positions at random, for the solver's guide to learn from. Black defends.
// Usage: npx tsx training/problems.ts COUNT | guide_lessons ...
import { Board } from '#core/go/board'
import { border, chainsAmong, libertiesOf } from '#core/go/chains'
import {
  type Point,
  allPoints,
  areWithin,
  columnOf,
  isOnEdge,
  pointAt,
  rowOf,
} from '#core/go/coordinates'
import { exitsOf, fitsSolver, frameRound, stakesOf } from '#core/solver/frame'

const SIZE = { width: 19, height: 19 }

const chance = (share: number): boolean => Math.random() < share
const between = (least: number, most: number): number =>
  least + Math.floor(Math.random() * (most - least + 1))

/** Columns of uneven height, in the corner, on the side or now and then in the centre. */
function enclosure(): Point[] {
  const left = chance(0.6) ? 0 : between(1, 5)
  const top = left > 2 && chance(0.1) ? 4 : 0
  let height = between(2, 4)
  return Array.from({ length: between(left > 0 ? 6 : 4, left > 0 ? 9 : 7) }, (_, column) => {
    if (chance(0.4)) height = Math.min(Math.max(height + between(-1, 1), 2), 5)
    return Array.from({ length: height }, (_, row) => pointAt(left + column, top + row))
  }).flat()
}

function stonesRound(inside: readonly Point[]): { black: Point[]; white: Point[] } {
  const ring = border(SIZE, inside)
  const beyond = border(SIZE, [...inside, ...ring])
  const isCorner = (point: Point): boolean => inside.some((each) => areWithin(1, point, each))
  const solidity = (point: Point): number =>
    [0.2, 0.7][Math.min(columnOf(point), rowOf(point))] ?? 0.96
  const wall = [
    ...ring.filter((point) => chance(solidity(point))),
    ...beyond.filter((point) => !isOnEdge(point, SIZE) && chance(isCorner(point) ? 0.8 : 0.1)),
  ]
  const density = 0.55 + 0.45 * Math.random()
  const filling = 0.3 * Math.random()
  const isRim = (point: Point): boolean =>
    !isOnEdge(point, SIZE) && ring.some((each) => areWithin(1, point, each))
  const black = inside.filter((point) => chance(isRim(point) ? density : filling))
  const intruders = inside.filter((point) => !black.includes(point) && chance(0.12))
  return { black, white: [...wall, ...intruders] }
}

function randomSymmetry(): (point: Point) => Point {
  const [swaps, mirrors, flips] = [chance(0.5), chance(0.5), chance(0.5)]
  return (point) => {
    const x = mirrors ? SIZE.width - 1 - columnOf(point) : columnOf(point)
    const y = flips ? SIZE.height - 1 - rowOf(point) : rowOf(point)
    return swaps ? pointAt(y, x) : pointAt(x, y)
  }
}

function compose(): string | undefined {
  const turn = randomSymmetry()
  const stones = stonesRound(enclosure())
  const [black, white] = [stones.black.map(turn), stones.white.map(turn)]
  const board = Board.withStones({ ...SIZE, black, white })
  const isLegal = chainsAmong(board, allPoints(SIZE)).every(
    (chain) => libertiesOf(board, chain).length > 0,
  )
  if (!isLegal || black.length < 3) return undefined
  const region = frameRound(board, black)
  if (!fitsSolver(board, black, region)) return undefined
  const { enough, trunk } = stakesOf(board, black)
  const { deadEnds } = exitsOf(board, black, region)
  const lists = [black, white, black, region, deadEnds, trunk.slice(0, 1)].map((points) =>
    [points.length, ...points.flatMap((point) => [columnOf(point), rowOf(point)])].join(' '),
  )
  return [enough, ...lists].join(' ')
}

for (let left = Number(process.argv[2]); left > 0;) {
  const line = compose()
  if (line === undefined) continue
  console.log(line)
  left--
}
