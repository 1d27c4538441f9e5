// Sends jobs through BullMQ, and keeps its own copy of each until a sound result is back.
import { randomUUID } from 'node:crypto'
import { Queue, QueueEvents } from 'bullmq'
import { z } from 'zod'
import type { JobQueue, QueueStatus, WorkerStatus } from '#core/cluster/job-queue'
import {
  type Done,
  JOB_FORMAT,
  type QueueJob,
  outcomeSchema,
  queueJobSchema,
} from '#core/cluster/jobs'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { Deferred, unlessAborted, within } from '#core/waiting'
import { QUEUE_NAME, RedisLink, WITHDRAWN, parseWorkerLabel, workerNameSchema } from './redis'

const WATCH_MILLISECONDS = 1000
const REMINDER_MILLISECONDS = 2500
const MOST_BAD_RESULTS = 3
/** Results come back through a stream of events, which is cut to about this many. */
const EVENTS_KEPT = 500

const replySchema = z.object({ worker: workerNameSchema, outcome: outcomeSchema })

type News = Pick<WorkerStatus, 'speed' | 'objection'>

interface Pending {
  readonly data: object
  /** Returns whether the result was sound. */
  readonly deliver: (done: Done) => boolean
  readonly reject: (error: UserError) => void
  readonly declinedBy: Set<string>
  badResults: number
  sentAt: number
}

export class BullQueue implements JobQueue {
  private readonly link: RedisLink
  private parts: { queue: Queue; events: QueueEvents } | undefined
  private readonly pending = new Map<string, Pending>()
  private readonly withdrawals = new Set<Promise<unknown>>()
  private readonly watch: NodeJS.Timeout
  private workers: readonly Pick<WorkerStatus, 'name' | 'threads'>[] = []
  /** By worker. It may come before the worker is seen in Redis's list. */
  private readonly news = new Map<string, News>()

  constructor(
    url: string,
    private readonly onChange: () => void,
  ) {
    this.link = new RedisLink(url, () => void this.look().then(onChange))
    this.watch = setInterval(() => void this.look(), WATCH_MILLISECONDS)
  }

  get status(): QueueStatus {
    const { address, trouble } = this.link
    const workers = this.workers.map((worker) => ({ ...worker, ...this.news.get(worker.name) }))
    return { address, trouble, workers: trouble ? [] : workers }
  }

  /** Throws a UserError unless the queue can be reached now. */
  async check(): Promise<void> {
    await this.link.check()
    await this.look()
  }

  async submit<T>(
    job: QueueJob,
    accept: (done: Done) => T | undefined,
    signal: AbortSignal,
  ): Promise<T | undefined> {
    const id = randomUUID()
    const result = new Deferred<T>()
    const deliver = (done: Done): boolean => {
      const value = accept(done)
      if (value !== undefined) result.resolve(value)
      return value !== undefined
    }
    // Parsing drops every field that the job doesn't need.
    const data = { format: JOB_FORMAT, ...queueJobSchema.parse(job) }
    const pending = {
      data,
      deliver,
      reject: result.reject,
      declinedBy: new Set<string>(),
      badResults: 0,
      sentAt: 0,
    }
    this.pending.set(id, pending)
    this.send(id, pending)
    try {
      return await unlessAborted(result.promise, signal)
    } finally {
      if (this.pending.delete(id)) this.withdraw(id)
    }
  }

  async close(): Promise<void> {
    clearInterval(this.watch)
    for (const [id, { reject }] of this.pending) {
      this.pending.delete(id)
      this.withdraw(id)
      reject(new UserError(message('queue.closed')))
    }
    const { parts } = this
    await this.link.close([...this.withdrawals, ...(parts ? [parts.events.close()] : [])])
  }

  /** BullMQ's objects are made once there is a connection, as they give up on a first failure. */
  private get queue(): Queue | undefined {
    if (this.link.trouble) return undefined
    if (this.parts) return this.parts.queue
    const connection = this.link.client
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true }
    const queue = new Queue(QUEUE_NAME, {
      connection,
      defaultJobOptions,
      streams: { events: { maxLen: EVENTS_KEPT } },
    })
    const events = new QueueEvents(QUEUE_NAME, { connection, lastEventId: '0-0' })
    // The link reports what is wrong with the connection.
    queue.on('error', () => undefined)
    events.on('error', () => undefined)
    events.on('completed', ({ jobId, returnvalue }) => this.receive(jobId, returnvalue))
    events.on('failed', ({ jobId }) => this.receive(jobId, undefined))
    this.parts = { queue, events }
    return queue
  }

  /** Adding a job that is there already does nothing, so this is also how a lost one comes back. */
  private send(jobId: string, pending: Pending): void {
    const { queue } = this
    if (!queue) return
    pending.sentAt = performance.now()
    queue.add('job', pending.data, { jobId }).catch((error: unknown) => {
      if (error instanceof Error && /OOM|NOPERM|READONLY/.test(error.message))
        pending.reject(new UserError(message('queue.takes-no-jobs', { reason: error.message })))
    })
  }

  private withdraw(id: string): void {
    const { queue } = this
    if (!queue) return
    // A job that a worker holds can't be removed, only marked.
    const done = queue
      .remove(id)
      .then((removed) => (removed ? undefined : queue.updateJobProgress(id, WITHDRAWN)))
      .catch(() => undefined)
      .finally(() => this.withdrawals.delete(done))
    this.withdrawals.add(done)
  }

  /** A result for a job that is not pending is another client's, or a second copy. */
  private receive(id: string, value: unknown): void {
    const pending = this.pending.get(id)
    if (!pending) return
    const { worker = '', outcome } = replySchema.safeParse(value).data ?? {}
    if (outcome?.kind === 'declined') {
      this.describe(worker, { objection: outcome.reason })
      pending.declinedBy.add(worker)
      if (this.workers.length > 0 && this.workers.every(({ name }) => pending.declinedBy.has(name)))
        return pending.reject(
          new UserError(message('queue.all-declined', { worker, reason: outcome.reason })),
        )
    } else if (outcome?.kind !== 'returned') {
      if (outcome && pending.deliver(outcome)) {
        this.pending.delete(id)
        const unit = outcome.kind === 'trials' ? 'trials' : 'visits'
        const perSecond = outcome.amount / Math.max(outcome.seconds, 1e-4)
        return this.describe(worker, { speed: { perSecond, unit } })
      }
      if (++pending.badResults >= MOST_BAD_RESULTS)
        return pending.reject(
          new UserError(message('queue.senseless-results', { times: MOST_BAD_RESULTS })),
        )
    }
    this.send(id, pending)
  }

  private describe(name: string, news: News): void {
    this.news.set(name, news)
    this.onChange()
  }

  private async look(): Promise<void> {
    const { queue } = this
    if (!queue) return
    for (const [id, pending] of this.pending)
      if (pending.sentAt === 0 || performance.now() - pending.sentAt > REMINDER_MILLISECONDS)
        this.send(id, pending)
    const clients = await within(
      WATCH_MILLISECONDS,
      queue.getWorkers().catch(() => undefined),
    )
    if (!clients) return
    const present = clients.flatMap(({ rawname = '' }) => parseWorkerLabel(rawname) ?? [])
    // A worker has more than one connection.
    const byName = new Map(present.map((worker) => [worker.name, worker]))
    this.workers = [...byName.values()].sort((a, b) => a.name.localeCompare(b.name))
    for (const name of this.news.keys()) if (!byName.has(name)) this.news.delete(name)
    this.onChange()
  }
}
