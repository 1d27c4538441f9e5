// What the solver is asked, and what it must offer. docs/solver.md says what a proof assumes.
import { checkEngineCanPlay } from '../engine/engine'
import { UserError } from '../errors'
import { Board } from '../go/board'
import { chainsAmong } from '../go/chains'
import {
  type Color,
  type Move,
  type Point,
  allPoints,
  formatVertex,
  isOnBoard,
} from '../go/coordinates'
import { message } from '../messages/message'
import type { Position } from '../record/replay'
import { frameRound, widerAt } from './frame'
import { groupAt } from './group'
import { regionBetween } from './region'

export const PROBLEM_KINDS = ['life', 'connection', 'score'] as const
export type ProblemKind = (typeof PROBLEM_KINDS)[number]

const TARGET_COUNTS = { life: 1, connection: 2, score: 0 } as const

export interface Problem {
  readonly kind: ProblemKind
  /** Its side to play moves first. */
  readonly position: Position
  /** A stone of each chain that it is about. */
  readonly targets: readonly Point[]
  /** Where moves may be played. */
  readonly region: readonly Point[]
  /** The group gains nothing by reaching out of the region. It is never saved so. */
  readonly isSealed?: boolean
}

/** Can Black reach `level` after `moves`? levels.ts says what the levels mean. */
export interface Question {
  readonly moves: readonly Move[]
  readonly level: number
}

export interface Answer {
  /** Absent until there is a proof. */
  readonly winner?: Color
  /** The winning move, or the longest resistance. Absent where nothing is left to read. */
  readonly move?: Move
  /** Of a proof of life or death: a move of the loser's anywhere else is no better than a pass. */
  readonly zone?: readonly Point[]
  /** In some line, the group lives only by reaching out of the region. */
  readonly usesEscape?: boolean
  readonly nodes: number
  /** The search time at which each depth was done. */
  readonly depths: readonly { readonly depth: number; readonly seconds: number }[]
}

/** How threads work together. Each includes those before it. */
export const COOPERATIONS = ['table', 'abdada', 'root'] as const

export interface ProverOptions {
  readonly threads: number
  readonly cooperation?: (typeof COOPERATIONS)[number]
}

/** The solver at work on one problem. It remembers what earlier questions have shown. */
export interface Prover {
  /** The stones that would link two targets soonest. */
  readonly route: readonly Move[]
  /** Ends with a proof, at `signal`, or when the search can go no deeper. */
  prove(
    question: Question,
    signal: AbortSignal,
    onProgress?: (answer: Answer) => void,
  ): Promise<Answer>
  close(): void
}

export type OpenProver = (problem: Problem, options: ProverOptions) => Promise<Prover>

export const ownerOf = ({ position, targets }: Problem): Color =>
  targets.some((stone) => position.black.includes(stone)) ? 'B' : 'W'

export function targetStones({ position, targets }: Problem): Point[] {
  return chainsAmong(Board.withStones(position), targets).flat()
}

export function withFirst(problem: Problem, first: Color): Problem {
  const { position } = problem
  if (first === position.toPlay) return problem
  return { ...problem, position: { ...position, toPlay: first, ko: undefined } }
}

function checkTargets(board: Board, kind: ProblemKind, targets: readonly Point[]): void {
  if (kind === 'life' ? targets.length === 0 : targets.length !== TARGET_COUNTS[kind])
    throw new UserError(
      message('problem.wrong-stone-count', { needed: TARGET_COUNTS[kind], given: targets.length }),
    )
  const empty = targets.find((point) => !board.at(point))
  if (empty !== undefined)
    throw new UserError(message('problem.no-stone', { vertex: formatVertex(empty, board.size) }))
  if (new Set(targets.map((stone) => board.at(stone))).size > 1)
    throw new UserError(message('problem.mixed-colors'))
}

/** The stone, and one of each other chain of its group. */
export function groupTargets(position: Position, stone: Point): Point[] {
  const board = Board.withStones(position)
  if (!board.at(stone)) return [stone]
  const others = groupAt(board, stone).filter((chain) => !chain.includes(stone))
  return [stone, ...others.flatMap((chain) => chain.slice(0, 1))]
}

/** Whether its region is the one that would be found for it, and not one that somebody chose. */
export function hasUsualFrame({ kind, position, targets, region }: Problem): boolean {
  return kind === 'life' && poseProblem(kind, position, targets).region.join() === region.join()
}

export function widenedAt(problem: Problem, escapes: readonly Point[]): Problem | undefined {
  const { kind, position, targets, region } = problem
  const wider = widerAt(Board.withStones(position), targetStones(problem), region, escapes)
  return wider && poseProblem(kind, position, targets, wider)
}

/** Throws a UserError if the question makes no sense. Without a region, one is found. */
export function poseProblem(
  kind: ProblemKind,
  position: Position,
  targets: readonly Point[],
  region?: readonly Point[],
): Problem {
  checkEngineCanPlay(position)
  const board = Board.withStones(position)
  checkTargets(board, kind, targets)
  const [first, second = first] = targets
  if (first === undefined || second === undefined)
    return { kind, position, targets, region: allPoints(position) }
  const group = chainsAmong(board, targets).flat()
  const found =
    kind === 'life'
      ? [...group, ...(region ?? frameRound(board, group))]
      : (region ?? regionBetween(board, first, second))
  return {
    kind,
    position,
    targets,
    region: [...new Set(found)].filter((point) => isOnBoard(point, position)).sort((a, b) => a - b),
  }
}
