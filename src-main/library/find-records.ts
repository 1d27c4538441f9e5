// Looks through a folder for records, without reading them.
import type { Dirent, Stats } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { hasRecordExtension } from '#core/formats/record-names'
import { errorCode } from '../files/file-errors'

export type Found = { readonly path: string } & (
  { readonly stamp: string } | { readonly error: unknown }
)

/** What version control, file syncing and macOS keep beside the user's files. */
export const isHidden = (name: string): boolean => name.startsWith('.') || name === '__MACOSX'

const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`

const failed = (path: string, error: unknown): Found[] =>
  errorCode(error) === 'ENOENT' ? [] : [{ path, error }]

/** Links to folders are not followed, as they may lead in a circle. */
async function recordsIn(folder: string): Promise<Found[]> {
  const look = (each: Dirent): Promise<Found[]> | Found[] => {
    const path = join(folder, each.name)
    if (each.isDirectory()) return recordsIn(path)
    return hasRecordExtension(path) ? recordsAt(path, false) : []
  }
  try {
    const contents = await readdir(folder, { withFileTypes: true })
    const shown = contents.filter(({ name }) => !isHidden(name))
    return (await Promise.all(shown.map(async (each) => look(each)))).flat()
  } catch (error) {
    return failed(folder, error)
  }
}

/** `path` is a record or a folder. What is not there has no records. */
export async function recordsAt(path: string, entersFolder = true): Promise<Found[]> {
  try {
    const found = await stat(path)
    if (found.isDirectory()) return entersFolder ? await recordsIn(path) : []
    return found.isFile() && hasRecordExtension(path) ? [{ path, stamp: stampOf(found) }] : []
  } catch (error) {
    return failed(path, error)
  }
}
