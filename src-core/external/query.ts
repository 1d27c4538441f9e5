// What is asked of another engine and what it reports, whichever protocol carries them.
import * as z from 'zod'
import { MAX_VISITS } from '../engine/descriptor'
import type { Candidate, Priority } from '../engine/engine'
import { UserError } from '../errors'
import {
  type BoardSize,
  type Color,
  type Move,
  type Point,
  isPoint,
  opponent,
  parseVertex,
} from '../go/coordinates'
import { playOut } from '../go/variation'
import { message } from '../messages/message'
import type { History, Situation } from '../record/replay'

export interface Query extends Situation {
  readonly visits: number
  /** If there are any, only these moves are tried first. */
  readonly firstMoves?: readonly Move[] | undefined
  readonly priority: Priority
  readonly needsOwnership?: boolean
}

export interface Variation extends Candidate {
  /** Of each move of `pv`, as far as the engine tells. */
  readonly pvVisits: readonly number[]
}

export interface Report {
  readonly visits: number
  /** Best first. */
  readonly variations: readonly Variation[]
  readonly ownership: readonly number[]
}

/** Ends once the visits are reached, the engine will do no more, or `signal` is aborted. */
export type Analyser = (
  query: Query,
  signal: AbortSignal | undefined,
  onReport: (report: Report) => void,
) => Promise<void>

export type MoveGenerator = (situation: Situation, seconds: number) => Promise<Move | 'resign'>

/** An engine that has answered, and what its protocol lets it do. */
export type Speaker = { readonly name: string } & (
  | { readonly protocol: 'katago' | 'kata-analyze' | 'lz-analyze'; readonly analyse: Analyser }
  | { readonly protocol: 'gtp'; readonly generateMove: MoveGenerator }
)

/** A name that can stand in a stored entry, and can't be taken for the built-in engine's. */
export function storableName(family: string, ...words: string[]): string {
  const details = words.join('-').replace(/[^\w.+]+/g, '-')
  return `${family}/${details.slice(0, 80).replace(/^-|-$/g, '') || 'unnamed'}`
}

export function moverAt({ start }: History, turn: number): Color {
  return turn % 2 === 0 ? start.toPlay : opponent(start.toPlay)
}

export const sideToPlay = (history: History): Color => moverAt(history, history.moves.length)

/** Set-up stones carry no ko, so one that no move has lifted yet must be forbidden by name. */
export function forbiddenKo({ start, moves }: History): Point | undefined {
  return moves.length === 0 ? start.ko : undefined
}

const visits = z.number().min(0).max(MAX_VISITS).transform(Math.round)

/** KataGo's names for a candidate's figures, which lz-analyze shares. */
const moveInfoSchema = z.object({
  move: z.string(),
  order: z.number().optional(),
  visits,
  winrate: z.number().min(-0.01).max(1.01),
  scoreLead: z.number().min(-10_000).max(10_000),
  pv: z.array(z.string()).default([]),
  pvVisits: z.array(visits).default([]),
  isSymmetryOf: z.string().optional(),
})

const reportSchema = z.object({
  moveInfos: z.array(moveInfoSchema).max(1000),
  rootInfo: z.object({ visits }).optional(),
  ownership: z.array(z.number()).default([]),
})

function legibleStart(vertices: readonly string[], size: BoardSize): Move[] {
  const moves = vertices.map((vertex) => parseVertex(vertex, size))
  const end = moves.indexOf(undefined)
  return (end === -1 ? moves : moves.slice(0, end)) as Move[]
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most)

/** Checks a report whose figures are from `side`'s point of view, and turns them to Black's. */
export function readReport(data: unknown, { history }: Query, side: Color): Report {
  const parsed = reportSchema.safeParse(data)
  if (!parsed.success) {
    const [issue] = parsed.error.issues
    throw new UserError(message('engine.senseless-field', { field: String(issue?.path.join('.')) }))
  }
  const { moveInfos, rootInfo, ownership } = parsed.data
  const { start } = history
  const { black, white } = playOut(start, start.toPlay, history.moves)
  const taken = new Set<Move>([...black, ...white])
  const sign = side === 'B' ? 1 : -1

  const variations: Variation[] = []
  for (const info of moveInfos.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))) {
    const move = parseVertex(info.move, start)
    if (move === undefined || (isPoint(move) && taken.has(move))) {
      throw new UserError(message('engine.senseless-move'))
    }
    if (info.visits === 0 || variations.some((each) => each.move === move)) continue
    variations.push({
      move,
      visits: info.visits,
      blackWinRate: clamp(side === 'B' ? info.winrate : 1 - info.winrate, 0, 1),
      blackLead: sign * info.scoreLead,
      pv: [move, ...legibleStart(info.pv.slice(1), start)],
      pvVisits: info.pvVisits,
    })
  }
  // A symmetric move's figures are copies.
  const searched = moveInfos.reduce((sum, info) => sum + (info.isSymmetryOf ? 0 : info.visits), 0)
  const fits = ownership.length === start.width * start.height
  return {
    visits: Math.min(rootInfo?.visits ?? searched, MAX_VISITS),
    variations,
    ownership: fits ? ownership.map((share) => clamp(sign * share, -1, 1)) : [],
  }
}

/** The report at the end of a query, or the last before `signal`. */
export async function finalReport(
  analyse: Analyser,
  query: Query,
  signal: AbortSignal | undefined,
): Promise<Report | undefined> {
  let last: Report | undefined
  await analyse(query, signal, (report) => (last = report))
  return last
}
