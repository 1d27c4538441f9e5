import { columnOf, formatVertex, rowOf } from '../go/coordinates'
import type { Position } from '../record/replay'

/** A review asks for each position's many times over. */
const known = new WeakMap<Position, string>()

function fingerprintAfresh(position: Position): string {
  const { width, height, toPlay, ko, komi } = position
  const cells = new Array<string>(width * height).fill('.')
  for (const stone of position.black) cells[rowOf(stone) * width + columnOf(stone)] = 'X'
  for (const stone of position.white) cells[rowOf(stone) * width + columnOf(stone)] = 'O'
  const koText = ko === undefined ? '-' : formatVertex(ko, position)
  return fnv1a64(`${width} ${height} ${cells.join('')} ${toPlay} ${koText} ${komi}`)
}

/** Sixteen hex digits that change with anything that a result depends on. */
export function fingerprint(position: Position): string {
  const digits = known.get(position) ?? fingerprintAfresh(position)
  known.set(position, digits)
  return digits
}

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
