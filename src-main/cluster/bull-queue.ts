// Sends jobs through BullMQ, and keeps its own copy of each until a sound result is back.
import { randomUUID } from 'node:crypto'
import { Queue, QueueEvents } from 'bullmq'
import * as z from 'zod'
import type { JobQueue, QueueStatus } from '#core/cluster/job-queue'
import {
  type Done,
  JOB_FORMAT,
  type QueueJob,
  outcomeSchema,
  queueJobSchema,
} from '#core/cluster/jobs'
import { MAX_THREADS } from '#core/compute'
import { UserError } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import { Deferred, unlessAborted, within } from '#core/waiting'
import { ErrorStreak } from './error-streak'
import { QUEUE_NAME, RedisLink, WITHDRAWN, reasonFor, workerNameSchema } from './redis'
import { type News, WorkerRoster } from './worker-roster'

const WATCH_MILLISECONDS = 1000
const OPEN_MILLISECONDS = 8000
const REMINDER_MILLISECONDS = 2500
const MOST_BAD_RESULTS = 3
/** Results come back through a stream of events, which is cut to about this many. */
const EVENTS_KEPT = 500

const replySchema = z.object({
  worker: workerNameSchema,
  threads: z.int().min(1).max(MAX_THREADS).catch(1),
  outcome: outcomeSchema,
})

interface Parts {
  readonly queue: Queue
  readonly events: QueueEvents
  readonly opened: Promise<void>
  isReady: boolean
}

interface Pending {
  readonly data: object
  /** Returns whether the result was sound. */
  readonly deliver: (done: Done) => boolean
  readonly reject: (error: UserError) => void
  readonly declinedBy: Set<string>
  readonly refusals: ErrorStreak
  badResults: number
  sentAt: number
}

/** Events that never got ready fail to close, and would keep their connection. */
const closeEvents = ({ events }: Parts): Promise<void> =>
  events.close().catch(() => events.getBackend().close(true))

export class BullQueue implements JobQueue {
  private readonly link: RedisLink
  private parts: Parts | undefined
  private readonly pending = new Map<string, Pending>()
  private readonly withdrawals = new Set<Promise<unknown>>()
  private readonly watch: NodeJS.Timeout
  private readonly roster = new WorkerRoster()
  /** Why BullMQ can't work with a Redis that is in reach, if it can't. */
  private refusal: Words | undefined
  private isClosed = false

  constructor(
    url: string,
    private readonly onChange: () => void,
  ) {
    this.link = new RedisLink(url, () => void this.look().then(onChange))
    this.watch = setInterval(() => void this.look(), WATCH_MILLISECONDS)
  }

  get status(): QueueStatus {
    const { address, trouble = this.refusal } = this.link
    const { workers, whyUnlisted } = this.roster
    return { address, trouble, whyUnlisted, workers: trouble ? [] : workers }
  }

  /** Throws a UserError unless the queue can be used now. */
  async check(): Promise<void> {
    await this.link.check()
    await within(OPEN_MILLISECONDS, this.look())
    if (this.refusal) throw this.link.unusable(this.refusal)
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
      refusals: new ErrorStreak(),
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
    this.isClosed = true
    this.giveUp(new UserError(message('queue.closed')))
    const { parts } = this
    await this.link.close([...this.withdrawals, ...(parts ? [closeEvents(parts)] : [])])
  }

  private get queue(): Queue | undefined {
    return this.link.trouble || !this.parts?.isReady ? undefined : this.parts.queue
  }

