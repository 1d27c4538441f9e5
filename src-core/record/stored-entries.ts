// The shape that all of Yomi's own properties share; docs/rollouts.md specifies it.
//
// A property has one value: entries joined by "|". An entry is a format version and then
// "key=value" fields, joined by spaces. Other editors mangle anything richer.
import { allPoints, formatVertex } from '../go/coordinates'
import type { GameNode, GameTree, NodeId } from './game-tree'
import type { Position } from './replay'
import { readText, textValue } from './values'

export const ANALYSIS_PROPERTY = 'YMA'
export const ROLLOUT_PROPERTY = 'YMR'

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
