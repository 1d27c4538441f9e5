// Fetches a published network into a file. What an interrupted download leaves is gone on from.
import { constants } from 'node:fs'
import { mkdir, open, readFile, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Dispatcher } from 'undici'
import { UserError, errorClause } from '#core/errors'
import type { JobContext } from '#core/jobs/job'
import { type Words, message } from '#core/messages/message'
import { secondsLeftAt } from '#core/progress'
import { errorCode, fileError } from '../files/file-errors'
import { withProxyAgent } from '../proxy-agent'
import { sha256Of } from '../setup/digest'
import { type PublishedNetwork, addressOf } from './catalogue'

const MOST_REDIRECTIONS = 5
const HTTP = { whole: 200, partial: 206 }

function failure(network: PublishedNetwork, reason: Words, cause?: unknown): UserError {
  // A mirror's address may hold a password, so only its host is named.
  const host = URL.parse(addressOf(network))?.host ?? ''
  return new UserError(message('download.failed', { name: network.name, host, reason }), { cause })
}

async function store(
  network: PublishedNetwork,
  body: AsyncIterable<Buffer>,
  path: string,
  start: number,
  report: JobContext['report'],
): Promise<void> {
  const refuse = (error: unknown): never => {
    throw fileError('save', path, error)
  }
  await mkdir(dirname(path), { recursive: true }).catch(refuse)
  // Each byte goes to its own place, so two downloads at once can't spoil each other.
  const file = await open(path, constants.O_WRONLY | constants.O_CREAT).catch(refuse)
  const started = performance.now()
  let count = start
  try {
    for await (const chunk of body) {
      if (count + chunk.length > network.bytes) throw failure(network, message('download.too-long'))
      for (const first = count; count < first + chunk.length;)
        count += (await file.write(chunk, count - first, null, count).catch(refuse)).bytesWritten
      const secondsLeft = secondsLeftAt((count - start) / (network.bytes - start), started)
      report({ count, share: count / network.bytes, secondsLeft })
    }
  } finally {
    await file.close()
  }
  if (count < network.bytes) throw failure(network, message('download.cut-short'))
}

async function fetchFrom(
  agent: Dispatcher,
  network: PublishedNetwork,
  path: string,
  held: number,
  { signal, report }: JobContext,
): Promise<void> {
  const { interceptors, request } = await import('undici')
  try {
    const { statusCode: status, body } = await request(addressOf(network), {
      dispatcher: agent.compose(interceptors.redirect({ maxRedirections: MOST_REDIRECTIONS })),
      headers: held > 0 ? { range: `bytes=${held}-` } : {},
      signal,
    })
    body.on('error', () => undefined)
    if (status !== HTTP.whole && status !== HTTP.partial)
      throw failure(network, message('download.refused', { status: String(status) }))
    // A server may ignore the range, and send it all.
    await store(network, body, path, status === HTTP.partial ? held : 0, report)
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof UserError) throw error
    if (errorCode(error) === 'UND_ERR_SOCKET')
      throw failure(network, message('download.cut-short'), error)
    throw failure(network, errorClause(error) || (errorCode(error) ?? ''), error)
  }
}

/** Resolves once `path` holds the pinned bytes. Throws the signal's reason if that comes first. */
export async function download(
  network: PublishedNetwork,
  path: string,
  context: JobContext,
): Promise<void> {
  const held = (await stat(path).catch(() => undefined))?.size ?? 0
  if (held < network.bytes)
    await withProxyAgent((agent) => fetchFrom(agent, network, path, held, context))
  if (sha256Of(await readFile(path)) === network.sha256) return
  await rm(path, { force: true })
  throw failure(network, message('download.wrong-checksum'))
}
