// The addon's interface, as native/addon defines it. Scores here are before komi.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Instinct, Survey } from '#core/engine/engine'
import { UserError, errorText } from '#core/errors'
import type { Color, Move, Point } from '#core/go/coordinates'
import type { Rules } from '#core/go/rules'
import { inSentences } from '#core/messages/joining'
import { message } from '#core/messages/message'
import type { Layout } from '#core/record/replay'
import type { Answer, Problem, Question } from '#core/solver/problem'
import type { NetworkTrial, Reading } from '#core/trial/reading'
import type { Trials } from '#core/trial/runner'
import { INSTALLATION } from '../paths'
import { ADDON_FILE, buildAtFirstUse, nativeFolder } from '../setup/native-build'

export type NativeDevice = 'cpu' | 'cuda' | 'hybrid'

/** Wins and score are counted in as many parts as the report's `resolution` says. */
export interface NativeTally {
  readonly visits: number
  readonly halfWins: number
  readonly score: number
}

export interface NativeBranch extends NativeTally {
  readonly parent: number
  readonly move: Move
  readonly prior: number
  readonly bonus: number
  readonly childCount: number
}

export interface NativeSubtree {
  readonly resolution: number
  readonly branches: readonly NativeBranch[]
}

export interface NativeReport extends NativeTally, NativeSubtree {
  readonly candidates: readonly (NativeTally & { readonly variation: readonly [Move, ...Move[]] })[]
  readonly ownership: readonly number[]
  readonly nextIndex: number
  readonly memoryBytes: number
}

export interface NativeIteration {
  readonly score: number
  readonly path: readonly Move[]
  readonly line: NativeSubtree
  readonly expanded: boolean
  readonly playout: readonly Move[]
}

export interface NativeSavedLine {
  readonly moves: readonly Move[]
  readonly visits: number
  readonly winRate: number
  readonly meanScore: number
}

export interface NativePosition {
  readonly start: Layout
  readonly moves: readonly Move[]
  readonly komi: number
  /** By default area scoring with positional superko. */
  readonly rules?: Rules
}

export interface NativeModel {
  /** The file's own. */
  readonly name: string
  readonly version: number
  /** Such as "b18c384nbt". */
  readonly shape: string
  readonly weightsHash: string
}

export interface NativeSearchRequest extends NativePosition {
  readonly options: {
    readonly network: boolean
    /** The id of a loaded model, in place of the embedded network. */
    readonly model: number | undefined
    readonly device: NativeDevice
    readonly policy: string
    readonly parallel: string
    readonly textbook: boolean
    readonly threads: number
    readonly memoryMegabytes: number
    readonly seed: number
  }
  readonly firstMoves: readonly Move[]
  readonly focus: { readonly move: Move; readonly share: number } | undefined
  readonly saved: readonly NativeSavedLine[]
  readonly savedNextIndex: number
}

export interface NativeTrialRequest {
  readonly position: Layout
  readonly move: Move | null
  readonly komi: number
  readonly rules: Rules
  readonly policy: {
    readonly name: string
    readonly playouts?: number
    readonly truncation?: number
  }
  readonly seed: number
  readonly firstIndex: number
  readonly count: number
  /** The places in the range at which new sums begin. */
  readonly cuts: readonly number[]
  readonly kernel: string | undefined
  readonly device: NativeDevice
}

export interface NativeProblem extends Omit<Problem, 'kind'> {
  readonly owner: Color
  readonly deadEnds: readonly Point[]
  readonly tableMegabytes: number
  readonly life?: {
    readonly group: readonly Point[]
    readonly enough: number
    readonly threatsEndWithGame: boolean
    readonly guide: Buffer
  }
}

export interface Allowance {
  readonly threads: number
  readonly milliseconds: number
}

/** Calls run in order on the engine's own thread. `id` names a search, a batch, a range of trials, a solver or a model. */
export interface NativeEngine {
  loadNetwork(file: Buffer): void
  /** `file` is unpacked already. This call alone runs on a thread of its own. */
  loadModel(id: number, file: Buffer, kernel?: string): Promise<NativeModel>
  /** On one thread, and never from the cache. Its lead alone includes the komi. */
  evaluate(
    position: NativePosition & { model: number | undefined },
    symmetry: number,
  ): Promise<Instinct>
  survey(position: NativePosition, games: number): Promise<Survey>
  /** How often searches have run this network, which a visit from the cache doesn't. */
  evaluationCount(model: number | undefined): number
  /** Gives the GPU's name, or rejects with the reason that there is none. */
  openDevice(library: string): Promise<string>
  deviceFailure(): string | undefined
  setPosition(id: number, request: NativeSearchRequest): Promise<void>
  search(id: number, visits: number, allowance: Allowance): Promise<NativeReport>
  step(id: number): Promise<NativeIteration>
  branches(id: number, path: readonly Move[]): Promise<NativeSubtree>
  beginTrials(id: number, request: NativeTrialRequest): Promise<void>
  continueTrials(id: number, allowance: Allowance): Promise<Trials | undefined>
  beginReadings(
    id: number,
    request: NativePosition & {
      model: number | undefined
      device: NativeDevice
      trials: readonly NetworkTrial[]
    },
  ): Promise<void>
  continueReadings(
    id: number,
    allowance: Allowance,
  ): Promise<(Reading & { trial: number; isFromGpu: boolean })[]>
  beginBatch(
    id: number,
    jobs: readonly (NativeSearchRequest & { playouts: number })[],
  ): Promise<void>
  continueBatch(id: number, allowance: Allowance): Promise<(NativeReport & { job: number })[]>
  /** Gives the route between two targets. */
  openSolver(id: number, problem: NativeProblem): Promise<Move[]>
  askSolver(id: number, question: Question & { cooperation: string }): Promise<void>
  continueSolver(id: number, allowance: Allowance): Promise<Answer & { isExhausted: boolean }>
  release(id: number): Promise<void>
  interrupt(): void
}

export interface Addon {
  readonly Engine: new () => NativeEngine
  /** Without it, plain threads are started for each slice of work. */
  readonly hasOpenMp: boolean
  readonly compiler: string
  /** The playout kernels that this processor can run, fastest first. */
  kernels(): [string, ...string[]]
  /** The same for models. */
  modelKernels(): [string, ...string[]]
  replay(
    start: Layout,
    moves: readonly Move[],
  ): Record<'black' | 'white' | 'legal' | 'repeating', Point[]>
}

export function loadAddon(): Addon {
  buildAtFirstUse()
  try {
    return createRequire(import.meta.url)(join(nativeFolder(), ADDON_FILE)) as Addon
  } catch (error) {
    const [reason = ''] = errorText(error).split('\n')
    const failure = message('engine.not-loaded', { reason })
    const remedies = INSTALLATION === 'checkout' ? [message('engine.build-it')] : []
    throw new UserError(inSentences([failure, ...remedies]))
  }
}
