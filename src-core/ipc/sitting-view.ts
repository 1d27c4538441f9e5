// What the window shows of a game against an engine, a drill, or guessing a record's moves.
import type { Grade } from '../compare/grades'
import type { Color, Move } from '../go/coordinates'
import type { Message, Words } from '../messages/message'
import type { Outcome } from '../practice/answer'
import type { NodeId } from '../record/game-tree'
import type { ListedGame } from './library-view'

/** Why the teaching switch has stopped the game. */
export interface Objection {
  readonly verdict: Message
  /** How the move is answered. */
  readonly replies: readonly Move[]
  /** They give the better move away. */
  readonly hint: readonly Message[]
}

export interface EngineGameView {
  readonly kind: 'game'
  readonly engineColor: Color
  readonly opponent: Words
  readonly state: 'your-turn' | 'weighing' | 'thinking' | 'halted' | 'looking-back' | 'over'
  readonly objection: Objection | undefined
  readonly result: Message | undefined
}

export interface DrillView {
  readonly kind: 'drill'
  readonly state: 'loading' | 'asked' | 'weighing' | Outcome | 'shown' | 'finished'
  readonly number: number
  readonly total: number
  /** At the first try. */
  readonly solved: number
  readonly source?:
    | {
        readonly task: Message
        /** Where a mistake was made. A problem has none. */
        readonly game?: ListedGame
        readonly occasion: Words
        /** Of the move that is asked for. */
        readonly moveNumber: number
      }
    | undefined
  readonly feedback: readonly Message[]
  /** Variations on the board, by their ends. */
  readonly lines: readonly { readonly caption: Message; readonly end: NodeId }[]
  /** When the drill comes back. */
  readonly due: string | undefined
}

export interface GuessedMove {
  readonly move: Move
  /** Absent until it has been weighed, and where no engine can play. */
  readonly loss?:
    { readonly best: Move; readonly points: number; readonly grade: Grade | undefined } | undefined
}

export interface Guess {
  readonly moveNumber: number
  readonly guessed: GuessedMove
  readonly played: GuessedMove
}

export interface GuessView {
  readonly kind: 'guess'
  /** Absent for both. */
  readonly side: Color | undefined
  readonly guesses: readonly Guess[]
  readonly isWeighing: boolean
  readonly isFinished: boolean
}

export type SittingView = EngineGameView | DrillView | GuessView
