import type { BoardSize, Color } from '../go/coordinates'
import { DEFAULT_RULES } from '../go/rules'
import type { Query } from './query'

/** A glance at an empty board. Some engines play on 19x19 alone. */
export function testQuery({
  side = 19,
  size = { width: side, height: side },
  komi = 7.5,
  toPlay = 'B',
}: { side?: number; size?: BoardSize; komi?: number; toPlay?: Color } = {}): Query {
  const { width, height } = size
  const start = { width, height, black: [], white: [], toPlay, ko: undefined }
  const history = { start, moves: [] }
  return { history, komi, rules: DEFAULT_RULES, visits: 2, priority: 'background' }
}
