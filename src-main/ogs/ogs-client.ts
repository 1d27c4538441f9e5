// Asks the Online Go Server, and nothing else, one question at a time. It has met only a stand-in
// on loopback, never the real server.
import type { Dispatcher } from 'undici'
import { UserError, errorClause } from '#core/errors'
import { type Message, message } from '#core/messages/message'
import { VERSION } from '#core/version'
import { deadline, pause } from '#core/waiting'
import { errorCode } from '../files/file-errors'

const OGS_API = 'https://online-go.com/api/v1/'

export const LIMITS = {
  secondsARequest: 30,
  megabytesAReply: 10,
  /** It is left alone for so long between requests. */
  pauseMilliseconds: 250,
  /** When it asks for a rest and doesn't say how long. */
  restSeconds: 30,
  longestRestSeconds: 300,
  attempts: 5,
}

const REDIRECTIONS = [301, 302, 303, 307, 308]

/** It would not give this one thing, but may give others. */
export class Refusal extends UserError {}

interface Reply {
  readonly status: number
  readonly headers: Dispatcher.ResponseData['headers']
  readonly body: Buffer
}

/** `Retry-After` is in seconds, or a date. */
function secondsIn(header: string): number | undefined {
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0)
}

export class OgsClient {
  private readonly base: URL
  private ready: Promise<unknown> = Promise.resolve()

  constructor(
    base: string = process.env.YOMI_OGS_API || OGS_API,
    private readonly limits = LIMITS,
  ) {
    this.base = new URL(base)
  }

  /** `address` may be relative to the API. `subject` names what it holds, for the messages. */
  get(address: string, subject: Message, signal: AbortSignal): Promise<Buffer> {
    const body = this.ready.then(() =>
      this.insist(this.within(address, this.base), subject, signal),
    )
    this.ready = body.catch(() => undefined).then(() => pause(this.limits.pauseMilliseconds))
    return body
  }

  /** A reply may name any address, and only the service's own are followed. */
  private within(address: string, from: URL): URL {
    const url = URL.parse(address, from.href)
    if (url?.host !== this.base.host || !url.pathname.startsWith(this.base.pathname))
      throw new UserError(message('ogs.leads-elsewhere'))
    // A server behind a proxy may give its own addresses as plain http.
    return new URL(this.base.origin + url.pathname + url.search)
  }

  private async insist(first: URL, subject: Message, signal: AbortSignal): Promise<Buffer> {
    const { attempts, restSeconds, longestRestSeconds } = this.limits
    for (let url = first, attempt = 1; ; attempt++) {
      const { status, headers, body } = await this.ask(url, subject, signal)
      if (status === 200) return body
      if (status === 401 || status === 403) throw new Refusal(message('ogs.private', { subject }))
      if (status === 404 || status === 410) throw new Refusal(message('ogs.missing', { subject }))
      const asked = secondsIn(String(headers['retry-after'] ?? ''))
      const isBusy = status === 429 || (status === 503 && asked !== undefined)
      if (isBusy) {
        const seconds = asked ?? restSeconds
        if (attempt === attempts || seconds > longestRestSeconds)
          throw new UserError(message('ogs.busy'))
        await pause(1000 * seconds, signal)
      } else if (REDIRECTIONS.includes(status) && attempt < attempts) {
        url = this.within(String(headers.location), url)
      } else {
        throw new UserError(message('ogs.failed', { subject, status: String(status) }))
      }
    }
  }

  private async ask(url: URL, subject: Message, stop: AbortSignal): Promise<Reply> {
    const { secondsARequest: seconds, megabytesAReply: megabytes } = this.limits
    const { EnvHttpProxyAgent, request } = await import('undici')
    const dispatcher = new EnvHttpProxyAgent({ maxResponseSize: megabytes * 1e6 })
    const signal = deadline(seconds, stop)
    try {
      const headers = { 'user-agent': `Yomi/${VERSION}` }
      const reply = await request(url, { dispatcher, signal, headers })
      const body = Buffer.from(await reply.body.arrayBuffer())
      return { status: reply.statusCode, headers: reply.headers, body }
    } catch (cause) {
      stop.throwIfAborted()
      if (signal.aborted) throw new UserError(message('ogs.slow', { seconds }))
      if (errorCode(cause) === 'UND_ERR_RES_EXCEEDED_MAX_SIZE')
        throw new Refusal(message('ogs.too-large', { subject, megabytes }))
      const reason = errorClause(cause) || (errorCode(cause) ?? '')
      throw new UserError(message('ogs.offline', { reason }), { cause })
    } finally {
      await dispatcher.destroy()
    }
  }
}
