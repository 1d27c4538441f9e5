/** How far a long piece of work has come. */
export interface Progress {
  /** The visits, trials or positions that it has added so far. */
  readonly count: number
  /** A proof can't tell these. */
  readonly share?: number
  readonly secondsLeft?: number | undefined
  /** How far a proof has read. */
  readonly depth?: number
  /** The file that a batch is at. */
  readonly subject?: string
}

/** How long the rest should take, at the pace since `started`. */
export function secondsLeftAt(share: number, started: number): number | undefined {
  return share > 0 ? ((performance.now() - started) / 1000) * (1 / share - 1) : undefined
}
