// Where a problem's region ends, and which problems the solver takes.
import { Board } from '../go/board'
import { border, chainsAmong, flood } from '../go/chains'
import { type Point, neighbours } from '../go/coordinates'
import { inSentences } from '../messages/joining'
import { type Message, message } from '../messages/message'
import { MOST_CELLS, type Problem, ownerOf, targetStones } from './problem'

/** With more ways out than this, "lives" would only mean that the region ends too soon. */
const MOST_ESCAPES = 6

/**
 * The region's empty points that lead out of it. A chain that reaches one is safe, except that a
 * group gains nothing by crawling under the wall on the first line.
 */
export function exitsOf(problem: Problem): { escapes: Point[]; deadEnds: Point[] } {
  const { kind, position, targets, region } = problem
  const board = Board.withStones(position)
  const exits = region.filter(
    (point) =>
      !board.at(point) &&
      neighbours(point, position).some((next) => !board.at(next) && !region.includes(next)),
  )
  if (kind !== 'life') return { escapes: exits, deadEnds: [] }
  const isOpenGround = (point: Point): boolean =>
    !board.at(point) && neighbours(point, position).length === 4
  const above = flood(
    position,
    targets,
    (point) =>
      board.at(point) === ownerOf(problem) || (region.includes(point) && isOpenGround(point)),
  )
  return {
    escapes: exits.filter((point) => above.has(point)),
    deadEnds: exits.filter((point) => !above.has(point)),
  }
}

const USUAL_REACH = 18

/** Warns of a problem that the solver takes, but is unlikely to finish. */
export function sizeWarning({ kind, position, region }: Problem): Message | undefined {
  const stones = new Set([...position.black, ...position.white])
  const empty = region.filter((point) => !stones.has(point)).length
  if (empty <= USUAL_REACH + 2) return undefined
  const warning = message('problem.large', { empty, reach: USUAL_REACH })
  return kind === 'score' ? warning : inSentences([warning, message('problem.try-smaller')])
}

function cellCount(problem: Problem, board: Board): number {
  const fixed = targetStones(problem)
  const points = problem.region.filter((point) => !fixed.includes(point))
  const walls = chainsAmong(board, border(board.size, [...fixed, ...points]))
  const inWalls = walls.flat()
  return (
    problem.targets.length +
    walls.length +
    points.filter((point) => !inWalls.includes(point)).length
  )
}

/** Why the solver won't try a problem, if it won't. */
export function solverObjection(problem: Problem): Message | undefined {
  const board = Board.withStones(problem.position)
  if (problem.kind === 'life' && exitsOf(problem).escapes.length > MOST_ESCAPES)
    return message('problem.not-enclosed')
  if (cellCount(problem, board) <= MOST_CELLS) return undefined
  return message('problem.too-large', { kind: problem.kind, most: MOST_CELLS, reach: USUAL_REACH })
}
