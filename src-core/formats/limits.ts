// The most that Yomi opens, and so the most that it saves. docs/files.md lists them.
import { UserError } from '../errors'
import type { BoardSize } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import { boardSize } from '../record/game-info'
import type { GameNode, GameTree } from '../record/game-tree'
import { hasSetup } from '../record/nodes'
import { type SgfValue, readPoints } from '../record/values'
import { writtenProperties } from './sgf-writer'

/** Near the longest string that JavaScript can hold. */
const MAX_FILE_MEGABYTES = 400
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

export const LIMITS = {
  games: 100_000,
  nodes: 2_000_000,
  values: 8_000_000,
  /** Counted apart, since one value can stand for a whole board of them. */
  stones: 4_000_000,
} as const

/** Several for each point of the largest board. */
const MAX_VALUES_A_PROPERTY = 20_000

/** What a record came in: pasted text is not called a file. */
export type Medium = 'file' | 'text' | 'zip'

export function checkFileSize(bytes: number, medium: Medium = 'file'): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new UserError(message('format.too-large', { medium, megabytes: MAX_FILE_MEGABYTES }))
}

export function checkSavedSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return
  const excess = message('format.too-many-megabytes', { most: MAX_FILE_MEGABYTES })
  throw new UserError(message('format.would-pass-limit', { excess }))
}

export function checkValueCount(values: number, line: () => number): void {
  if (values <= MAX_VALUES_A_PROPERTY) return
  throw new UserError(
    message('format.too-long-property', { line: line(), most: MAX_VALUES_A_PROPERTY }),
  )
}

export class PastLimit extends UserError {
  /** `excess` is such as "more than 100,000 games". */
  constructor(
    readonly excess: Message,
    line: number | undefined,
  ) {
    super(
      line === undefined
        ? message('format.would-pass-limit', { excess })
        : message('format.past-limit', { line, excess }),
    )
  }
}

/** Counts a record's parts as they come, so that one past a limit is refused there and then. */
export class Census {
  private readonly counts = { games: 0, nodes: 0, values: 0, stones: 0 }

  /** `line` is where a file that is being read has got to. */
  add(part: keyof typeof LIMITS, count: number, line?: () => number): void {
    if ((this.counts[part] += count) <= LIMITS[part]) return
    throw new PastLimit(message(`format.too-many-${part}`, { most: LIMITS[part] }), line?.())
  }
}

export function stonesSetIn(node: GameNode, size: BoardSize): number {
  if (!hasSetup(node)) return 0
  const { AB = [], AW = [], AE = [] } = node.properties
  const stonesIn = (value: SgfValue): number =>
    value.includes(':') ? readPoints([value], size).length : 1
  return [...AB, ...AW, ...AE].reduce((sum, value) => sum + stonesIn(value), 0)
}

/** Throws a UserError unless a file of these games could be opened again, its size apart. */
export function checkWithinLimits(games: readonly GameTree[], census = new Census()): void {
  census.add('games', games.length)
  for (const tree of games) {
    const size = boardSize(tree)
    for (const node of tree.walk()) {
      const properties = writtenProperties(tree, node)
      census.add('nodes', 1)
      for (const name in properties) census.add('values', properties[name]?.length ?? 0)
      census.add('stones', stonesSetIn(node, size))
    }
  }
}
