// The wire format of the Go Text Protocol, version 2.
import {
  type BoardSize,
  type Color,
  type Move,
  PASS,
  allPoints,
  parseVertex,
} from '../go/coordinates'

export interface GtpCommand {
  readonly id: string
  readonly name: string
  readonly args: readonly string[]
}

/** Gives nothing for a line that is blank or only a comment. */
export function parseCommand(line: string): GtpCommand | undefined {
  const words = line
    .replace(/#.*/s, '')
    .replace(/[^\P{Cc}\t]/gu, '')
    .split(/\s+/)
    .filter(Boolean)
  if (words.length === 0) return undefined
  const id = /^\d+$/.test(words[0] ?? '') ? (words.shift() ?? '') : ''
  const [name = '', ...args] = words
  return { id, name, args }
}

/** A blank line ends a response, so the text may have none of its own. */
export function formatResponse(id: string, isSuccess: boolean, text: string): string {
  return `${isSuccess ? '=' : '?'}${id} ${text.replace(/\n\s*\n/g, '\n').trimEnd()}\n\n`
}

/** Controllers read these failures, so their words belong to the protocol and are never translated. */
export class GtpFailure extends Error {}

export const syntaxError = (): GtpFailure => new GtpFailure('syntax error')

export function parseColor(word: string | undefined): Color {
  if (/^b(lack)?$/i.test(word ?? '')) return 'B'
  if (/^w(hite)?$/i.test(word ?? '')) return 'W'
  throw syntaxError()
}

export function parseNumber(word: string | undefined): number {
  if (!/^[+-]?(\d{1,9}(\.\d*)?|\.\d+)$/.test(word ?? '')) throw syntaxError()
  return Number(word)
}

export function parseCount(word: string | undefined): number {
  if (!/^\d{1,9}$/.test(word ?? '')) throw syntaxError()
  return Number(word)
}

/** The first moves that "allow b D4,E5 1" or "avoid b D4 1" leaves; none if there is neither. */
export function parseRestriction(
  args: readonly string[],
  position: BoardSize & { toPlay: Color },
): Move[] {
  const at = args.findIndex(
    (word, i) => /^(allow|avoid)$/.test(word) && parseColor(args[i + 1]) === position.toPlay,
  )
  if (at === -1) return []
  const named = (args[at + 2] ?? '').split(',').map((vertex) => parseVertex(vertex, position))
  if (named.includes(undefined)) throw syntaxError()
  const everyMove: Move[] = [...allPoints(position), PASS]
  return everyMove.filter((move) => named.includes(move) === (args[at] === 'allow'))
}
