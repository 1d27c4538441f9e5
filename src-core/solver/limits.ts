// What a problem takes on trust, and which problems the solver takes at all.
import { Board } from '../go/board'
import { border, chainsAmong, libertiesOf } from '../go/chains'
import type { Point } from '../go/coordinates'
import { inSentences } from '../messages/joining'
import { type Message, message } from '../messages/message'
import { MOST_CELLS, cellCount, exitsOf, stakesOf, withWayOut } from './frame'
import { type Problem, ownerOf, targetStones } from './problem'
import { emptyAmong, weaknessOf } from './room'

/** So many ways out are allowed whatever the wall. Past that, each takes an enemy stone. */
const FEW_ESCAPES = 6
const MOST_LIBERTIES_IN_NET = 3
/** About how many empty points the solver finishes. */
const USUAL_REACH = { life: 24, connection: 18, score: 18 } as const

/** The region's points from which the targets would reach out of it, and be safe. */
export function escapesOf(problem: Problem): Point[] {
  const { kind, position, region } = problem
  const board = Board.withStones(position)
  if (kind === 'life') return exitsOf(board, targetStones(problem), region).escapes
  return withWayOut(board, new Set(region))
}

/**
 * A stone of each chain that is taken as safe, and may not be: a weak one round a group's region,
 * or one that hems the group in and might be chased on beyond the region's border.
 */
export function doubtfulStones(problem: Problem): Point[] {
  const { kind, position, region } = problem
  if (kind !== 'life') return []
  const board = Board.withStones(position)
  const inside = new Set(region)
  const weak = chainsAmong(board, border(position, region)).filter((chain) =>
    weaknessOf(board, chain, inside),
  )
  const escapes = escapesOf(problem)
  const besideGroup = border(position, targetStones(problem)).filter((point) => inside.has(point))
  const runaways = chainsAmong(board, besideGroup).filter((chain) => {
    const liberties = libertiesOf(board, chain)
    return (
      liberties.length <= MOST_LIBERTIES_IN_NET && liberties.some((each) => escapes.includes(each))
    )
  })
  return [...weak, ...runaways].flatMap((chain) => chain.slice(0, 1))
}

/** Warns of a problem that the solver takes, but is unlikely to finish. */
export function sizeWarning({ kind, position, region }: Problem): Message | undefined {
  const empty = emptyAmong(Board.withStones(position), region).length
  if (empty <= USUAL_REACH[kind] + 2) return undefined
  const warning = message('problem.large', { empty, reach: USUAL_REACH[kind] })
  return kind === 'score' ? warning : inSentences([warning, message('problem.try-smaller')])
}

/** If it is not, "lives" would only mean that the region ends too soon. */
export function isEnclosed(problem: Problem): boolean {
  const { kind, position, region } = problem
  if (kind !== 'life') return true
  const enemies = new Set(ownerOf(problem) === 'B' ? position.white : position.black)
  const wall = [...region, ...border(position, region)].filter((point) => enemies.has(point))
  return escapesOf(problem).length <= Math.max(FEW_ESCAPES, wall.length)
}

/** Why the solver won't try a problem, if it won't. */
export function solverObjection(problem: Problem): Message | undefined {
  const { kind, position, region } = problem
  if (!isEnclosed(problem)) return message('problem.not-enclosed')
  const board = Board.withStones(position)
  const stones = targetStones(problem)
  const fixed = kind === 'life' ? stakesOf(board, stones).trunk : stones
  if (cellCount(board, fixed, region) <= MOST_CELLS) return undefined
  return message('problem.too-large', { kind, most: MOST_CELLS, reach: USUAL_REACH[kind] })
}
