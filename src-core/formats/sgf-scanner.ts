// The lexical side of SGF: where a game starts, and where a value ends. Both take judgement, since
// real files sit in e-mails and have brackets that nobody escaped. Every look-ahead is bounded or
// stops at the next bracket, so time stays linear in the file's length.
import type { SgfValue } from '../record/values'

const GAP = String.raw`(?:\s|\\[rn]){0,999}`
const NAME = String.raw`[a-z]{0,40}[A-Z][A-Za-z0-9]{0,40}\s{0,99}\[`
const ANY_NAME = String.raw`[A-Za-z][A-Za-z0-9]{0,40}\s{0,99}\[`

const GAME_START = new RegExp(String.raw`\(${GAP}(?:;${GAP}(?:${ANY_NAME}|[;()])|${NAME})`, 'g')
const NODE_START = new RegExp(String.raw`${GAP};${GAP}${NAME}`, 'y')
const SYNTAX = new RegExp(String.raw`[\s;()]{0,9999}(?:${NAME}|$)|\s{0,999}[[)]|[\s;()]{99}`, 'y')
const LATER_PROPERTY = /[;(]\s{0,99}[A-Za-z]+\[|(?:^|[^A-Za-z])[A-Z]{1,2}\[|^\s{0,99}[a-z]{1,2}\[/

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset
  return pattern.test(text)
}

/** The offset of the next "(" that opens a game, or -1. */
export function findGameStart(text: string, from: number): number {
  GAME_START.lastIndex = from
  return GAME_START.exec(text)?.index ?? -1
}

export function isNodeStart(text: string, offset: number): boolean {
  return matchesAt(NODE_START, text, offset)
}

function findBracket(text: string, from: number): number {
  for (let end = text.indexOf(']', from); end !== -1; end = text.indexOf(']', end + 1)) {
    let backslashes = 0
    while (text[end - 1 - backslashes] === '\\') backslashes++
    if (backslashes % 2 === 0) return end
  }
  return -1
}

export interface ScannedValue {
  readonly value: SgfValue
  /** Just after the closing bracket. */
  readonly end: number
  readonly hadBareBracket: boolean
}

/**
 * Reads the value that starts at `from`, just after its "[". Gives nothing if the file ends first.
 * A "]" belongs to the text when no SGF follows it, and the next "]" comes before any property.
 */
export function scanValue(text: string, from: number, isText: boolean): ScannedValue | undefined {
  let end = findBracket(text, from)
  if (end === -1) return undefined
  let value = text.slice(from, end)
  let hadBareBracket = false
  while (isText && !matchesAt(SYNTAX, text, end + 1)) {
    const next = findBracket(text, end + 1)
    const rest = text.slice(end + 1, next)
    if (next === -1 || LATER_PROPERTY.test(rest)) break
    value += `\\]${rest}`
    hadBareBracket = true
    end = next
  }
  return { value: value as SgfValue, end: end + 1, hadBareBracket }
}
