// A conversation in lines with another program. src-main/external supplies the real one.
import { UserError } from '../errors'
import { inLines } from '../messages/joining'
import { message } from '../messages/message'
import { type Breakdown, reportBreakdown } from './breakdown'

/** The program is gone, or has been ended for misbehaving. */
export class EngineFailure extends UserError {
  constructor(
    readonly breakdown: Breakdown,
    /** The end of its log. */
    readonly lastWords: readonly string[],
  ) {
    const headline = reportBreakdown(breakdown, message('breakdown.subject.engine'))
    super(inLines([headline, ...lastWords.map((line) => `  ${line}`)]))
  }

  get isTimeout(): boolean {
    return this.breakdown.kind === 'silent' || this.breakdown.kind === 'slow'
  }
}

/** So many seconds in all, or as long a silence as a program is allowed while it starts. */
export type Allowance = number | 'start-up'

export interface Connection {
  send(line: string): void
  /** Replaces the listener. A line that it doesn't understand goes to the log. */
  listen(understand: (line: string) => boolean): void
  /**
   * Settles as `answer` does. Throws an EngineFailure instead if the program ends, or outstays
   * its allowance. Without one it may take any time, as long as it keeps talking sense.
   */
  awaiting<T>(answer: Promise<T>, allowance?: Allowance): Promise<T>
}
