import type { Listener } from '../jobs/job-list'

/** One piece of background work at a time: starting another first stops the one before. */
export class Task {
  private controller: AbortController | undefined
  private finished: Promise<void> = Promise.resolve()
  private unfinished = 0

  constructor(private readonly listener: Listener) {}

  get isRunning(): boolean {
    return this.controller !== undefined
  }

  /** Work that was stopped may still bring one last result. */
  get isAtRest(): boolean {
    return this.unfinished === 0
  }

  /** That of the work that was started last. */
  get ended(): Promise<void> {
    return this.finished
  }

  start(work: (signal: AbortSignal) => Promise<void>): void {
    void this.stop()
    const controller = (this.controller = new AbortController())
    this.unfinished++
    this.finished = this.finished
      .then(() => (controller.signal.aborted ? undefined : work(controller.signal)))
      .catch((error: unknown) => {
        if (error !== controller.signal.reason) this.listener.failed(error)
      })
      .finally(() => {
        this.unfinished--
        if (this.controller === controller) this.controller = undefined
        this.listener.changed()
      })
  }

  /** Resolves once the work has ended, and has put its last results in the record. */
  stop(): Promise<void> {
    this.controller?.abort()
    this.controller = undefined
    return this.finished
  }
}
