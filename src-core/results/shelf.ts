// Where a node keeps the results of one kind. A result is known by its key, and takes the place of
// nothing but the one with the same key. An entry that can't be read has none, so it always stays.
import type { BoardSize, Move } from '../go/coordinates'
import { boardSize } from '../record/game-info'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { SgfValue } from '../record/values'
import { entryTexts, withEntryTexts } from './entries'

export interface ResultKey {
  /** The fingerprint of the position, so that a stale result is not a current one's place. */
  readonly position: string
  /** Null for a result about the position as a whole. */
  readonly move: Move | null
  /** The engine or the policy. */
  readonly by: string
}

export interface StoredFormat<Result> {
  readonly property: string
  parse(text: string, size: BoardSize): Result | undefined
  format(result: Result, size: BoardSize): string
  keyOf(result: Result): ResultKey
}

export interface Stored<Result> {
  readonly text: string
  /** These are absent if the entry can't be read. */
  readonly result: Result | undefined
  readonly key: ResultKey | undefined
}

export const keyText = ({ position, move, by }: ResultKey): string => `${position} ${move} ${by}`

export const isSameKey = (a: ResultKey | undefined, b: ResultKey | undefined): boolean =>
  a !== undefined && a.position === b?.position && a.move === b.move && a.by === b.by

export class Shelf<Result> {
  readonly property: string
  /** A property's values never change, and a game's graph reads all of them at every snapshot. */
  private readonly parsed = new WeakMap<readonly SgfValue[], readonly Stored<Result>[]>()

  constructor(private readonly format: StoredFormat<Result>) {
    this.property = format.property
  }

  entries(node: GameNode, size: BoardSize): readonly Stored<Result>[] {
    const values = node.properties[this.property]
    if (!values) return []
    const entries =
      this.parsed.get(values) ??
      entryTexts(node, this.property).map((text) => this.read(text, size))
    this.parsed.set(values, entries)
    return entries
  }

  /** The first with the key: merging two copies of a record can bring two together. */
  find(node: GameNode, size: BoardSize, key: ResultKey): Stored<Result> | undefined {
    return this.entries(node, size).find((entry) => isSameKey(entry.key, key))
  }

  withResult(tree: GameTree, id: NodeId, result: Result): GameTree {
    const size = boardSize(tree)
    const entries = this.entries(tree.node(id), size)
    const entry = this.read(this.format.format(result, size), size)
    const index = entries.findIndex(({ key }) => isSameKey(key, entry.key))
    return this.withEntries(
      tree,
      id,
      index === -1 ? [...entries, entry] : entries.with(index, entry),
    )
  }

  withoutEntry(tree: GameTree, id: NodeId, text: string): GameTree {
    const entries = this.entries(tree.node(id), boardSize(tree))
    const index = entries.findIndex((entry) => entry.text === text)
    return index === -1 ? tree : this.withEntries(tree, id, entries.toSpliced(index, 1))
  }

  withEntries(start: GameTree, id: NodeId, entries: readonly Stored<Result>[]): GameTree {
    const texts = entries.map(({ text }) => text)
    const tree = withEntryTexts(start, id, this.property, texts)
    const values = tree.node(id).properties[this.property]
    if (values) this.parsed.set(values, entries)
    return tree
  }

  private read(text: string, size: BoardSize): Stored<Result> {
    const result = this.format.parse(text, size)
    return { text, result, key: result && this.format.keyOf(result) }
  }
}
