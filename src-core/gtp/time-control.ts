// Both players' clocks, as GTP's and KGS's commands set them.
import type { Color } from '../go/coordinates'
import { Clock, type TimeSettings } from './clock'
import { type Args, parseColor, parseCount, parseNumber, syntaxError } from './protocol'

/** GTP writes "no limit" as overtime without stones, or as no time at all. */
function limitOf(main: number, seconds: number, stones: number): TimeSettings | 'unlimited' {
  if (seconds > 0 ? stones === 0 : main === 0) return 'unlimited'
  return { mainSeconds: main, overtimeSeconds: seconds, overtimeStones: seconds > 0 ? stones : 0 }
}

export class TimeControl {
  readonly commands: Record<string, (args: Args) => void> = {
    time_settings: (args) => this.setCanadian(args),
    'kgs-time_settings': (args) => this.setByKind(args),
    time_left: ([color, seconds, stones]) =>
      this.setLeft(parseColor(color), parseNumber(seconds), parseCount(stones)),
  }

  private limit: TimeSettings | 'unlimited' | undefined
  /** In byo-yomi, `time_left` gives the periods that are left in place of the stones. */
  private countsPeriods = false
  private clocks: Partial<Record<Color, Clock>> = {}

  clockOf(color: Color): Clock | undefined {
    return this.clocks[color]
  }

  /** For a new game. */
  wind(): void {
    const { limit } = this
    this.clocks = typeof limit === 'object' ? { B: new Clock(limit), W: new Clock(limit) } : {}
  }

  private adopt(limit: TimeSettings | 'unlimited', countsPeriods = false): void {
    this.limit = limit
    this.countsPeriods = countsPeriods
    this.wind()
  }

  private setCanadian([main, seconds, stones]: Args): void {
    this.adopt(limitOf(parseNumber(main), parseNumber(seconds), parseCount(stones)))
  }

  private setByKind([kind = '', ...figures]: Args): void {
    const [main, seconds, periods] = figures
    switch (kind.toLowerCase()) {
      case 'none':
        return this.adopt('unlimited')
      case 'absolute':
        return this.adopt(limitOf(parseNumber(main), 0, 0))
      case 'canadian':
        return this.setCanadian(figures)
      case 'byoyomi': {
        // Yomi moves within one period, and keeps the others against a slow connection.
        const period = parseCount(periods) > 0 ? parseNumber(seconds) : 0
        return this.adopt(limitOf(parseNumber(main), period, 1), true)
      }
      default:
        throw syntaxError()
    }
  }

  private setLeft(color: Color, seconds: number, stones: number): void {
    if (this.limit !== undefined)
      return this.clocks[color]?.set(seconds, this.countsPeriods ? Math.min(stones, 1) : stones)
    // With no settings to go by, no time is counted on but this, and the same again for a period.
    const limit = stones > 0 ? limitOf(0, seconds, stones) : limitOf(seconds, 0, 0)
    if (limit !== 'unlimited') this.clocks[color] = new Clock(limit)
  }
}
