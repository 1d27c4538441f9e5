import { readFile } from 'node:fs/promises'
import * as z from 'zod'
import { UserError, errorText } from '#core/errors'
import { message } from '#core/messages/message'
import { errorCode } from './file-errors'

/** Gives nothing for a missing file. A damaged one is an error, so that it is never overwritten. */
export async function readJsonFile<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(path, 'utf8')))
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : errorText(error)
    throw new UserError(message('file.unreadable', { path, reason }))
  }
}
