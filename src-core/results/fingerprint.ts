import { allPoints, formatVertex } from '../go/coordinates'
import type { Position } from '../record/replay'

/** Sixteen hex digits that change with anything that a result depends on. */
export function fingerprint(position: Position): string {
  const { width, height, toPlay, ko, komi } = position
  const black = new Set(position.black)
  const white = new Set(position.white)
  const cells = allPoints(position).map((point) => {
    if (black.has(point)) return 'X'
    return white.has(point) ? 'O' : '.'
  })
  const koText = ko === undefined ? '-' : formatVertex(ko, position)
  return fnv1a64(`${width} ${height} ${cells.join('')} ${toPlay} ${koText} ${komi}`)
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
