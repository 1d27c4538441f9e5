// From the bytes of one record to its games, whether it is a file or a member of a zip.
import { extname } from 'node:path'
import { getHeapStatistics } from 'node:v8'
import { UserError } from '#core/errors'
import { type Census, LIMITS } from '#core/formats/limits'
import type { Origin } from '#core/formats/origin'
import { type Games, readRecord } from '#core/formats/read-record'
import { type Message, message } from '#core/messages/message'
import { decode } from './decode'

/** About the least that reading takes, for each byte of a file and for each node in it. */
const HEAP_BYTES = { aByte: 2, aNode: 400 }

export interface DecodedRecord extends Pick<Origin, 'format' | 'encoding' | 'isEncodingInDoubt'> {
  readonly games: Games
  readonly warnings: readonly Message[]
}

/** V8 ends a process whose heap is full, so records that can't fit are refused beforehand. */
export function checkFitInMemory(records: readonly Buffer[]): void {
  let [length, nodes] = [0, 0]
  for (const bytes of records) {
    length += bytes.length
    for (
      let at = bytes.indexOf(';');
      at !== -1 && nodes < LIMITS.nodes;
      at = bytes.indexOf(';', at + 1)
    )
      nodes++
  }
  const needed = HEAP_BYTES.aByte * length + HEAP_BYTES.aNode * nodes
  if (needed > getHeapStatistics().total_available_size)
    throw new UserError(message('file.cause.no-memory', { megabytes: Math.ceil(needed / 2 ** 20) }))
}

export function decodeRecord(
  name: string,
  bytes: Buffer,
  chosenEncoding?: string,
  census?: Census,
): DecodedRecord {
  const { text, encoding, isGuess, warnings } = decode(bytes, chosenEncoding)
  const record = readRecord(text, extname(name).slice(1).toLowerCase(), 'file', census)
  return {
    ...record,
    warnings: [...warnings, ...record.warnings],
    encoding,
    isEncodingInDoubt: isGuess || chosenEncoding !== undefined,
  }
}
