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
  /** Whether parsing gives back just what was formatted, with nothing rounded. */
  readonly isExact: boolean
  keyOf(result: Result): ResultKey
  /** How far the work has gone: its visits or its trials. */
  effortOf(result: Result): number
  /** Whether, of two results with one key, the one that went further makes the other needless. */
  isSameWork(a: Result, b: Result): boolean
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

/** Enough for every position of the games in sight, and far fewer than a large collection has. */
const MOST_REMEMBERED = 4000

export class Shelf<Result> {
  readonly property: string
  /** A property's values never change, and a game's graph reads all of them at every snapshot. */
  private parsed = new WeakMap<readonly SgfValue[], readonly Stored<Result>[]>()
  private remembered = 0

  constructor(private readonly format: StoredFormat<Result>) {
    this.property = format.property
  }

  entries(node: GameNode, size: BoardSize): readonly Stored<Result>[] {
    const values = node.properties[this.property]
    if (!values) return []
    return (
      this.parsed.get(values) ??
      this.remember(
        values,
        entryTexts(node, this.property).map((text) => this.read(text, size)),
      )
    )
  }

  /** The nodes that hold any entries. */
  nodesIn(tree: GameTree): NodeId[] {
    const found: NodeId[] = []
    for (const node of tree.walk()) if (node.properties[this.property]) found.push(node.id)
    return found
  }

  /** Finds the first with a key: merging two copies of a record can bring two together. */
  finder(
    node: GameNode | undefined,
    size: BoardSize,
  ): (key: ResultKey) => Stored<Result> | undefined {
    const entries = node ? this.entries(node, size) : []
    const firsts = new Map(
      entries.toReversed().map((entry) => [entry.key && keyText(entry.key), entry]),
    )
    return (key) => firsts.get(keyText(key))
  }

  /** Each takes the place of the first with its key. */
  withResults(tree: GameTree, id: NodeId, results: readonly Result[]): GameTree {
    if (results.length === 0) return tree
    const size = boardSize(tree)
    const entries = [...this.entries(tree.node(id), size)]
    const places = new Map<string | undefined, number>()
    for (const [index, { key }] of entries.entries())
      if (key && !places.has(keyText(key))) places.set(keyText(key), index)
    for (const result of results) {
      const [text, key] = [this.format.format(result, size), this.format.keyOf(result)]
      const place = places.get(keyText(key)) ?? entries.length
      places.set(keyText(key), place)
      entries[place] = { text, result, key }
    }
    if (this.format.isExact) return this.withEntries(tree, id, entries)
    // Readers must get the rounded figures, so the first of them parses the text.
    const texts = entries.map(({ text }) => text)
    return withEntryTexts(tree, id, this.property, texts)
  }

  /** Adds another copy's entries. Of those with one key, the one that went furthest comes first. */
  withMerged(tree: GameTree, id: NodeId, others: readonly Stored<Result>[]): GameTree {
    const own = this.entries(tree.node(id), boardSize(tree))
    const effortOf = ({ result }: Stored<Result>): number =>
      result ? this.format.effortOf(result) : 0
    const byKey = new Map<string, Stored<Result>[]>()
    for (const entry of [...own, ...others]) {
      const name = entry.key ? keyText(entry.key) : entry.text
      byKey.set(name, [...(byKey.get(name) ?? []), entry])
    }
    const isSameWork = ({ result: a }: Stored<Result>, { result: b }: Stored<Result>): boolean =>
      !a || !b || this.format.isSameWork(a, b)
    const merged = [...byKey.values()].flatMap((entries) =>
      entries
        .sort((a, b) => effortOf(b) - effortOf(a))
        .filter((entry, i) => entries.findIndex((each) => isSameWork(each, entry)) === i),
    )
    const isUnchanged = merged.length === own.length && merged.every((entry, i) => entry === own[i])
    return isUnchanged ? tree : this.withEntries(tree, id, merged)
  }

  without(tree: GameTree, id: NodeId, unwanted: readonly Stored<Result>[]): GameTree {
    const entries = this.entries(tree.node(id), boardSize(tree))
    const texts = new Set(unwanted.map(({ text }) => text))
    // Of two that read the same, only the first goes.
    const kept = entries.filter(({ text }) => !texts.delete(text))
    return kept.length === entries.length ? tree : this.withEntries(tree, id, kept)
  }

  withEntries(start: GameTree, id: NodeId, entries: readonly Stored<Result>[]): GameTree {
    const texts = entries.map(({ text }) => text)
    const tree = withEntryTexts(start, id, this.property, texts)
    const values = tree.node(id).properties[this.property]
    if (values) this.remember(values, entries)
    return tree
  }

  private remember(
    values: readonly SgfValue[],
    entries: readonly Stored<Result>[],
  ): readonly Stored<Result>[] {
    if (++this.remembered % MOST_REMEMBERED === 0) this.parsed = new WeakMap()
    this.parsed.set(values, entries)
    return entries
  }

  private read(text: string, size: BoardSize): Stored<Result> {
    const result = this.format.parse(text, size)
    return { text, result, key: result && this.format.keyOf(result) }
  }
}
