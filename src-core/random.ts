/** A bijection on 32 bits in which every input bit reaches every output bit. */
export function scramble(seed: number): number {
  let bits = Math.imul(seed ^ (seed >>> 16), 0x7feb352d)
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b)
  return bits ^ (bits >>> 16)
}

/** A number from 0 up to 1 that depends on nothing but the counters, each below 2^53. */
export function seededUnit(...counters: readonly number[]): number {
  const halves = counters.flatMap((counter) => [counter % 2 ** 32, Math.floor(counter / 2 ** 32)])
  return (halves.reduce((state, half) => scramble((state ^ half) + 0x9e3779b9), 0) >>> 0) / 2 ** 32
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32)
}
