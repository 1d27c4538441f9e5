import type { BoardSize } from '../go/coordinates'
import { parseRuleset } from '../go/rule-spellings'
import { DEFAULT_RULESET, type Ruleset } from '../go/rules'
import { inClauses } from '../messages/joining'
import { type Message, type Words, message } from '../messages/message'
import { colorName } from '../wording'
import type { GameNode, GameTree } from './game-tree'
import { handicapShown } from './handicap-shown'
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
  /** In points. */
  readonly komi: number | null
  readonly handicap: number
  readonly ruleset: Ruleset
  /** KM and HA themselves, or 0. */
  readonly written: { readonly komi: number; readonly handicap: number }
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

/** Chinese records give half the difference, so 3¾ stones are 7½ points. No komi in points has a quarter. */
function komiInPoints(written: number, { scoring }: Ruleset): number {
  const isInStones = scoring === 'area' && Math.abs(written) < 5 && Math.abs(written % 0.5) === 0.25
  return isInStones ? 2 * written : written
}

export function gameInfo(tree: GameTree): GameInfo {
  const texts = Object.fromEntries(
    Object.entries(TEXT_FIELDS).map(([field, name]) => [field, readLine(headerValue(tree, name))]),
  ) as Record<TextField, string>
  const size = boardSize(tree)
  const ruleset = parseRuleset(texts.rules) ?? DEFAULT_RULESET
  const komi = readNumber(headerValue(tree, 'KM'))
  const handicap = readNumber(headerValue(tree, 'HA'))
  const written = { komi: komi ?? 0, handicap: handicap ?? 0 }
  const shown = written.handicap >= 2 ? 0 : handicapShown(tree, size, handicap === undefined)
  return {
    ...texts,
    size,
    komi: komi === undefined ? null : komiInPoints(komi, ruleset),
    handicap: shown >= 2 ? shown : written.handicap,
    ruleset,
    written,
  }
}

export function describeRuleset(ruleset: Ruleset): Message {
  if (ruleset === DEFAULT_RULESET) return message('rules.default')
  const { scoring, ko, tax, allowsSuicide, hasButton } = ruleset
  return (
    RULES_NAMES[ruleset.name] ??
    inClauses([
      message(`rules.scoring.${scoring}`),
      message(`rules.ko.${ko}`),
      ...(tax === 'none' ? [] : [message(`rules.tax.${tax}`)]),
      ...(allowsSuicide ? [message('rules.suicide')] : []),
      ...(hasButton ? [message('rules.button')] : []),
    ])
  )
}

/** "Japanese rules, komi 6.5, handicap 2". */
export function describeRules({ ruleset, komi, handicap }: GameInfo): Message {
  return inClauses([
    describeRuleset(ruleset),
    komi === null ? message('rules.no-komi') : message('rules.komi', { komi }),
    ...(handicap >= 2 ? [message('rules.handicap', { handicap })] : []),
  ])
}

export function describePlayers({ black, white, title }: GameInfo): Words {
  return black || white
    ? message('record.players', { black: black || colorName('B'), white: white || colorName('W') })
    : title
}
