// Keeps a tab and its file in step, where another program may write to the file too.
import type { OpenRecord } from '#core/workbench/open-record'
import { withFileLock } from './file-lock'
import {
  type Change,
  changeSince,
  checkNotOriginal,
  isSameFile,
  saveRecordFile,
} from './record-files'

export type Resolution = 'merge' | 'overwrite'

/** Takes in a change to the record's file, which the record then counts as having seen. */
export function takeIn(record: OpenRecord, { digest, games }: Change): void {
  if (games) record.takeIn(games)
  record.origin &&= { ...record.origin, digest }
}

export const canTakeIn = (record: OpenRecord, { games }: Change): boolean =>
  games !== undefined && record.canTakeIn(games)

/** Returns false, with nothing written, if the file has changed and `resolve` gives no answer. */
export async function saveOpenRecord(
  record: OpenRecord,
  path: string,
  resolve: (canMerge: boolean) => Promise<Resolution | undefined>,
): Promise<boolean> {
  await checkNotOriginal(path, record.origin)
  const isOwnFile = record.origin !== undefined && (await isSameFile(path, record.origin.path))
  let overwritable: string | undefined
  // The lock is not held while the user thinks, so the file is looked at again afterwards.
  for (;;) {
    const change = await withFileLock(path, async () => {
      const found = isOwnFile ? await changeSince(path, record.origin?.digest) : undefined
      if (found && found.digest !== overwritable) return found
      const { games } = record
      record.markSaved(games, await saveRecordFile(path, games))
      return undefined
    })
    if (!change) return true
    const resolution = await resolve(canTakeIn(record, change))
    if (!resolution) return false
    if (resolution === 'merge') takeIn(record, change)
    else overwritable = change.digest
  }
}
