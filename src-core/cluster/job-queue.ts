// What the rest of Yomi asks of a queue. src-main/cluster supplies it, with BullMQ.
import { type Message, type Words, message } from '../messages/message'
import type { Done, QueueJob } from './jobs'

/** Long enough to dwarf the queue's own cost, and short enough to lose little with a worker. */
const JOB_SECONDS = 0.5
/** A first measurement on a tiny job is too rough to trust further than this. */
const FASTEST_GROWTH = 16

export interface WorkerStatus {
  readonly name: string
  readonly threads: number
  /** In its last job. */
  readonly speed?: { readonly perSecond: number; readonly unit: 'trials' | 'visits' }
  /** Why it declined its last job, if it did. */
  readonly objection?: string
}

export interface QueueStatus {
  /** Without its user and password. */
  readonly address: Words
  /** Why the queue can't be reached, if it can't. */
  readonly trouble: Words | undefined
  /** Why its workers can't be listed, if they can't. Then they are known only by their replies. */
  readonly whyUnlisted?: Words | undefined
  readonly workers: readonly WorkerStatus[]
}

export interface JobQueue {
  readonly status: QueueStatus
  /**
   * Sees the job done, through lost workers and restarts, and gives the first result that `accept`
   * takes. `signal` withdraws it, and then this gives nothing.
   */
  submit<T>(
    job: QueueJob,
    accept: (done: Done) => T | undefined,
    signal: AbortSignal,
  ): Promise<T | undefined>
}

export function describeWait(status: QueueStatus): Message | undefined {
  const { address, trouble, whyUnlisted, workers } = status
  if (trouble) return message('queue.unreachable', { address, trouble })
  if (workers.length > 0) return undefined
  return whyUnlisted
    ? message('queue.unlisted', { address, reason: whyUnlisted })
    : message('queue.no-workers', { address })
}

/** Keeps enough jobs under way: each worker holds two, and should find a third waiting. */
export class Pump {
  private underWay = 0

  constructor(
    private readonly queue: JobQueue,
    private readonly startNext: () => Promise<void> | undefined,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  fill(): void {
    while (this.underWay < 3 * Math.max(this.queue.status.workers.length, 1)) {
      const job = this.startNext()
      if (!job) return
      this.underWay++
      job
        .then(() => {
          this.underWay--
          this.fill()
        })
        .catch(this.onFailure)
    }
  }
}

/** Sizes jobs by the speed that earlier ones showed. */
export class JobSizer {
  private size = 0

  constructor(private readonly queue: JobQueue) {}

  record(items: number, seconds: number): void {
    const fitting = (items * JOB_SECONDS) / Math.max(seconds, 1e-4)
    this.size = Math.min((this.size + fitting) / 2, Math.max(this.size, items * FASTEST_GROWTH))
  }

  /** Whole rounds of a worker's threads, and smaller near the end, so that all finish together. */
  next(left: number): number {
    const { workers } = this.queue.status
    const round = Math.max(...workers.map(({ threads }) => threads), 1)
    const fairShare = Math.max(left / (3 * Math.max(workers.length, 1)), this.size / 16)
    return Math.max(Math.floor(Math.min(this.size, fairShare) / round), 1) * round
  }
}
