// A player's clock: main time, then overtime of so many stones in so many seconds.

export interface TimeSettings {
  readonly mainSeconds: number
  readonly overtimeSeconds: number
  readonly overtimeStones: number
}

/** Left unspent in every period, for the time that a move takes to reach the referee. */
const RESERVE_SECONDS = 0.15
const LEAST_SECONDS = 0.01

export class Clock {
  private seconds: number
  /** The stones still to play in this overtime period; 0 in main time. */
  private stones = 0

  constructor(private readonly settings: TimeSettings) {
    this.seconds = settings.mainSeconds
    this.enterOvertimeIfDue()
  }

  set(seconds: number, stones: number): void {
    this.seconds = seconds
    this.stones = stones
  }

  /** Keeps the time for controllers that never say what is left. */
  spend(seconds: number): void {
    this.seconds -= seconds
    // A move that runs over into a period is the first of its stones.
    if (this.seconds < 0) this.enterOvertimeIfDue()
    if (this.stones > 0 && --this.stones === 0)
      this.set(this.settings.overtimeSeconds, this.settings.overtimeStones)
  }

  secondsForMove(emptyPoints: number): number {
    const { overtimeSeconds, overtimeStones } = this.settings
    const share = (seconds: number, moves: number): number =>
      ((seconds - RESERVE_SECONDS) * 0.95) / moves
    if (this.stones > 0) return Math.max(share(this.seconds, this.stones), LEAST_SECONDS)
    // Each side fills about a third of what is empty, and captures make room for more.
    const movesLeft = emptyPoints / 3 + 12
    const overtimePace = overtimeStones > 0 ? share(overtimeSeconds, overtimeStones) : 0
    return Math.max(share(this.seconds, movesLeft), overtimePace, LEAST_SECONDS)
  }

  private enterOvertimeIfDue(): void {
    const { overtimeSeconds, overtimeStones } = this.settings
    if (this.stones === 0 && this.seconds <= 0 && overtimeStones > 0)
      this.set(overtimeSeconds + this.seconds, overtimeStones)
  }
}
