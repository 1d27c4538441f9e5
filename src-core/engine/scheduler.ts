import type { Priority } from './engine'

/** The background's time, as a share of the foreground's, when both want the cores. */
const BACKGROUND_SHARE = 0.5
/** How long to wait for a job that is owed time to ask for its next slice. */
const GRACE_MILLISECONDS = 3

/**
 * Shares the cores between jobs. A job works in slices, each of which uses every core for up to
 * about a tenth of a second; the scheduler decides whose slice is next.
 */
export class Scheduler {
  private readonly waiting: Record<Priority, (() => void)[]> = { foreground: [], background: [] }
  private isBusy = false
  private owedToBackground = 0
  private grace: ReturnType<typeof setTimeout> | undefined

  async run<T>(priority: Priority, slice: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      this.waiting[priority].push(start)
      if (!this.grace || priority === this.favoured) this.startNext()
    })
    const started = performance.now()
    try {
      return await slice()
    } finally {
      this.finish(priority, performance.now() - started)
    }
  }

  private get favoured(): Priority {
    return this.owedToBackground > 0 ? 'background' : 'foreground'
  }

  private finish(priority: Priority, milliseconds: number): void {
    this.isBusy = false
    const other = priority === 'foreground' ? 'background' : 'foreground'
    const isContested = this.waiting[other].length > 0
    const change = priority === 'foreground' ? milliseconds * BACKGROUND_SHARE : -milliseconds
    this.owedToBackground = isContested ? this.owedToBackground + change : 0
    if (isContested && this.waiting[this.favoured].length === 0) {
      this.grace = setTimeout(() => this.startNext(), GRACE_MILLISECONDS)
    } else {
      this.startNext()
    }
  }

  private startNext(): void {
    if (this.isBusy) return
    clearTimeout(this.grace)
    this.grace = undefined
    const { waiting, favoured } = this
    const start =
      waiting[favoured].shift() ?? waiting.foreground.shift() ?? waiting.background.shift()
    this.isBusy = start !== undefined
    start?.()
  }
}
