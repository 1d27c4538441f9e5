// The connection that workers and their clients share, and what they call each other.
import { Redis } from 'ioredis'
import * as z from 'zod'
import { shownAddress } from '#core/cluster/address'
import { MAX_THREADS } from '#core/compute'
import { UserError } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import { within } from '#core/waiting'

export const QUEUE_NAME = 'yomi'
/** A job's progress says this once nobody wants it any more. */
export const WITHDRAWN = 'withdrawn'

const RETRY_MILLISECONDS = 500
const CONNECT_MILLISECONDS = 8000
const CLOSE_MILLISECONDS = 1500

const CONNECTING = message('queue.connecting')
const CLOSED = message('queue.connection-closed')
const UNEXPLAINED = message('queue.no-reason')

export const workerNameSchema = z.string().regex(/^[\w.-]{1,100}$/)

/** Redis lists its clients by name, so a worker's name carries its thread count. */
export const workerLabel = (name: string, threads: number): string => `${name}*${threads}`

export function parseWorkerLabel(text: string): { name: string; threads: number } | undefined {
  const [, name, threads] = /:w:([\w.-]{1,100})\*([1-9]\d{0,3})$/.exec(text) ?? []
  return name === undefined ? undefined : { name, threads: Math.min(Number(threads), MAX_THREADS) }
}

/** Only the message, since the error itself may hold the command that carried the password. */
export function reasonFor(error: unknown): Words {
  const { message: text, code } = error as NodeJS.ErrnoException
  return text ? text.replace(/ script: [\da-f]+, on @user_script.*/, '') : (code ?? UNEXPLAINED)
}

export class RedisLink {
  readonly address: string
  readonly client: Redis
  /** Why there is no connection, while there is none. */
  trouble: Words | undefined = CONNECTING
  private readonly firstAttempt: Promise<unknown>

  constructor(url: string, onChange: () => void) {
    this.address = shownAddress(url)
    // BullMQ needs commands to wait for the connection, however long that takes.
    this.client = new Redis(url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MILLISECONDS,
    })
    const setTrouble = (trouble: Words | undefined): void => {
      if (trouble === this.trouble) return
      this.trouble = trouble
      onChange()
    }
    this.client
      .on('ready', () => setTrouble(undefined))
      .on('error', (error) => setTrouble(reasonFor(error)))
      .on('close', () => setTrouble(this.trouble ?? CLOSED))
    this.firstAttempt = new Promise((resolve) =>
      this.client.once('ready', resolve).once('close', resolve),
    )
  }

  /** Throws a UserError unless the first attempt succeeds: then the URL is likelier wrong than the server down. */
  async check(): Promise<void> {
    await within(CONNECT_MILLISECONDS, this.firstAttempt)
    if (this.trouble === undefined) return
    this.client.disconnect()
    const reason =
      this.trouble === CONNECTING || this.trouble === CLOSED
        ? message('queue.no-answer')
        : this.trouble
    throw this.unusable(reason)
  }

  unusable(reason: Words): UserError {
    return new UserError(message('queue.unusable', { address: this.address, reason }))
  }

  /** Gives `farewells` a moment, which they would wait out for ever if Redis is away. */
  async close(farewells: readonly Promise<unknown>[]): Promise<void> {
    await within(CLOSE_MILLISECONDS, Promise.allSettled(farewells))
    this.client.disconnect()
  }
}