  /** BullMQ's objects are made once there is a connection, as they give up on a first failure. */
  private open(): Parts {
    const connection = this.link.client
    const queue = new Queue(QUEUE_NAME, {
      connection,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: EVENTS_KEPT } },
    })
    const events = new QueueEvents(QUEUE_NAME, { connection, lastEventId: '0-0', autorun: false })
    const breakDown = (error: unknown): void => this.breakDown(parts, reasonFor(error))
    const unreadResults = new ErrorStreak()
    // The link reports what is wrong with the connection, and each command its own failure.
    queue.on('error', () => undefined)
    events.on('error', (error) => !this.link.trouble && unreadResults.extend() && breakDown(error))
    events.on('completed', ({ jobId, returnvalue }) => this.receive(jobId, returnvalue))
    events.on('failed', ({ jobId }) => this.receive(jobId, undefined))
    const opened = Promise.all([queue.waitUntilReady(), events.waitUntilReady()]).then(() => {
      parts.isReady = true
      this.refusal = undefined
      events.run().catch(breakDown)
    }, breakDown)
    const parts: Parts = { queue, events, opened, isReady: false }
    return parts
  }

  /** The next job tries afresh, in case Redis has been mended. */
  private breakDown(parts: Parts, reason: Words): void {
    if (parts !== this.parts) return
    this.giveUp(this.link.unusable(reason))
    this.parts = undefined
    this.refusal = reason
    void Promise.allSettled([closeEvents(parts), parts.queue.close()])
    this.onChange()
  }

  private giveUp(error: UserError): void {
    for (const [id, { reject }] of this.pending) {
      this.pending.delete(id)
      this.withdraw(id)
      reject(error)
    }
  }

  /** Adding a job that is there already does nothing, so this is also how a lost one comes back. */
  private send(jobId: string, pending: Pending): void {
    const { queue } = this
    if (!queue) return
    pending.sentAt = performance.now()
    queue.add('job', pending.data, { jobId }).then(
      () => pending.refusals.end(),
      (error: unknown) => {
        if (!this.link.trouble && pending.refusals.extend())
          pending.reject(
            new UserError(message('queue.takes-no-jobs', { reason: reasonFor(error) })),
          )
      },
    )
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
    const { worker = '', threads = 1, outcome } = replySchema.safeParse(value).data ?? {}
    const hear = (news: News): void => {
      this.roster.hear({ name: worker, threads }, news)
      this.onChange()
    }
    if (outcome?.kind === 'declined') {
      hear({ objection: outcome.reason })
      pending.declinedBy.add(worker)
      if (this.roster.areAll(pending.declinedBy))
        return pending.reject(
          new UserError(message('queue.all-declined', { worker, reason: outcome.reason })),
        )
    } else if (outcome?.kind !== 'returned') {
      if (outcome && pending.deliver(outcome)) {
        this.pending.delete(id)
        const unit = outcome.kind === 'trials' ? 'trials' : 'visits'
        const perSecond = outcome.amount / Math.max(outcome.seconds, 1e-4)
        return hear({ speed: { perSecond, unit } })
      }
      if (++pending.badResults >= MOST_BAD_RESULTS)
        return pending.reject(
          new UserError(message('queue.senseless-results', { times: MOST_BAD_RESULTS })),
        )
    }
    this.send(id, pending)
  }

  private async look(): Promise<void> {
    if (this.isClosed) return
    if (!this.link.trouble && (!this.refusal || this.pending.size > 0))
      await (this.parts ??= this.open()).opened
    const { queue } = this
    if (!queue) return
    for (const [id, pending] of this.pending)
      if (pending.sentAt === 0 || performance.now() - pending.sentAt > REMINDER_MILLISECONDS)
        this.send(id, pending)
    await within(WATCH_MILLISECONDS, this.listWorkers(queue))
    this.onChange()
  }

  private async listWorkers(queue: Queue): Promise<void> {
    try {
      const clients = await queue.getWorkers()
      // So BullMQ says that the server has no such command.
      if (clients.some(({ rawname }) => rawname === undefined))
        this.roster.goWithoutList(message('queue.no-client-list'))
      else this.roster.list(clients, this.link.client.options.db ?? 0)
    } catch (error) {
      this.roster.goWithoutList(reasonFor(error))
    }
  }
}
