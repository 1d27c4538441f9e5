// Turns the files and folders on a command line into inputs, each with its output.
import { readdir, stat } from 'node:fs/promises'
import { basename, extname, join, resolve, sep } from 'node:path'
import { UserError } from '#core/errors'
import { RECORD_EXTENSIONS } from '#core/formats/read-record'
import { inClauses } from '#core/messages/joining'
import { message } from '#core/messages/message'
import { isSameFile } from './record-files'

export interface BatchFile {
  readonly input: string
  readonly output: string | undefined
}

const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false
const isRecord = (name: string): boolean =>
  RECORD_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`))

/** Each record's path, and its name within the output folder. */
async function recordsIn(
  path: string,
  outputFolder: string | undefined,
): Promise<[input: string, name: string][]> {
  if (!(await isFolder(path))) return [[path, basename(path)]]
  // Results that an earlier run put inside the input folder are not inputs.
  const skipped =
    outputFolder === undefined || (await isSameFile(path, outputFolder))
      ? undefined
      : resolve(outputFolder) + sep
  const names = (await readdir(path, { recursive: true })).filter(isRecord).sort()
  return names
    .filter(
      (name) =>
        !skipped || !resolve(path, name).startsWith(skipped) || !skipped.startsWith(resolve(path)),
    )
    .map((name) => [join(path, name), name])
}

export async function batchFiles(
  paths: readonly string[],
  output: string | undefined,
): Promise<BatchFile[]> {
  const [only] = paths
  const isIntoFolder = output !== undefined && (output.endsWith(sep) || (await isFolder(output)))
  if (only !== undefined && paths.length === 1 && !isIntoFolder && !(await isFolder(only)))
    return [{ input: only, output }]

  const records = (await Promise.all(paths.map((path) => recordsIn(path, output)))).flat()
  if (records.length === 0)
    throw new UserError(message('file.no-records', { paths: inClauses(paths) }))
  // A name that is taken, by another output or by another input, gets a number. The order is fixed,
  // so a second run finds the same names.
  const taken = new Set(records.map(([input]) => resolve(input).toLowerCase()))
  return records.map(([input, name]) => {
    if (output === undefined) return { input, output }
    const stem = join(output, name.slice(0, name.length - extname(name).length))
    let path = `${stem}.sgf`
    for (
      let copy = 2;
      resolve(path) !== resolve(input) && taken.has(resolve(path).toLowerCase());
      copy++
    )
      path = `${stem}-${copy}.sgf`
    taken.add(resolve(path).toLowerCase())
    return { input, output: path }
  })
}
