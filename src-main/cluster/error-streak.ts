const LASTING_MILLISECONDS = 4000
/** Everything that can fail is tried again sooner than this. */
const GAP_MILLISECONDS = 7000

/** Tells errors that last from those that a restart or a failover brings for a moment. */
export class ErrorStreak {
  private first = -Infinity
  private latest = -Infinity

  /** Counts one more, and returns whether they have lasted. */
  extend(): boolean {
    const now = performance.now()
    if (now - this.latest > GAP_MILLISECONDS) this.first = now
    this.latest = now
    return now - this.first >= LASTING_MILLISECONDS
  }

  end(): void {
    this.latest = -Infinity
  }
}
