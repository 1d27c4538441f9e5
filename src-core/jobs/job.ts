// Work that takes a while and adds to a record. The window and the command line run the same jobs.
import { type Progress, secondsLeftAt } from '../progress'
import { deadline } from '../waiting'

export type JobKind = 'review' | 'rollout' | 'proof' | 'library' | 'fetch'

export interface JobContext {
  /** Asks the job to end soon. What it has finished by then is in its record. */
  readonly signal: AbortSignal
  readonly report: (progress: Progress) => void
}

export type Job<Result> = (context: JobContext) => Promise<Result>

export function withinSeconds<Result>(seconds: number, job: Job<Result>): Job<Result> {
  return ({ signal, report }) => job({ signal: deadline(seconds, signal), report })
}

/** For a job made of equal parts, gives each part a context whose progress counts toward the whole. */
export function inParts(
  { signal, report }: JobContext,
  parts: number,
): (index: number) => JobContext {
  const started = performance.now()
  let count = 0
  return (index) => {
    const before = count
    return {
      signal,
      report: (progress) => {
        const share = (index + (progress.share ?? 0)) / parts
        count = before + progress.count
        report({ ...progress, count, share, secondsLeft: secondsLeftAt(share, started) })
      },
    }
  }
}
