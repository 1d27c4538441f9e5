// A game against an engine, a drill or a round of guessing: what takes the user's moves in a tab.
import type { Move } from '../go/coordinates'
import type { SittingAction } from '../ipc/commands'
import type { SittingView } from '../ipc/sitting-view'

export interface Sitting {
  /** While a question is open, no engine may give its opinion. */
  readonly hidesAnswers: boolean
  /** False leaves the move to the record, as any other. */
  play(move: Move): boolean
  act(action: SittingAction): void
  /** Call this whenever the board may have changed. */
  follow(): void
  /** Stops the work that is under way. The sitting itself goes on. */
  stop(): Promise<void>
  view(): SittingView
}
