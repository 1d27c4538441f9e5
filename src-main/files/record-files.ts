// Opening and saving records, for the window and the command line alike.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { UserError } from '#core/errors'
import { checkFileSize, checkSavedSize, checkWithinLimits } from '#core/formats/limits'
import type { Origin } from '#core/formats/origin'
import type { Games } from '#core/formats/read-record'
import { sgfPieces } from '#core/formats/sgf-writer'
import { type Message, message } from '#core/messages/message'
import type { GameTree } from '#core/record/game-tree'
import { storedWarnings } from '#core/results/warnings'
import { writeAtomically } from './atomic-write'
import { fileError } from './file-errors'
import { withFileLock } from './file-lock'
import { type DecodedRecord, checkFitInMemory, decodeRecord } from './record-bytes'
import { isZip } from './zip-archive'
import { readZippedRecords } from './zipped-records'

const WRITE_CHUNK_CHARS = 1 << 18

export interface OpenedRecord {
  readonly games: Games
  readonly warnings: readonly Message[]
  readonly origin: Origin
}

/** Counts as it goes, since a pipe has no size to ask for. */
async function readBytes(path: string): Promise<Buffer> {
  checkFileSize((await stat(path)).size)
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of createReadStream(path, {
    highWaterMark: 1 << 20,
  }) as AsyncIterable<Buffer>) {
    checkFileSize((length += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

const digestOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex')

function recordIn(path: string, bytes: Buffer, chosenEncoding?: string): DecodedRecord {
  checkFitInMemory([bytes])
  return decodeRecord(path, bytes, chosenEncoding)
}

export async function openRecordFile(path: string, chosenEncoding?: string): Promise<OpenedRecord> {
  try {
    const bytes = await readBytes(path)
    const { games, warnings, ...reading } = isZip(bytes)
      ? await readZippedRecords(bytes, chosenEncoding)
      : recordIn(path, bytes, chosenEncoding)
    return {
      games,
      warnings: [...warnings, ...games.flatMap(storedWarnings)],
      origin: { path: resolve(path), ...reading, digest: digestOf(bytes) },
    }
  } catch (error) {
    throw fileError('open', path, error)
  }
}

/** What a file holds, where that is not what we last read or wrote. */
export interface Change {
  readonly digest: string
  /** Absent unless it can be read as SGF. */
  readonly games: Games | undefined
}

/** A file that is missing or empty has nothing to lose, and neither has a pipe. */
export async function changeSince(
  path: string,
  digest: string | undefined,
): Promise<Change | undefined> {
  const existing = await stat(path).catch(() => undefined)
  if (!existing?.isFile() || existing.size === 0) return undefined
  const bytes = await readBytes(path).catch(() => undefined)
  const found = bytes ? digestOf(bytes) : `unread ${existing.size} ${existing.mtimeMs}`
  if (found === digest) return undefined
  try {
    const record = bytes && !isZip(bytes) ? recordIn(path, bytes) : undefined
    return { digest: found, games: record?.format === 'sgf' ? record.games : undefined }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { digest: found, games: undefined }
  }
}

/** Between chunks the event loop runs, so saving a huge record doesn't freeze the window. */
export function* sgfChunks(games: readonly GameTree[]): Generator<string> {
  let chunk = ''
  for (const piece of sgfPieces(games)) {
    chunk += piece
    if (chunk.length < WRITE_CHUNK_CHARS) continue
    yield chunk
    chunk = ''
  }
  yield chunk
}

export async function isSameFile(first: string, second: string): Promise<boolean> {
  const real = (path: string): Promise<string> => realpath(path).catch(() => resolve(path))
  return (await real(first)) === (await real(second))
}

/** Refuses to put SGF in the place of the GIB, NGF, UGF or zip file that it was imported from. */
export async function checkNotOriginal(path: string, origin: Origin | undefined): Promise<void> {
  if (origin && origin.format !== 'sgf' && (await isSameFile(path, origin.path))) {
    const format = origin.format.toUpperCase()
    throw new UserError(message('file.is-original', { path, format }))
  }
}

/** For a command that replaces its output, and may have read it too. */
export async function replaceUnlessChanged(
  path: string,
  origin: Origin,
  write: () => Promise<unknown>,
): Promise<void> {
  await withFileLock(path, async () => {
    if ((await isSameFile(path, origin.path)) && (await changeSince(path, origin.digest)))
      throw new UserError(message('file.changed-by-another', { path }))
    await write()
  })
}

/** As `sgfChunks`, but it throws rather than give a file that Yomi would refuse to open. */
export function* openableChunks(games: readonly GameTree[]): Generator<string> {
  checkWithinLimits(games)
  let bytes = 0
  for (const chunk of sgfChunks(games)) {
    checkSavedSize((bytes += Buffer.byteLength(chunk)))
    yield chunk
  }
}

export async function saveRecordFile(path: string, games: Games): Promise<Origin> {
  const hash = createHash('sha256')
  function* hashed(): Generator<string> {
    for (const chunk of openableChunks(games)) {
      hash.update(chunk)
      yield chunk
    }
  }
  await writeAtomically(path, hashed())
  return {
    path: resolve(path),
    format: 'sgf',
    encoding: 'UTF-8',
    isEncodingInDoubt: false,
    digest: hash.digest('hex'),
  }
}
