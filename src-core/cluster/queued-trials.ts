// Keeps workers busy with the trials that a run will want next, and hands them over in order.
import { spellingOf } from '../trial/policy'
import type { TrialFeed, TrialSeries } from '../trial/runner'
import { type Stretch, isPossibleStretch, stretchLengths } from '../trial/stretches'
import { Deferred, unlessAborted } from '../waiting'
import { type JobQueue, JobSizer, Pump } from './job-queue'
import { type Done, MOST_TRIALS_PER_JOB } from './jobs'
import { trialPositionToWire } from './wire'

interface Progress {
  /** The first trial that no job has been made for. */
  unsent: number
  /** By first trial. Those after a gap wait here, and are never saved before it is filled. */
  readonly arrived: Map<number, Stretch>
  readonly sizer: JobSizer
}

export class QueuedTrials implements TrialFeed {
  private readonly progress = new Map<TrialSeries, Progress>()
  private wanted: readonly TrialSeries[] = []
  private news = new Deferred<void>()
  private failure: { error: unknown } | undefined
  private readonly closing = new AbortController()
  private readonly pump: Pump

  constructor(
    private readonly queue: JobQueue,
    private readonly target: number,
  ) {
    this.pump = new Pump(
      queue,
      () => this.sendNext(),
      (error) => {
        this.failure = { error }
        this.announce()
      },
    )
  }

  expect(wanted: readonly TrialSeries[]): void {
    this.wanted = wanted
    this.pump.fill()
  }

  async take(
    series: TrialSeries,
    from: number,
    signal: AbortSignal | undefined,
  ): Promise<Stretch | undefined> {
    const { arrived } = this.progressOf(series)
    while (!signal?.aborted) {
      const stretch = arrived.get(from)
      if (arrived.delete(from)) return stretch
      if (this.failure) throw this.failure.error
      await unlessAborted(this.news.promise, signal)
    }
    return undefined
  }

  close(): void {
    this.closing.abort()
  }

  private progressOf(series: TrialSeries): Progress {
    const progress = this.progress.get(series) ?? {
      unsent: series.firstIndex,
      arrived: new Map(),
      sizer: new JobSizer(this.queue),
    }
    this.progress.set(series, progress)
    return progress
  }

  private announce(): void {
    this.news.resolve()
    this.news = new Deferred()
  }

  /** For the series that is furthest behind. */
  private sendNext(): Promise<void> | undefined {
    const unsent = (series: TrialSeries): number => this.progressOf(series).unsent
    const open = this.wanted.filter((series) => unsent(series) < this.target)
    const [series] = open.sort((a, b) => unsent(a) - unsent(b))
    if (!series || this.closing.signal.aborted) return undefined
    const progress = this.progressOf(series)
    const left = open.reduce((sum, each) => sum + this.target - unsent(each), 0)
    const firstIndex = progress.unsent
    const count = Math.min(progress.sizer.next(left), this.target - firstIndex, MOST_TRIALS_PER_JOB)
    progress.unsent += count
    return this.run(series, firstIndex, count)
  }

  private async run(series: TrialSeries, firstIndex: number, count: number): Promise<void> {
    const { position, move, seed, policy } = series
    const { arrived, sizer } = this.progressOf(series)
    const lengths = stretchLengths(firstIndex, count)
    const accept = (done: Done): readonly Stretch[] | undefined => {
      if (done.kind !== 'trials' || done.stretches.length !== lengths.length) return undefined
      // Under territory rules there are prisoners too, from the board and from the game's moves.
      const points = position.width * position.height * (policy.version === 1 ? 1 : 5)
      if (!done.stretches.every((each, i) => isPossibleStretch(each, lengths[i] ?? 0, points)))
        return undefined
      sizer.record(count, done.seconds)
      return done.stretches
    }
    const job = {
      kind: 'trials',
      position: trialPositionToWire(series),
      move,
      policy: spellingOf(policy),
      seed,
      firstIndex,
      count,
    } as const
    let from = firstIndex
    for (const stretch of (await this.queue.submit(job, accept, this.closing.signal)) ?? []) {
      arrived.set(from, stretch)
      from += stretch.trials
    }
    this.announce()
  }
}
