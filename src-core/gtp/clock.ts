// GTP's clock: main time, then Canadian overtime of so many stones in so many seconds.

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
    this.spend(0, 0)
  }

  set(seconds: number, stones: number): void {
    this.seconds = seconds
    this.stones = stones
  }

  /** Keeps the time for controllers that never say what is left. */
  spend(seconds: number, stones = 1): void {
    const { overtimeSeconds, overtimeStones } = this.settings
    this.seconds -= seconds
    if (this.stones > 0) {
      this.stones -= stones
      if (this.stones === 0) this.set(overtimeSeconds, overtimeStones)
    } else if (this.seconds <= 0 && overtimeStones > 0) {
      this.set(overtimeSeconds + this.seconds, overtimeStones)
    }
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
}
