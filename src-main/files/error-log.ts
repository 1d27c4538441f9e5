// Keeps the details of errors that nobody expected, so that the user gets a calm sentence instead.
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError, messageOf } from '#core/errors'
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
  explain(error: unknown): string {
    if (error instanceof UserError) return error.message
    const where = this.record(error) ? ` The details are in ${this.path}.` : ''
    return `Something went wrong: ${withoutPasswords(messageOf(error)).replace(/\.$/, '')}.${where}`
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
