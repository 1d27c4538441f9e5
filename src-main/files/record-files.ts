// Opening and saving records, for the window and the command line alike.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { UserError } from '#core/errors'
import { checkFileSize } from '#core/formats/limits'
import type { Origin } from '#core/formats/origin'
import { type Games, readRecord } from '#core/formats/read-record'
import { sgfPieces } from '#core/formats/sgf-writer'
import { type Message, message } from '#core/messages/message'
import type { GameTree } from '#core/record/game-tree'
import { storedWarnings } from '#core/results/warnings'
import { writeAtomically } from './atomic-write'
import { decode } from './decode'
import { fileError } from './file-errors'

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

export async function openRecordFile(path: string, chosenEncoding?: string): Promise<OpenedRecord> {
  try {
    const bytes = await readBytes(path)
    const { text, encoding, isGuess, warnings } = decode(bytes, chosenEncoding)
    const record = readRecord(text, extname(path).slice(1).toLowerCase())
    return {
      games: record.games,
      warnings: [...warnings, ...record.warnings, ...record.games.flatMap(storedWarnings)],
      origin: {
        path: resolve(path),
        format: record.format,
        encoding,
        isEncodingInDoubt: isGuess || chosenEncoding !== undefined,
        digest: digestOf(bytes),
      },
    }
  } catch (error) {
    throw fileError('open', path, error)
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

/** Refuses to put SGF in the place of the GIB, NGF or UGF file that it was imported from. */
export async function checkNotOriginal(path: string, origin: Origin | undefined): Promise<void> {
  if (origin && origin.format !== 'sgf' && (await isSameFile(path, origin.path))) {
    const format = origin.format.toUpperCase()
    throw new UserError(message('file.is-original', { path, format }))
  }
}

/** Whether saving to `path` would wipe out what another program wrote since we read it. */
export async function wouldOverwriteChanges(
  path: string,
  origin: Origin | undefined,
): Promise<boolean> {
  if (!origin || !(await isSameFile(path, origin.path))) return false
  const existing = await stat(path).catch(() => undefined)
  if (!existing?.isFile()) return false
  return (await readBytes(path).then(digestOf, () => undefined)) !== origin.digest
}

export async function saveRecordFile(path: string, games: Games): Promise<Origin> {
  const hash = createHash('sha256')
  function* hashed(): Generator<string> {
    for (const chunk of sgfChunks(games)) {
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
