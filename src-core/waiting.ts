// Waiting that a signal can cut short.

/** Gives nothing if `signal` comes first. The work itself goes on. */
export function unlessAborted<T>(
  work: Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const leave = (): void => resolve(undefined)
    // The work may never end, and Node keeps a combined signal for as long as anything listens to it.
    if (signal?.aborted) leave()
    else signal?.addEventListener('abort', leave, { once: true })
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', leave))
  })
}

/** Gives nothing if the time runs out first. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), milliseconds)
  return unlessAborted(work, timeout.signal).finally(() => clearTimeout(timer))
}

export async function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined
  await unlessAborted(new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))), signal)
  clearTimeout(timer)
}

/** A promise, with the means to settle it from outside. */
export class Deferred<T> {
  resolve!: (value: T) => void
  reject!: (error: unknown) => void
  readonly promise = new Promise<T>((resolve, reject) => {
    this.resolve = resolve
    this.reject = reject
  })
}

/** A signal that comes after `seconds`, or with `earlier`. */
export function deadline(seconds: number, earlier: AbortSignal): AbortSignal {
  const timeout = AbortSignal.timeout(Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1))
  // Node collects a timeout that nothing listens to, and then it never fires.
  timeout.addEventListener('abort', () => undefined)
  return AbortSignal.any([earlier, timeout])
}
