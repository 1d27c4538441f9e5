// What the window shows. The main process holds the records; the renderer gets only this.
import type { QueueStatus } from '../cluster/job-queue'
import type { Comparison } from '../compare/comparison'
import type { NetworkEstimate } from '../compare/estimate'
import type { Count } from '../count/count'
import type { Finding } from '../count/finding'
import type { SvgNode } from '../drawing/svg'
import type { EngineDescriptor } from '../engine/descriptor'
import type { Analysis, Branch, GpuStatus, Instinct, Iteration } from '../engine/engine'
import type { NetworkListing } from '../engine/networks'
import type { Topic } from '../export/report/lesson'
import type { Story } from '../export/story'
import type { EngineProfile } from '../external/command-line'
import type { Speaker } from '../external/query'
import type { Color, Move, Point } from '../go/coordinates'
import type { JobKind } from '../jobs/job'
import type { Language } from '../messages/languages'
import type { Message, Words } from '../messages/message'
import type { Progress } from '../progress'
import type { GameInfo } from '../record/game-info'
import type { NodeId } from '../record/game-tree'
import type { Markup } from '../record/markup'
import type { PlayedMove } from '../record/nodes'
import type { Position } from '../record/replay'
import type { Lock } from '../results/locks'
import type { Loss, Standing } from '../review/assessment'
import type { Estimate } from '../rollout/statistics'
import type { Ending } from '../rollout/stop-rules'
import type { Verdict } from '../rollout/verdict'
import type { ProblemKind } from '../solver/problem'
import type { PolicySpelling } from '../trial/policy'
import type { LibraryViews } from './library-view'
import type { Outline } from './outline'
import type { Preferences } from './preferences'
import type { SittingView } from './sitting-view'

export interface TabView {
  readonly id: number
  readonly title: Words
  readonly isDirty: boolean
}

export interface GameView {
  readonly record: number
  readonly gameIndex: number
  readonly gameTitles: readonly Message[]
  readonly info: GameInfo
  readonly warnings: readonly Message[]
  /** The encoding that the file was read in, if another might be right. */
  readonly doubtfulEncoding: string | undefined
  readonly canUndo: boolean
  readonly canRedo: boolean
}

export interface PositionView extends Position {
  /** Differs between any two nodes of any two open games. */
  readonly key: string
  readonly node: NodeId
  readonly moveNumber: number
  readonly lastMove: PlayedMove | undefined
  /** The record's continuations, its own line first. */
  readonly nextMoves: readonly (PlayedMove & { readonly mark: 'right' | 'wrong' | undefined })[]
  readonly prisoners: Readonly<Record<Color, number>>
  /** The number of the move that put each stone on the board. */
  readonly numbers: readonly (readonly [Point, number])[]
  /** Off the main line: how many moves had been played where it was left. */
  readonly forkMoveNumber: number | undefined
  readonly markup: Markup
  readonly comment: string
  /** The node's name, its annotations, and how its move breaks the rules. */
  readonly remarks: readonly Words[]
  readonly engineObjection: Message | undefined
}

/** The search tree below a node that the user has opened further. */
export interface Subtree {
  readonly path: readonly Move[]
  readonly branches: readonly Branch[]
}

export interface AnalysisView {
  readonly subtrees: readonly Subtree[]
  readonly iteration: Iteration | undefined
  readonly analysis: Analysis | undefined
  readonly isStale: boolean
  readonly ownership: readonly number[]
}

export interface GraphPoint {
  readonly node: NodeId
  readonly moveNumber: number
  readonly standing: Standing | undefined
  readonly loss: Loss | undefined
}

export interface ReviewView {
  /** The main line, whatever variation is on the board. */
  readonly game: readonly GraphPoint[]
  /** The families of engines that have analysed it, and the one whose figures are on show. */
  readonly analysts: readonly string[]
  readonly analyst: string
}

/** Of the next move, or at the end of a line of the last. */
export interface WhyView extends Story {
  readonly loss: Loss
}

/** An export, as it would come out. */
export interface PreviewView {
  readonly page: SvgNode
  /** For a lesson, every position of the game. */
  readonly topics: readonly Pick<
    Topic,
    'node' | 'moveNumber' | 'loss' | 'hasNotes' | 'variations' | 'isSuggested'
  >[]
}

export interface RolloutFigures {
  readonly move: Move | null
  readonly policy: PolicySpelling
  readonly seed: number
  readonly estimate: Estimate
  /** At each doubling of the trials, and now. */
  readonly history: readonly Estimate[]
  readonly ending: Ending | undefined
}

/** The moves that one network has compared. */
export interface ContestView {
  readonly network: string
  /** The best first. */
  readonly rows: readonly {
    /** Among the node's entries. */
    readonly index: number
    readonly move: Move
    readonly seed: number
    readonly estimate: NetworkEstimate
    /** Against the best, as the trials deepened. The last is as it stands. */
    readonly history: readonly Comparison[]
  }[]
}

