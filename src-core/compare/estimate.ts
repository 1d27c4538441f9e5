// What a move's readings add up to. A trial weighs as much as its visits, so the deep ones decide.
import { PARTS, type Reading, visitsOfTrial, visitsOfTrials } from '../trial/reading'

export interface Mean {
  readonly mean: number
  /** For sampling alone. */
  readonly stdErr: number
}

/** `values` are those of trials 0 to N − 1. */
export function weightedMean(values: readonly number[]): Mean {
  const shares = values.map((_, index) => visitsOfTrial(index) / visitsOfTrials(values.length))
  const sumOf = (term: (value: number, share: number) => number): number =>
    values.reduce((sum, value, index) => sum + term(value, shares[index] ?? 0), 0)
  const mean = sumOf((value, share) => share * value)
  if (values.length < 2) return { mean, stdErr: 0 }
  const squares = sumOf((value, share) => (share * (value - mean)) ** 2)
  return { mean, stdErr: Math.sqrt(squares / (1 - sumOf((_, share) => share ** 2))) }
}

/** From Black's side. */
export interface NetworkEstimate {
  readonly trials: number
  readonly visits: number
  readonly blackWinRate: number
  readonly stdErr: number
  readonly blackLead: number
  readonly leadStdErr: number
}

export function estimateOf(readings: readonly Reading[]): NetworkEstimate {
  const wins = weightedMean(readings.map(({ winRate }) => winRate / PARTS.win))
  const lead = weightedMean(readings.map(({ lead }) => lead / PARTS.point))
  return {
    trials: readings.length,
    visits: visitsOfTrials(readings.length),
    blackWinRate: readings.length === 0 ? 0.5 : Math.min(wins.mean, 1),
    stdErr: wins.stdErr,
    blackLead: lead.mean,
    leadStdErr: lead.stdErr,
  }
}
