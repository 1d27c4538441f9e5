// A conversation in lines with another program. src-main/external supplies the real one.
import { UserError } from '../errors'

/** The program is gone, or has been ended for misbehaving. */
export class EngineFailure extends UserError {
  constructor(
    /** Goes after the engine's name, as in "ended with code 1". */
    readonly reason: string,
    /** The end of its log. */
    readonly lastWords: readonly string[],
    readonly isTimeout = false,
  ) {
    super([`The engine ${reason}.`, ...lastWords.map((line) => `  ${line}`)].join('\n'))
  }
}

export interface Connection {
  send(line: string): void
  /** Replaces the listener. A line that it doesn't understand goes to the log. */
  listen(understand: (line: string) => boolean): void
  /**
   * Settles as `answer` does. Throws an EngineFailure instead if the program ends, or takes
   * over `seconds`. Without those it may take any time, as long as it keeps talking sense.
   */
  awaiting<T>(answer: Promise<T>, seconds?: number): Promise<T>
}