export interface RolloutsView {
  /** The strongest network's first. */
  readonly contests: readonly ContestView[]
  readonly lockedComparisons: readonly {
    readonly index: number
    readonly lock: Lock
    readonly of: { readonly move: Move; readonly policy: PolicySpelling } | undefined
  }[]
  /** The playout rollouts, in the order of the node's entries. */
  readonly rows: readonly {
    readonly figures: RolloutFigures | undefined
    readonly lock: Lock | undefined
  }[]
  readonly verdicts: readonly Verdict[]
}

export interface SolverView {
  readonly kind: ProblemKind
  /** False within a problem that the record holds, where the user tries moves. */
  readonly isPosed: boolean
  /** The node that poses it. */
  readonly node: NodeId
  readonly question: Message
  readonly assumptions: Message
  /** Why the solver won't try it, or may not finish. */
  readonly caution: Message | undefined
  readonly region: readonly Point[]
  readonly targets: readonly Point[]
  readonly route: readonly Point[]
  /** On the last move tried that has one. */
  readonly judgement?: { readonly mark: 'right' | 'wrong'; readonly text: Message } | undefined
  readonly answers: readonly {
    readonly first: Color
    /** Absent until that side's search has ended. */
    readonly text: Message | undefined
    readonly isProven: boolean
    /** Those proven right. */
    readonly moves: readonly Point[]
  }[]
}

export interface CountOutcome extends Pick<Finding, 'source' | 'unsure'> {
  readonly count: Count
  readonly cautions: readonly Message[]
  /** The position is the end of the main line, and the record has another result or none. */
  readonly changesResult: boolean
  /** The record holds all that could be written into it. */
  readonly isRecorded: boolean
}

export interface CountView {
  /** Absent while Yomi is looking for the dead stones. */
  readonly outcome: CountOutcome | undefined
}

/** Which first moves the search may try. It lasts while the position stays on the board. */
export interface Restriction {
  readonly mode: 'only' | 'avoid'
  readonly points: readonly Point[]
}

export interface EngineStatus extends EngineProfile {
  readonly state: 'idle' | 'starting' | 'ready' | 'failed'
  /** Known once it has started: the name that its analysis is saved under, and its protocol. */
  readonly identity: Pick<Speaker, 'name' | 'protocol'> | undefined
  readonly log: readonly string[]
  readonly trouble: { readonly message: Message; readonly advice: Message | undefined } | undefined
}

export interface NetworkStatus extends NetworkListing {
  /** Absent unless it is being downloaded. */
  readonly download: Progress | undefined
}

export interface NetworksView {
  readonly all: readonly NetworkStatus[]
  /** The one that Yomi's search has: the preferred one, unless that is loading or has failed to. */
  readonly inUse: string
  readonly loading: string | undefined
  /** A file of the user's is being read. */
  readonly isAdding: boolean
  /** Why the last thing that was asked for failed. */
  readonly trouble: Message | undefined
}

export interface ActivityView {
  /** The engine that analyses and reviews. */
  readonly analyst: EngineDescriptor
  /** The network that compares moves. */
  readonly comparer: string
  readonly isAnalysing: boolean
  /** Analysis is off, and its last results are on show. */
  readonly isAtRest: boolean
  readonly restriction: Restriction | undefined
  readonly visitsPerSecond: number
  /** While another engine is catching up with the saved analysis on show. */
  readonly visitsAfresh: number | undefined
  readonly memoryBytes: number
  readonly threads: number
  readonly cpu: Words
  readonly gpu: GpuStatus | undefined
  readonly isThinking: boolean
}

export interface JobView {
  readonly id: number
  readonly kind: JobKind
  /** Of its record. It is empty for the library's jobs. */
  readonly title: Words
  /** Absent for a job that is about the game as a whole. */
  readonly moveNumber: number | undefined
  /** Whether it works on what the board shows, so that its panel tells of it. */
  readonly isInSight: boolean
  readonly progress: Progress | undefined
}

export interface Notice {
  /** Tells a repeated notice from the one before. */
  readonly id: number
  readonly kind: 'info' | 'error'
  readonly text: Message
}

export interface WorkbenchView {
  readonly tabs: readonly TabView[]
  readonly game: GameView
  readonly outline: Outline
  readonly position: PositionView
  readonly analysis: AnalysisView
  readonly secondOpinion: Analysis | undefined
  /** Of the position on the board, while the policy is on show. */
  readonly instinct: Instinct | undefined
  readonly networks: NetworksView
  readonly queue: QueueStatus | undefined
  readonly engines: readonly EngineStatus[]
  /** The line through the position on the board. */
  readonly graph: readonly GraphPoint[]
  readonly review: ReviewView
  /** What the move that led to the position on the board lost. */
  readonly lastLoss: Loss | undefined
  readonly why: WhyView | undefined
  readonly preview: PreviewView | undefined
  readonly rollouts: RolloutsView
  readonly solver: SolverView | undefined
  /** In the counting mode. */
  readonly count: CountView | undefined
  readonly sitting: SittingView | undefined
  readonly activity: ActivityView
  /** In every record, oldest first. */
  readonly jobs: readonly JobView[]
  readonly preferences: Preferences
  readonly language: Language
  readonly notice: Notice | undefined
  /** The titles of what a crash left unsaved. */
  readonly recoverable: readonly string[]
}

export type View = WorkbenchView & LibraryViews
