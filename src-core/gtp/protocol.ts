// The wire format of the Go Text Protocol, version 2.
import type { Color } from '../go/coordinates'

export type Args = readonly string[]

export interface GtpCommand {
  readonly id: string
  readonly name: string
  readonly args: Args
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
