// Stands at one end of a queue, as a machine that still runs the release would.
import { once } from 'node:events'
import { Queue, QueueEvents, Worker } from 'bullmq'
import { Redis } from 'ioredis'

const QUEUE_NAME = 'yomi'

export interface Exchange {
  readonly job: { readonly kind: 'trials' | 'positions' }
  readonly reply: { readonly worker: string; readonly outcome: Record<string, unknown> }
}

/** A command, the jobs that it sent with their replies, and the record that it then saved. */
export interface QueuedRun {
  readonly command: string
  readonly exchanges: readonly Exchange[]
  readonly saved: string
}

const connect = (url: string) => new Redis(url, { maxRetriesPerRequest: null })

export async function openClient(url: string) {
  const connection = connect(url)
  const queue = new Queue(QUEUE_NAME, { connection })
  const events = new QueueEvents(QUEUE_NAME, { connection, lastEventId: '0-0' })
  await events.waitUntilReady()
  return {
    /** One at a time. A worker removes a job as it ends, so only the event is sure to tell. */
    async ask(job: Exchange['job']): Promise<Exchange['reply']> {
      const [[{ returnvalue }]] = await Promise.all([
        once(events, 'completed'),
        queue.add('job', job),
      ])
      return returnvalue
    },
    async close() {
      await Promise.all([events.close(), queue.close()])
      connection.disconnect()
    },
  }
}

export async function openWorker(
  url: string,
  answer: (job: Exchange['job']) => Promise<Exchange['reply'] | undefined>,
) {
  const connection = connect(url)
  const worker = new Worker(QUEUE_NAME, ({ data }) => answer(data), {
    connection,
    name: 'worker-1*1',
  })
  await worker.waitUntilReady()
  return {
    async close() {
      await worker.close()
      connection.disconnect()
    },
  }
}
