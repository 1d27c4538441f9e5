// A finished board with its dead stones lifted: its regions, its groups, and which are in seki.
import { Board, type Stones } from '../go/board'
import { border, partsOf } from '../go/chains'
import {
  type Color,
  type Point,
  ROW_STRIDE,
  isOnBoard,
  neighbours,
  opponent,
} from '../go/coordinates'

/** Connected empty points. They have an owner if only one side's stones border them. */
export interface Region {
  readonly points: readonly Point[]
  readonly owner: Color | undefined
  /** It is neutral, and too wide to be dame: a border has been left open. */
  readonly isOpen: boolean
}

/** One side's chains that can join each other, through its own regions or through neutral ones. */
export interface Group {
  readonly color: Color
  readonly stones: readonly Point[]
  readonly regions: readonly Region[]
  /** As many as it has room for. */
  readonly eyes: number
}

const DIAGONAL_STEPS = [-ROW_STRIDE - 1, -ROW_STRIDE + 1, ROW_STRIDE - 1, ROW_STRIDE + 1]
const LARGEST_DEAD_SHAPE = 6

const isFarFromStones = (board: Board, point: Point): boolean =>
  neighbours(point, board.size).every((next) => !board.at(next))

function isFalseEye(board: Board, point: Point, color: Color): boolean {
  const diagonals = DIAGONAL_STEPS.map((step) => (point + step) as Point).filter((next) =>
    isOnBoard(next, board.size),
  )
  const taken = diagonals.filter((next) => board.at(next) === opponent(color)).length
  return taken > (diagonals.length === 4 ? 1 : 0)
}

/** One point touches all the others, but for at most one that completes a square with it. */
function isDeadShape(board: Board, points: readonly Point[]): boolean {
  if (points.length > LARGEST_DEAD_SHAPE) return false
  const around = (point: Point): Point[] =>
    neighbours(point, board.size).filter((next) => points.includes(next))
  return points.some((vital) => {
    const arms = around(vital)
    const rest = points.filter((point) => point !== vital && !arms.includes(point))
    return rest.length <= 1 && rest.every((point) => around(point).length === 2)
  })
}

function eyesIn(board: Board, { points, owner, isOpen }: Region): number {
  if (!owner) return isOpen ? 2 : 0
  if (points.length === 1) return Number(points.every((point) => !isFalseEye(board, point, owner)))
  return isDeadShape(board, points) ? 1 : 2
}

export class FinishedBoard {
  /** The living stones alone. */
  readonly board: Board
  readonly regions: readonly Region[]
  private readonly regionsByPoint = new Map<Point, Region>()
  private foundGroups: readonly Group[] | undefined

  constructor(stones: Stones, dead: Iterable<Point>) {
    const board = (this.board = Board.withStones(stones))
    for (const stone of dead) board.set(stone, undefined)
    this.regions = partsOf(board.size, (point) => !board.at(point)).map((points) => {
      const [owner, rival] = new Set(border(board.size, points).map((stone) => board.at(stone)))
      const isOpen =
        (!owner || rival !== undefined) && points.some((point) => isFarFromStones(board, point))
      const region = { points, owner: rival ? undefined : owner, isOpen }
      for (const point of points) this.regionsByPoint.set(point, region)
      return region
    })
  }

  get groups(): readonly Group[] {
    return (this.foundGroups ??= [...this.groupsOf('B'), ...this.groupsOf('W')])
  }

  ownerOf(point: Point): Color | undefined {
    return this.board.at(point) ?? this.regionsByPoint.get(point)?.owner
  }

  /** It lacks two eyes, and shares a liberty with an enemy that lacks them too. */
  isInSeki({ color, regions, eyes }: Group): boolean {
    const isPartner = (other: Group): boolean =>
      other.color !== color &&
      other.eyes < 2 &&
      other.regions.some((each) => regions.includes(each))
    return eyes < 2 && this.groups.some(isPartner)
  }

  private groupsOf(color: Color): Group[] {
    const { board } = this
    return partsOf(board.size, (point) => this.ownerOf(point) !== opponent(color)).flatMap(
      (points) => {
        const stones = points.filter((point) => board.at(point))
        const regions = [
          ...new Set(points.flatMap((point) => this.regionsByPoint.get(point) ?? [])),
        ]
        const eyes = regions.reduce((sum, region) => sum + eyesIn(board, region), 0)
        return stones.length > 0 ? { color, stones, regions, eyes } : []
      },
    )
  }
}
