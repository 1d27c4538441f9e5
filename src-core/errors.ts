/** A failure whose message is written for the user: it names the cause, and needs no stack trace. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** For a value that the surrounding logic guarantees and the type checker can't. */
export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`${what} is missing`)
  return value
}
