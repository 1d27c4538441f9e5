import { columnOf, formatVertex, rowOf } from '../go/coordinates'
import { areaKomi } from '../go/komi'
import type { Position } from '../record/replay'

/** Format 1 of each stored result knew no rules. Its entries keep that format as they grow. */
export type Format = 1 | 2
export const NEWEST_FORMAT = 2

export const isKnownFormat = (version: number | undefined): version is Format =>
  version === 1 || version === 2

/** A review asks for each position's many times over. */
const known = { 1: new WeakMap<Position, string>(), 2: new WeakMap<Position, string>() }

function termsText({ komi, releasedKomi, rules }: Position, format: Format): string {
  if (format === 1) return String(releasedKomi)
  const flags = [rules.allowsSuicide, rules.hasButton, rules.isFriendly].map(Number)
  return [komi, rules.scoring, rules.ko, rules.tax, flags.join('')].join(' ')
}

function fingerprintAfresh(position: Position, format: Format): string {
  const { width, height, toPlay, ko } = position
  const cells = new Array<string>(width * height).fill('.')
  for (const stone of position.black) cells[rowOf(stone) * width + columnOf(stone)] = 'X'
  for (const stone of position.white) cells[rowOf(stone) * width + columnOf(stone)] = 'O'
  const koText = ko === undefined ? '-' : formatVertex(ko, position)
  const terms = termsText(position, format)
  return fnv1a64(`${width} ${height} ${cells.join('')} ${toPlay} ${koText} ${terms}`)
}

/** Sixteen hex digits that change with anything that a result depends on. */
export function fingerprint(position: Position, format: Format = NEWEST_FORMAT): string {
  const digits = known[format].get(position) ?? fingerprintAfresh(position, format)
  known[format].set(position, digits)
  return digits
}

/** Whether format 1 stood for another game than the record's, as with a komi in stones. */
export const wasMisread = (position: Position): boolean =>
  Math.abs(position.releasedKomi - areaKomi(position)) > 1

/** In 32-bit halves, since BigInt would make a whole game's fingerprints slow. */
export function fnv1a64(ascii: string): string {
  let high = 0xcbf29ce4
  let low = 0x84222325
  for (let i = 0; i < ascii.length; i++) {
    low = (low ^ ascii.charCodeAt(i)) >>> 0
    // The prime is 2^40 + 0x1b3.
    const product = low * 0x1b3
    high = (high * 0x1b3 + Math.floor(product / 2 ** 32) + (low << 8)) >>> 0
    low = product >>> 0
  }
  return [high, low].map((half) => half.toString(16).padStart(8, '0')).join('')
}
