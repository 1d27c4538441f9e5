import type { BoardSize } from '../go/coordinates'
import { DEFAULT_RULESET, type Ruleset, parseRuleset } from '../go/rules'
import { inClauses } from '../messages/joining'
import { type Message, type Words, message } from '../messages/message'
import { colorName } from '../wording'
import type { GameNode, GameTree } from './game-tree'
import { moverOf } from './nodes'
import { type SgfValue, readLine, readNumber, readSize } from './values'

/** The game information that is plain text, by its SGF property. */
export const TEXT_FIELDS = {
  black: 'PB',
  blackRank: 'BR',
  white: 'PW',
  whiteRank: 'WR',
  title: 'GN',
  event: 'EV',
  date: 'DT',
  place: 'PC',
  result: 'RE',
  rules: 'RU',
} as const

export type TextField = keyof typeof TEXT_FIELDS

export interface GameInfo extends Readonly<Record<TextField, string>> {
  readonly size: BoardSize
  readonly komi: number | null
  readonly handicap: number
  readonly ruleset: Ruleset
}

const DEFAULT_SIZE: BoardSize = { width: 19, height: 19 }
const HEADER_NODES = 4

const RULES_NAMES: Partial<Record<string, Message>> = {
  Japanese: message('rules.japanese'),
  Korean: message('rules.korean'),
  Chinese: message('rules.chinese'),
  AGA: message('rules.aga'),
  'New Zealand': message('rules.new-zealand'),
  'Tromp-Taylor': message('rules.tromp-taylor'),
  Ing: message('rules.ing'),
}

/** The node that holds a game-wide property. Some editors put them just below the root. */
export function headerNode(tree: GameTree, name: string): GameNode | undefined {
  let seen = 0
  for (const node of tree.lineFrom()) {
    if (node.properties[name]) return node
    if (moverOf(node) || ++seen === HEADER_NODES) break
  }
  return undefined
}

export function headerValue(tree: GameTree, name: string): SgfValue {
  return headerNode(tree, name)?.properties[name]?.[0] ?? ('' as SgfValue)
}

export function boardSize(tree: GameTree): BoardSize {
  return readSize(headerValue(tree, 'SZ')) ?? DEFAULT_SIZE
}

export function gameInfo(tree: GameTree): GameInfo {
  const texts = Object.fromEntries(
    Object.entries(TEXT_FIELDS).map(([field, name]) => [field, readLine(headerValue(tree, name))]),
  ) as Record<TextField, string>
  return {
    ...texts,
    size: boardSize(tree),
    komi: readNumber(headerValue(tree, 'KM')) ?? null,
    handicap: readNumber(headerValue(tree, 'HA')) ?? 0,
    ruleset: parseRuleset(texts.rules) ?? DEFAULT_RULESET,
  }
}

/** "Japanese rules, komi 6.5, handicap 2". */
export function describeRules({ ruleset, komi, handicap }: GameInfo): Message {
  return inClauses([
    RULES_NAMES[ruleset.name] ?? message('rules.default'),
    komi === null ? message('rules.no-komi') : message('rules.komi', { komi }),
    ...(handicap >= 2 ? [message('rules.handicap', { handicap })] : []),
  ])
}

export function describePlayers({ black, white, title }: GameInfo): Words {
  return black || white
    ? message('record.players', { black: black || colorName('B'), white: white || colorName('W') })
    : title
}
