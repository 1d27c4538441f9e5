// One question of a sitting of drills, of whatever kind.
import type { Move } from '../go/coordinates'
import type { DrillView } from '../ipc/sitting-view'
import type { Message } from '../messages/message'
import type { Outcome } from '../practice/answer'
import type { Memory } from '../practice/schedule'
import type { Edited } from '../record/edits'
import type { EngineRoles } from './engine-roles'

export interface Lesson {
  readonly outcome: Outcome | 'shown'
  readonly feedback: readonly Message[]
  /** The first comes on the board. */
  readonly lines: readonly (readonly [caption: Message, moves: readonly Move[]])[]
}

/** `mark` and `reveal` throw the signal's reason if that comes first. */
export interface OpenExercise {
  readonly position: Edited
  readonly source: NonNullable<DrillView['source']>
  mark(move: Move, signal: AbortSignal): Promise<Lesson>
  reveal(signal: AbortSignal): Promise<Lesson>
  /** Gives nothing if the answer doesn't count. */
  record(outcome: Outcome): Promise<Memory | undefined>
  /** Ends its work and frees what that holds. It can still be asked afterwards. */
  rest?(): Promise<void>
}

/** Throws if it can no longer be had. */
export type Exercise = (roles: () => EngineRoles) => Promise<OpenExercise>
