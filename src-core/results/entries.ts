// The shape that all of Yomi's own properties share; docs/rollouts.md specifies it.
//
// A property has one value: entries joined by "|". An entry is a format version and then
// "key=value" fields, joined by spaces. Other editors mangle anything richer.
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { readText, textValue } from '../record/values'

export interface Entry {
  readonly version: number | undefined
  readonly fields: Readonly<Partial<Record<string, string>>>
}

export function entryTexts(node: GameNode, property: string): string[] {
  return (node.properties[property] ?? [])
    .flatMap((value) => readText(value).split('|'))
    .map((text) => text.trim())
    .filter((text) => text !== '')
}

export function withEntryTexts(
  tree: GameTree,
  id: NodeId,
  property: string,
  texts: readonly string[],
): GameTree {
  return tree.withProperties(id, { [property]: texts.length ? [textValue(texts.join('|'))] : [] })
}

export function parseEntry(text: string): Entry {
  const [version = '', ...words] = text.split(/\s+/)
  const fields = words.map((word): [string, string] => {
    const [key = '', ...value] = word.split('=')
    return [key, value.join('=')]
  })
  return {
    version: /^[1-9]\d{0,5}$/.test(version) ? Number(version) : undefined,
    fields: Object.fromEntries(fields),
  }
}

export function formatEntry(version: number, fields: Record<string, string | number>): string {
  return [version, ...Object.entries(fields).map(([key, value]) => `${key}=${value}`)].join(' ')
}
