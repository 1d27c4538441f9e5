// Replaces a file all at once, or not at all.
//
// The write-file-atomic package would do, but it takes a short write for a whole one, and a disk
// that fills up in mid-save gives exactly that.
import { randomBytes } from 'node:crypto'
import { constants } from 'node:fs'
import { access, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { whenNotBusy } from './busy-files'
import { fileError } from './file-errors'

export type Content = string | Uint8Array | Iterable<string>

/** Finds out early what would stop a save, before long work is spent. Returns the real path. */
export async function checkWritable(path: string): Promise<string> {
  const target = await realpath(path).catch(() => path)
  const existing = await stat(target).catch(() => undefined)
  try {
    if (existing?.isDirectory()) throw new UserError(message('file.cause.folder'))
    // A rename would replace a read-only file without a word.
    if (existing) await access(target, constants.W_OK)
    if (!existing || existing.isFile()) await access(dirname(target), constants.W_OK)
  } catch (error) {
    throw fileError('save', path, error)
  }
  return target
}

export async function writeAtomically(path: string, content: Content): Promise<void> {
  const target = await checkWritable(path)
  const existing = await stat(target).catch(() => undefined)
  const temporary = join(dirname(target), `.yomi-${randomBytes(6).toString('hex')}.tmp`)
  try {
    // A pipe or a device must be written to, not replaced.
    if (existing && !existing.isFile()) return await writeFile(path, content)
    const file = await open(temporary, 'wx')
    try {
      if (existing) await file.chmod(existing.mode).catch(() => undefined)
      await writeFile(file, content)
      await file.sync()
    } finally {
      await file.close()
    }
    await whenNotBusy(() => rename(temporary, target))
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined)
    throw fileError('save', path, error)
  }
}
