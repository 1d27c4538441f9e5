// Keeps two Yomis from saving one file at once: each would see no change, and one would be lost.
import { stat } from 'node:fs/promises'
import { checkWritable } from './atomic-write'
import { whenNotBusy } from './busy-files'
import { errorCode, fileError } from './file-errors'

/** A lock that its holder has not touched for this long was left by a process that died. */
const STALE_MILLISECONDS = 20_000
const PATIENCE = { retries: 2400, factor: 1.3, minTimeout: 10, maxTimeout: 100 }

/** Loaded at need, since it listens to signals so as to unlock when the process ends. */
async function library(): Promise<typeof import('proper-lockfile')> {
  // It would take this one for an end too, where a write that is too long should simply fail.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => undefined)
  return import('proper-lockfile')
}

async function acquire(target: string): Promise<() => Promise<void>> {
  const { lock } = await library()
  const options = { realpath: false, stale: STALE_MILLISECONDS, onCompromised: () => undefined }
  // The library would wait as patiently for a full disk as for another process.
  return whenNotBusy(() => lock(target, options)).catch((error: unknown) => {
    if (errorCode(error) !== 'ELOCKED') throw error
    return lock(target, { ...options, retries: PATIENCE })
  })
}

/** `work` gets the file's real path. A pipe or a device is not locked. */
export async function withFileLock<Result>(
  path: string,
  work: (target: string) => Promise<Result>,
): Promise<Result> {
  const target = await checkWritable(path)
  if ((await stat(target).catch(() => undefined))?.isFile() === false) return work(target)
  const release = await acquire(target).catch((error: unknown) => {
    throw fileError('save', path, error)
  })
  try {
    return await work(target)
  } finally {
    await release().catch(() => undefined)
  }
}
