// How well Black does in a problem, as a number. A score's level is Black's lead in area.
import type { Color } from '../go/coordinates'
import type { Problem } from './problem'

/** In a direct ko, the favoured side takes first. In an approach ko, the other must win it twice. */
export interface Ko {
  readonly kind: 'direct' | 'approach'
  readonly favours: Color
}

/** Between White's outright win at -3, and Black's at 2. */
const KOS_OF_LIFE: ReadonlyMap<number, Ko> = new Map([
  [-2, { kind: 'approach', favours: 'W' }],
  [-1, { kind: 'direct', favours: 'W' }],
  [0, { kind: 'direct', favours: 'B' }],
  [1, { kind: 'approach', favours: 'B' }],
])

/** The worst and the best for Black. For a connection, all kos lie at 0. */
export function levelsOf({ kind, region }: Problem): [lowest: number, highest: number] {
  if (kind === 'life') return [-3, 2]
  return kind === 'score' ? [-region.length, region.length] : [-1, 1]
}

export const koAt = ({ kind }: Problem, level: number): Ko | undefined =>
  kind === 'life' ? KOS_OF_LIFE.get(level) : undefined

/** Of life or a connection: who wins whoever has the ko threats. */
export function outrightWinner(problem: Problem, level: number): Color | undefined {
  const [lowest, highest] = levelsOf(problem)
  if (level === highest) return 'B'
  return level === lowest ? 'W' : undefined
}
