// A rollout's figures, turned to the side that the window shows.
import { leadFor, winRateFor } from '#core/engine/engine'
import type { Color } from '#core/go/coordinates'
import type { Estimate, Interval } from '#core/rollout/statistics'

export interface Span {
  readonly value: number
  readonly low: number
  readonly high: number
}

export interface Series {
  readonly name: string
  readonly color: string
  /** By growing effort. */
  readonly points: readonly (Span & { readonly effort: number })[]
}

function span(turn: (value: number) => number, value: number, [from, to]: Interval): Span {
  return {
    value: turn(value),
    low: Math.min(turn(from), turn(to)),
    high: Math.max(turn(from), turn(to)),
  }
}

/** In per cent. */
export function winSpan(side: Color, { blackWinRate, winRateInterval }: Estimate): Span {
  return span((rate) => 100 * winRateFor(side, rate), blackWinRate, winRateInterval)
}

export function leadSpan(side: Color, { blackLead, leadInterval }: Estimate): Span {
  return span((lead) => leadFor(side, lead), blackLead, leadInterval)
}

export function extentOf(spans: readonly Span[]): Interval {
  const low = Math.min(...spans.map((each) => each.low))
  const high = Math.max(...spans.map((each) => each.high))
  const padding = (high - low) * 0.04 || 1
  return [low - padding, high + padding]
}
