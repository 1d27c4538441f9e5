import { asMessage } from './messages/joining'
import type { Message } from './messages/message'
import { inEnglish } from './messages/translator'

/** A failure whose message is written for the user: it names the cause, and needs no stack trace. */
export class UserError extends Error {
  constructor(
    readonly words: Message,
    options?: ErrorOptions,
  ) {
    super(inEnglish(words), options)
  }
}

/** For logs, protocols and the terminal. */
export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** An error that Yomi didn't word, without its full stop, to go inside a sentence. */
export const errorClause = (error: unknown): string => errorText(error).replace(/\.$/, '')

/** Whatever was caught, fit to be shown or to go into another message. */
export function errorWords(error: unknown): Message {
  return error instanceof UserError ? error.words : asMessage(errorText(error))
}

/** For a value that the surrounding logic guarantees and the type checker can't. */
export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`${what} is missing`)
  return value
}
