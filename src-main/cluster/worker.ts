// Takes jobs from the queue until it is told to leave.
import { hostname } from 'node:os'
import { type Job, Queue, Worker } from 'bullmq'
import { type Equipment, runQueueJob } from '#core/cluster/job-runner'
import type { Outcome } from '#core/cluster/jobs'
import { type Message, message } from '#core/messages/message'
import { pause, unlessAborted } from '#core/waiting'
import { ErrorStreak } from './error-streak'
import { QUEUE_NAME, RedisLink, WITHDRAWN, reasonFor, workerLabel } from './redis'

/** A killed worker's jobs are back in the queue once their locks have run out and been noticed. */
const LOCK_MILLISECONDS = 3000
const WATCH_MILLISECONDS = 1000
/** Declining is quick, so without a rest this worker would get nearly every job. */
const REST_MILLISECONDS = 3000

export interface WorkerEvents {
  say(news: Message): void
  done(outcome: Outcome): void
}

function nameOfThisProcess(): string {
  return `${hostname()
    .replace(/[^\w.-]/g, '-')
    .slice(0, 60)}-${process.pid}`
}

async function watchForWithdrawal(queue: Queue, id: string, over: AbortController): Promise<void> {
  for (;;) {
    await pause(WATCH_MILLISECONDS, over.signal)
    if (over.signal.aborted) return
    const job = await queue.getJob(id).catch(() => undefined)
    if (job?.progress === WITHDRAWN) over.abort()
  }
}

/** Throws a UserError if the queue can't be used at the start. Later it waits for it. */
export async function serve(
  url: string,
  equipment: Equipment,
  events: WorkerEvents,
  leave: AbortSignal,
): Promise<void> {
  const name = nameOfThisProcess()
  let isServing = false
  let lastNews: string | undefined
  const say = (news: Message): void => {
    if (isServing && !leave.aborted && JSON.stringify(news) !== lastNews) events.say(news)
    lastNews = isServing ? JSON.stringify(news) : undefined
  }
  const sayHowItStands = (): void => {
    const { address, trouble } = link
    say(
      trouble
        ? message('queue.lost', { address })
        : message('queue.worker-ready', { name, address }),
    )
  }
  const link = new RedisLink(url, sayHowItStands)
  await link.check()
  const queue = new Queue(QUEUE_NAME, { connection: link.client, skipMetasUpdate: true }).on(
    'error',
    () => undefined,
  )

  let turn: Promise<unknown> = Promise.resolve()
  const work = async ({ id = '', data }: Job<unknown>): Promise<object> => {
    const over = new AbortController()
    const stop = (): void => over.abort()
    leave.addEventListener('abort', stop, { signal: over.signal })
    if (leave.aborted) stop()
    sayHowItStands()
    void watchForWithdrawal(queue, id, over)
    // One job has all the cores. The second is held only so that it starts without a round trip.
    const running = turn.then(() => runQueueJob(data, equipment, over.signal))
    turn = running
    const outcome = await running.finally(stop)
    events.done(outcome)
    if (outcome.kind === 'declined') void rest()
    return { worker: name, threads: equipment.threads, outcome }
  }
  const rest = async (): Promise<void> => {
    if (worker.isPaused()) return
    await worker.pause(true)
    await pause(REST_MILLISECONDS, leave)
    if (!leave.aborted) void worker.resume()
  }
  const errors = new ErrorStreak()
  const onError = (error: Error): void => {
    if (link.trouble) return
    if (errors.extend())
      say(message('queue.worker-refused', { address: link.address, reason: reasonFor(error) }))
    // BullMQ would ask again at once, for ever.
    if (error.name === 'ReplyError') void rest()
  }
  const worker = new Worker(QUEUE_NAME, work, {
    connection: link.client,
    autorun: false,
    name: workerLabel(name, equipment.threads),
    concurrency: 2,
    lockDuration: LOCK_MILLISECONDS,
    lockRenewTime: WATCH_MILLISECONDS,
    stalledInterval: WATCH_MILLISECONDS,
    maxStalledCount: 100,
    runRetryDelay: WATCH_MILLISECONDS,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  }).on('error', onError)

  try {
    await unlessAborted(Promise.all([queue.waitUntilReady(), worker.waitUntilReady()]), leave)
    isServing = true
    sayHowItStands()
    // A rest ends this run, and resuming starts another.
    await unlessAborted(
      worker.run().then(() => new Promise(() => undefined)),
      leave,
    )
  } catch (error) {
    throw link.unusable(reasonFor(error))
  } finally {
    isServing = false
    await link.close([worker.close()])
  }
}
