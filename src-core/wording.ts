// How numbers are written for people, the same in the window, the terminal and exports.
import type { Color } from './go/coordinates'

const grouped = new Intl.NumberFormat('en-US')
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 })
const list = new Intl.ListFormat('en-GB')

export const formatCount = (count: number): string => grouped.format(Math.round(count))

/** 12345 as "12.3k". */
export const formatShortCount = (count: number): string => compact.format(count).replace('K', 'k')

export const formatPercent = (rate: number, digits = 1): string =>
  `${(rate * 100).toFixed(digits)}%`

export const formatList = (items: readonly string[]): string => list.format(items)

export const colorName = (color: Color): string => (color === 'B' ? 'Black' : 'White')

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}

export function formatSigned(points: number, digits = 1): string {
  const size = Math.abs(points).toFixed(digits)
  if (Number(size) === 0) return size
  return `${points < 0 ? '−' : '+'}${size}`
}

/** A lead from Black's side, as "B+3.2" or "W+0.5". */
export function formatLead(blackLead: number): string {
  const size = Math.abs(blackLead).toFixed(1)
  return size === '0.0' ? 'even' : `${blackLead > 0 ? 'B' : 'W'}+${size}`
}

export function formatDuration(seconds: number): string {
  if (seconds < 59) return `${Math.ceil(seconds)} s`
  const minutes = Math.round(seconds / 60)
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}
