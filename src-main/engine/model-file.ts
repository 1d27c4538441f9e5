// Reads and unpacks a model's file. What is inside is the addon's business.
import { readFile, stat } from 'node:fs/promises'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { UserError, errorText } from '#core/errors'
import { type Message, message } from '#core/messages/message'
import { errorCode, fileError } from '../files/file-errors'
import { hasCode } from './failures'

const MEGABYTE = 1_000_000
const MOST_BYTES = 1000 * MEGABYTE
/** Weights hardly compress, so a file that swells beyond this is refused before it fills the memory. */
const MOST_SWELLING = { times: 16, bytes: 16 * MEGABYTE }
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b])

function unusable(path: string, reason: Message, cause?: unknown): UserError {
  return new UserError(message('network.unusable', { path, reason }), { cause })
}

/** The file's bytes, still packed. */
export async function readModelFile(path: string): Promise<Buffer> {
  const refuse = (error: unknown): never => {
    throw fileError('open', path, error)
  }
  const stats = await stat(path).catch(refuse)
  if (!stats.isFile()) throw unusable(path, message('network.cause.not-a-file'))
  if (stats.size > MOST_BYTES)
    throw unusable(path, message('network.cause.too-large', { megabytes: MOST_BYTES / MEGABYTE }))
  return readFile(path).catch(refuse)
}

export async function unpackModel(path: string, packed: Buffer): Promise<Buffer> {
  if (!packed.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC))
    throw unusable(path, message('network.cause.not-gzip'))
  const { times, bytes } = MOST_SWELLING
  const maxOutputLength = Math.min(Math.max(packed.length * times, bytes), MOST_BYTES)
  try {
    return await promisify(gunzip)(packed, { maxOutputLength, chunkSize: MEGABYTE })
  } catch (error) {
    const megabytes = Math.floor(maxOutputLength / MEGABYTE)
    const causes: Partial<Record<string, Message>> = {
      ERR_BUFFER_TOO_LARGE: message('network.cause.swells', { megabytes }),
      Z_BUF_ERROR: message('network.cause.cut-short'),
    }
    const damaged = message('network.cause.damaged', { detail: errorText(error) })
    throw unusable(path, causes[errorCode(error) ?? ''] ?? damaged, error)
  }
}

/** Words the addon's refusal of a file. Any other error is left as it is. */
export function explainRefusal(path: string, error: unknown): unknown {
  const detail = errorText(error)
  if (hasCode(error, 'MODEL_TRUNCATED'))
    return unusable(path, message('network.cause.cut-short'), error)
  if (hasCode(error, 'MODEL_CORRUPT'))
    return unusable(path, message('network.cause.damaged', { detail }), error)
  if (hasCode(error, 'MODEL_TOO_LARGE') || hasCode(error, 'MODEL_UNSUPPORTED'))
    return unusable(path, message('network.cause.unsupported', { detail }), error)
  return error
}
