// What the rest of Yomi asks of an engine. Win rates and leads are always from Black's side.
import { UserError } from '../errors'
import { Board } from '../go/board'
import { type BoardSize, type Color, type Move, type Point, formatVertex } from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import type { Layout, Situation } from '../record/replay'
import type { NetworkReader } from '../trial/reading'
import type { TrialRunner } from '../trial/runner'
import type { EngineDescriptor } from './descriptor'
import type { Model } from './model'
import type { SearchSettings } from './settings'

export interface Evaluation {
  readonly visits: number
  /** From 0 to 1, a draw counting a half. */
  readonly blackWinRate: number
  /** In points, komi included. */
  readonly blackLead: number
}

export interface Candidate extends Evaluation {
  readonly move: Move
  /** The expected line of play, starting with `move`. */
  readonly pv: readonly Move[]
}

/** An edge of the search tree. */
export interface Branch extends Evaluation {
  /** The index of an earlier branch, or -1 for the position itself. */
  readonly parent: number
  readonly move: Move
  /** What only a running search knows. */
  readonly live?: { readonly prior: number; readonly bonus: number; readonly childCount: number }
}

/** What a search has found: as much as is saved in the record. */
export interface Analysis {
  /** Results of different engines are never added together. */
  readonly engine: string
  readonly visits: number
  /** The first place in the random stream that the search has not used. */
  readonly nextIndex: number
  /** Best first. */
  readonly candidates: readonly Candidate[]
  /** Most visited first, except that a parent always precedes its children. */
  readonly branches: readonly Branch[]
}

export interface Snapshot extends Analysis {
  /** Per point in row-major order, from 1 (Black's) to -1 (White's). */
  readonly ownership: readonly number[]
  readonly memoryBytes: number
  /** The engine will do no more, whatever the budget. */
  readonly isFinal?: boolean
  /** While an engine that can't go on from saved analysis is catching up with it: its own visits. */
  readonly visitsAfresh?: number
}

export interface SearchRequest extends Situation {
  readonly settings: SearchSettings
  /** An earlier analysis of the same position, to go on from. */
  readonly saved?: Analysis | undefined
  /** If there are any, only these moves are tried first. */
  readonly firstMoves?: readonly Move[] | undefined
  /** A move that gets at least this share of the best move's visits. */
  readonly focus?: { readonly move: Move; readonly share: number } | undefined
}

/** One round of select, expand, simulate and back up. */
export interface Iteration {
  readonly path: readonly Move[]
  /** The path's edges, with this iteration counted. A snapshot may leave out such rare ones. */
  readonly line: readonly Branch[]
  /** Whether the position before the path's last move joined the tree. */
  readonly expanded: boolean
  /** Empty if the network judged the position. */
  readonly playout: readonly Move[]
  readonly blackLead: number
}

/** What a network makes of a position at a glance, with no search. */
export interface Instinct extends Omit<Evaluation, 'visits'> {
  readonly ownership: Snapshot['ownership']
  /** Each move's probability, in row-major order and then the pass. Null where it is illegal. */
  readonly policy: readonly (number | null)[]
}

/** Without a model, the embedded network is asked. Symmetry 0 is the board as it stands. */
export type Evaluate = (
  situation: Situation,
  model: Model | undefined,
  symmetry?: number,
) => Promise<Instinct>

/** Each side's stones and the empty points that go with them. */
export type Areas = Readonly<Record<'black' | 'white', readonly Point[]>>

/** What can be said of a finished game's life and death without a network. */
export interface Survey {
  /** By Benson's test: theirs even if they pass for good. */
  readonly certain: Areas
  /** The sekis and bent fours that are known on sight. Each stands for as long as its walls live. */
  readonly standoffs: readonly (Areas & { readonly walls: readonly Point[] })[]
  /** Over games that are played on with care. Empty without any. */
  readonly ownership: Snapshot['ownership']
}

export type SurveyBoard = (situation: Situation, games: number) => Promise<Survey>

export interface Described {
  /** The engine that searches with these settings. */
  describe(settings: SearchSettings): EngineDescriptor
}

export interface Search extends Described {
  /** Keeps what the search knows of the new position from the last one. */
  setPosition(request: SearchRequest): Promise<void>
  /** Searches until there are `visits` in all, the time is up or `signal` is aborted. */
  run(visits: number, milliseconds: number, signal?: AbortSignal): Promise<Snapshot>
  step(): Promise<Iteration>
  branchesBelow(path: readonly Move[]): Promise<readonly Branch[]>
  close(): void
}

export interface GpuStatus {
  readonly built: boolean
  readonly available: boolean
  readonly name: string | null
  /** Why it is not available. */
  readonly reason: Words | null
}

export interface BatchSearch {
  readonly request: SearchRequest
  readonly visits: number
  /** Otherwise the snapshot may come without. */
  readonly needsOwnership?: boolean
  readonly onDone: (snapshot: Snapshot) => void
}

/** Foreground work is what the user is looking at. */
export type Priority = 'foreground' | 'background'

export interface Engine extends Described, TrialRunner, NetworkReader {
  /** How many positions it can search at once, if that is not up to the settings. */
  readonly threads?: number
  openSearch(priority: Priority): Search
  /** Searches each position on one thread. Those unfinished when `signal` comes are dropped. */
  runBatch(jobs: readonly BatchSearch[], threads: number, signal?: AbortSignal): Promise<void>
  /** Has its background work go before live analysis, until the result is called. */
  hurry?(): () => void
  /** For an engine that has its own manners of play. Others are searched, and given ours. */
  askMove?(
    situation: Situation,
    seconds: number,
    signal: AbortSignal,
  ): Promise<Move | 'resign' | undefined>
}

export const ENGINE_SIDES = { least: 2, most: 19 } as const

export const winRateFor = (color: Color, blackWinRate: number): number =>
  color === 'B' ? blackWinRate : 1 - blackWinRate

export const leadFor = (color: Color, blackLead: number): number =>
  color === 'B' ? blackLead : -blackLead

/** Why the engine can't work on a position, if it can't. */
export function engineObjection(layout: Layout): Message | undefined {
  const { width, height } = layout
  if (Math.max(width, height) > ENGINE_SIDES.most) {
    return message('engine.board-too-large', { width, height })
  }
  if (Math.min(width, height) < ENGINE_SIDES.least) return message('engine.board-too-small')
  const board = Board.withStones(layout)
  const dead = [...layout.black, ...layout.white].find(
    (stone) => board.smotheredChain(stone).length > 0,
  )
  if (dead === undefined) return undefined
  return message('engine.stone-without-liberty', { vertex: formatVertex(dead, layout) })
}

export function checkEngineCanPlay(layout: Layout): void {
  const objection = engineObjection(layout)
  if (objection) throw new UserError(objection)
}

export const engineTakes = ({ width, height }: BoardSize): boolean =>
  [width, height].every((side) => side >= ENGINE_SIDES.least && side <= ENGINE_SIDES.most)

export function checkEngineTakes(size: BoardSize): void {
  checkEngineCanPlay({ ...size, black: [], white: [], toPlay: 'B', ko: undefined })
}
