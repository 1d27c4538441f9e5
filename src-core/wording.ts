// How numbers are written for people, the same in the window, the terminal and exports.
import { type BoardSize, type Color, type Move, formatVertex, isPoint } from './go/coordinates'
import { type Message, type Words, message } from './messages/message'

const grouped = new Intl.NumberFormat('en-US')
const list = new Intl.ListFormat('en-GB')

export const formatCount = (count: number): string => grouped.format(Math.round(count))

export const formatMegabytes = (bytes: number): string =>
  `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`

export const formatPercent = (rate: number, digits = 1): string =>
  `${(rate * 100).toFixed(digits)}%`

export const formatList = (items: readonly string[]): string => list.format(items)

export const colorName = (color: Color): Message => message(`color.${color}`)

export const moveName = (move: Move, size: BoardSize): Words =>
  isPoint(move) ? formatVertex(move, size) : message('move.pass')

export function formatSigned(points: number, digits = 1): string {
  const size = Math.abs(points).toFixed(digits)
  if (Number(size) === 0) return size
  return `${points < 0 ? '−' : '+'}${size}`
}

/** A lead from Black's side, as "B+3.2" or "W+0.5". A terse one has "B+3" for "B+3.0". */
export function formatLead(blackLead: number, { isTerse = false } = {}): Message {
  const size = Math.abs(blackLead).toFixed(1)
  if (size === '0.0') return message('lead.even')
  const points = isTerse ? Number(size) : size
  return blackLead > 0 ? message('lead.black', { points }) : message('lead.white', { points })
}

export function formatDuration(seconds: number): Message {
  if (seconds < 59) return message('duration.seconds', { seconds: Math.ceil(seconds) })
  const minutes = Math.round(seconds / 60)
  return minutes < 60
    ? message('duration.minutes', { minutes })
    : message('duration.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })
}
