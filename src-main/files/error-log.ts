// Keeps the details of errors that nobody expected, so that the user gets a calm sentence instead.
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError, errorClause } from '#core/errors'
import { type Message, message } from '#core/messages/message'
import { VERSION } from '#core/version'

/** Past this the log starts again, and the one before is kept. */
const MOST_BYTES = 1 << 20

const withoutPasswords = (text: string): string => text.replace(/(\w:\/\/)\S*@/g, '$1')

export class ErrorLog {
  readonly path: string

  constructor(folder: string) {
    this.path = join(folder, 'yomi.log')
  }

  /** The words for the user. An error that was not written for them is logged first. */
  explain(error: unknown): Message {
    if (error instanceof UserError) return error.words
    const reason = withoutPasswords(errorClause(error))
    return this.record(error)
      ? message('error.logged', { reason, path: this.path })
      : message('error.unexpected', { reason })
  }

  /** Returns whether it could be written. */
  record(error: unknown): boolean {
    const details = (error instanceof Error && error.stack) || String(error)
    try {
      mkdirSync(dirname(this.path), { recursive: true })
      if ((statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES)
        renameSync(this.path, `${this.path}.old`)
      appendFileSync(
        this.path,
        `${new Date().toISOString()} Yomi ${VERSION}\n${withoutPasswords(details)}\n\n`,
      )
      return true
    } catch {
      return false
    }
  }
}
