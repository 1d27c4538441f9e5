// Turns the files and folders on a command line into inputs, each with its output.
import { readdir, stat } from 'node:fs/promises'
import { basename, join, resolve, sep } from 'node:path'
import { UserError } from '#core/errors'
import {
  hasRecordExtension,
  hasUsualExtension,
  isMacMetadata,
  withoutExtension,
} from '#core/formats/record-names'
import { inClauses } from '#core/messages/joining'
import { message } from '#core/messages/message'
import { isSameFile } from './record-files'
import { isZipWithout } from './zip-archive'

export interface BatchFile {
  readonly input: string
  readonly output: string | undefined
  /** The indices of the games to work on, if that is not all of them. */
  readonly games?: readonly number[]
}

export interface Batch {
  readonly files: readonly BatchFile[]
  /** How many files in the folders are not records. */
  readonly skipped: number
}

interface Found {
  readonly input: string
  /** Within the output folder. */
  readonly name: string
  /** So that game.rsgf or game.zip, lying beside game.sgf, doesn't take the name of its results. */
  readonly yieldsName: boolean
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false

/** A zip of other things is one more file to skip, and no failure. */
const isRecord = async (path: string): Promise<boolean> =>
  hasRecordExtension(path) &&
  !(/\.zip$/i.test(path) && (await isZipWithout(path, hasRecordExtension)))

async function recordsIn(
  path: string,
  outputFolder: string | undefined,
): Promise<{ records: Found[]; skipped: number }> {
  if (!(await isFolder(path)))
    return { records: [{ input: path, name: basename(path), yieldsName: false }], skipped: 0 }
  // Results that an earlier run put inside the input folder are not inputs.
  const results =
    outputFolder === undefined || (await isSameFile(path, outputFolder))
      ? undefined
      : resolve(outputFolder) + sep
  const isResult = (input: string): boolean =>
    results !== undefined && results.startsWith(resolve(path)) && resolve(input).startsWith(results)
  const records: Found[] = []
  let skipped = 0
  for (const name of (await readdir(path, { recursive: true })).sort()) {
    const input = join(path, name)
    if (isResult(input) || isMacMetadata(name) || (await isFolder(input))) continue
    if (await isRecord(input)) records.push({ input, name, yieldsName: !hasUsualExtension(name) })
    else skipped++
  }
  return { records, skipped }
}

/**
 * A name that is taken, by another output or by another input, gets a number. The order is fixed,
 * so a second run finds the same names.
 */
function outputsIn(folder: string, records: readonly Found[]): Map<Found, string> {
  const taken = new Set(records.map(({ input }) => resolve(input).toLowerCase()))
  const outputs = new Map<Found, string>()
  for (const record of records.toSorted((a, b) => Number(a.yieldsName) - Number(b.yieldsName))) {
    const stem = join(folder, withoutExtension(record.name))
    let path = `${stem}.sgf`
    for (
      let copy = 2;
      resolve(path) !== resolve(record.input) && taken.has(resolve(path).toLowerCase());
      copy++
    )
      path = `${stem}-${copy}.sgf`
    taken.add(resolve(path).toLowerCase())
    outputs.set(record, path)
  }
  return outputs
}

export async function batchFiles(
  paths: readonly string[],
  output: string | undefined,
): Promise<Batch> {
  const [only] = paths
  const isIntoFolder =
    output !== undefined &&
    (output.endsWith('/') || output.endsWith(sep) || (await isFolder(output)))
  if (only !== undefined && paths.length === 1 && !isIntoFolder && !(await isFolder(only)))
    return { files: [{ input: only, output }], skipped: 0 }

  const found = await Promise.all(paths.map((path) => recordsIn(path, output)))
  const records = found.flatMap((each) => each.records)
  const skipped = found.reduce((sum, each) => sum + each.skipped, 0)
  if (records.length === 0)
    throw new UserError(message('file.no-records', { paths: inClauses(paths), skipped }))
  const outputs = output === undefined ? undefined : outputsIn(output, records)
  const files = records.map((record) => ({ input: record.input, output: outputs?.get(record) }))
  return { files, skipped }
}
