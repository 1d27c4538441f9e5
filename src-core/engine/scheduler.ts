import type { Priority } from './engine'

/** The background's time, as a share of the foreground's, when both want the cores. */
const BACKGROUND_SHARE = 0.5
/** How long to wait for a job that is owed time to ask for its next slice. */
const GRACE_MILLISECONDS = 3
/** A background job whose slices are short runs several in a row, up to about a long one's time. */
const TURN_MILLISECONDS = 100
const LONGEST_HURRY_MILLISECONDS = 3000

/**
 * Shares the cores between jobs. A job works in slices, each of which uses every core for up to
 * about a tenth of a second; the scheduler decides whose slice is next.
 */
export class Scheduler {
  private readonly waiting: Record<Priority, (() => void)[]> = { foreground: [], background: [] }
  private isBusy = false
  private owedToBackground = 0
  private hurriedUntil = 0
  private turnMilliseconds = 0
  /** The next background slice to be asked for follows the last, and goes before those that wait. */
  private isTurnOpen = false
  private grace: ReturnType<typeof setTimeout> | undefined

  async run<T>(priority: Priority, slice: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      const continuesTurn = priority === 'background' && this.isTurnOpen
      if (continuesTurn) this.isTurnOpen = false
      this.waiting[priority][continuesTurn ? 'unshift' : 'push'](start)
      if (!this.grace || continuesTurn || priority === this.favoured) this.startNext()
    })
    const started = performance.now()
    try {
      return await slice()
    } finally {
      this.finish(priority, performance.now() - started)
    }
  }

  /** Gives the background all the time that it asks for, until the result is called, or for a moment. */
  hurry(): () => void {
    const until = (this.hurriedUntil = performance.now() + LONGEST_HURRY_MILLISECONDS)
    return () => {
      if (this.hurriedUntil === until) this.hurriedUntil = 0
    }
  }

  private get isHurried(): boolean {
    return performance.now() < this.hurriedUntil
  }

  private get favoured(): Priority {
    return this.isHurried || this.owedToBackground > 0 ? 'background' : 'foreground'
  }

  private finish(priority: Priority, milliseconds: number): void {
    this.isBusy = false
    const other = priority === 'foreground' ? 'background' : 'foreground'
    const isContested = this.waiting[other].length > 0
    const change = priority === 'foreground' ? milliseconds * BACKGROUND_SHARE : -milliseconds
    this.owedToBackground = isContested && !this.isHurried ? this.owedToBackground + change : 0
    const keepsTurn = priority === 'background' && this.extendTurn(milliseconds)
    if (keepsTurn || (isContested && this.waiting[this.favoured].length === 0)) {
      this.grace = setTimeout(() => this.startNext(), GRACE_MILLISECONDS)
    } else {
      this.startNext()
    }
  }

  private extendTurn(milliseconds: number): boolean {
    this.turnMilliseconds += milliseconds
    this.isTurnOpen =
      this.waiting.background.length > 0 && this.turnMilliseconds < TURN_MILLISECONDS
    if (!this.isTurnOpen) this.turnMilliseconds = 0
    return this.isTurnOpen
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
