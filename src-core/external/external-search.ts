// A search that goes on in another program. Each slice only waits, and takes the latest report.
import { type EngineDescriptor, describeExternal } from '../engine/descriptor'
import type { Branch, Iteration, Priority, Search, SearchRequest, Snapshot } from '../engine/engine'
import { UserError, required } from '../errors'
import { message } from '../messages/message'
import { pause } from '../waiting'
import { Inquiry } from './inquiry'
import type { Analyser } from './query'

/** For an engine that reports no ownership. */
export type OwnershipEstimator = (request: SearchRequest) => Promise<readonly number[]>

interface Subject {
  readonly inquiry: Inquiry
  readonly savedVisits: number
  readonly borrowedOwnership: readonly number[] | undefined
  /** Aborted once the inquiry is over, for whatever reason. */
  readonly controller: AbortController
  finished?: Promise<void>
}

export class ExternalSearch implements Search {
  private subject: Subject | undefined

  constructor(
    private readonly analyse: Analyser,
    private readonly engine: string,
    private readonly priority: Priority,
    private readonly ownershipOf: OwnershipEstimator | undefined,
  ) {}

  describe(): EngineDescriptor {
    return describeExternal(this.engine)
  }

  async setPosition(request: SearchRequest): Promise<void> {
    this.close()
    this.subject = {
      inquiry: new Inquiry(this.analyse, this.engine, request),
      savedVisits: request.saved?.visits ?? 0,
      borrowedOwnership: await this.ownershipOf?.(request),
      controller: new AbortController(),
    }
  }

  async run(visits: number, milliseconds: number, signal?: AbortSignal): Promise<Snapshot> {
    const subject = required(this.subject, 'A position')
    const { inquiry, controller } = subject
    const stop = (): void => controller.abort()
    if (subject.savedVisits >= visits || signal?.aborted) stop()
    if (!subject.finished) {
      signal?.addEventListener('abort', stop, { signal: controller.signal })
      subject.finished = inquiry.run(visits, this.priority, controller.signal).finally(stop)
      // A failure between two slices is thrown by the next.
      subject.finished.catch(() => undefined)
    }
    await pause(milliseconds, controller.signal)
    const isFinal = controller.signal.aborted
    if (isFinal) await subject.finished
    const snapshot = inquiry.snapshot()
    return { ...snapshot, ownership: subject.borrowedOwnership ?? snapshot.ownership, isFinal }
  }

  step(): Promise<Iteration> {
    return Promise.reject(new UserError(message('engine.cannot-step')))
  }

  branchesBelow(): Promise<readonly Branch[]> {
    return Promise.resolve([])
  }

  close(): void {
    this.subject?.controller.abort()
  }
}
