// From a file's bytes to text. This comes before any parsing, since in Shift_JIS, GBK and Big5 the
// second byte of a character can be a "\" or a "]".
import { isAscii, isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { UserError } from '#core/errors'
import { quoted } from '#core/formats/warnings'
import { type Message, message } from '#core/messages/message'
import { guessEncoding } from './guess-encoding'

export interface Decoded {
  readonly text: string
  readonly encoding: string
  readonly isGuess: boolean
  readonly warnings: readonly Message[]
}

const REPLACEMENT = '\ufffd'

/** Names that records use and iconv doesn't know, and narrow names for what is really a superset. */
const ALIASES: Partial<Record<string, string>> = {
  iso88591: 'windows-1252',
  latin1: 'windows-1252',
  gb2312: 'GBK',
  gb: 'GBK',
  ks: 'EUC-KR',
  euc: 'EUC-JP',
}

function encodingNamed(name: string): string | undefined {
  const encoding = ALIASES[name.toLowerCase().replace(/[^a-z0-9]/g, '')] ?? name.trim()
  const isText = !/^(hex|base64|binary|_|constructor|utf-?7)/i.test(encoding)
  return isText && iconv.encodingExists(encoding) ? encoding : undefined
}

/** By the byte-order mark, or by the zero bytes that UTF-16 puts between ASCII characters. */
function markedEncoding(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, 8)
  if (head.startsWith('\xef\xbb\xbf')) return 'UTF-8'
  if (head.startsWith('\xff\xfe\0\0')) return 'UTF-32LE'
  if (head.startsWith('\xff\xfe') || /^([^\0]\0){4}/.test(head)) return 'UTF-16LE'
  if (head.startsWith('\xfe\xff') || /^(\0[^\0]){4}/.test(head)) return 'UTF-16BE'
  return undefined
}

function declaredName(bytes: Buffer): string | undefined {
  const [, sgf, ugf] =
    /(?<![A-Z])C[a-z]{0,9}A[a-z]{0,9}\s{0,9}\[([^\]]{1,40})\]|^Lang=(\S{1,40})/m.exec(
      bytes.toString('latin1', 0, 65_536),
    ) ?? []
  return sgf ?? ugf
}

/** A character cut in two by the file's end doesn't count against an encoding. */
function fits(bytes: Buffer, encoding: string): boolean {
  return (
    !/^utf-?(16|32)|^ucs/i.test(encoding) &&
    !iconv.decode(bytes, encoding).slice(0, -2).includes(REPLACEMENT)
  )
}

/**
 * Some editors escape bytes, not characters, and so put a "\" after each character whose second
 * byte is one. If every such character has it, it is theirs.
 */
function withoutByteEscapes(text: string, encoding: string): string {
  if (/^utf/i.test(encoding) || iconv.encode('表', encoding).length !== 2) return text
  const chars = [...new Set(text.match(/[\u0080-\ufffc]/g))]
  const affected = chars.filter((char) => iconv.encode(char, encoding)[1] === 0x5c).join('')
  if (affected === '' || new RegExp(`[${affected}](?!\\\\)`).test(text)) return text
  return text.replace(new RegExp(`([${affected}])\\\\`, 'g'), '$1')
}

function decodeAs(bytes: Buffer, encoding: string, guessWarning?: Message): Decoded {
  const text = withoutByteEscapes(iconv.decode(bytes, encoding), encoding)
  const warnings = guessWarning === undefined ? [] : [guessWarning]
  if (text.includes(REPLACEMENT) && !(encoding === 'UTF-8' && isUtf8(bytes))) {
    warnings.push(message('encoding.invalid-bytes', { encoding, replacement: REPLACEMENT }))
  }
  return { text, encoding, isGuess: guessWarning !== undefined, warnings }
}

/** In order of trust: the user's choice, a byte-order mark, valid UTF-8, the file's word, a guess. */
export function decode(bytes: Buffer, chosen?: string): Decoded {
  if (chosen !== undefined) {
    const encoding = encodingNamed(chosen)
    if (!encoding) throw new UserError(message('encoding.unknown', { name: chosen }))
    return decodeAs(bytes, encoding)
  }
  const marked = markedEncoding(bytes)
  if (marked) return decodeAs(bytes, marked)
  if (isAscii(bytes)) return decodeAs(bytes, 'UTF-8')

  const name = declaredName(bytes)
  const declared = name === undefined ? undefined : encodingNamed(name)
  if (isUtf8(bytes)) {
    const decoded = decodeAs(bytes, 'UTF-8')
    if (name === undefined || /utf-?8/i.test(name)) return decoded
    return {
      ...decoded,
      warnings: [message('encoding.really-utf-8', { name: quoted(name) })],
    }
  }
  if (declared && fits(bytes, declared)) return decodeAs(bytes, declared)

  const guess = guessEncoding(bytes)
  const warning =
    name === undefined
      ? message('encoding.unnamed', { guess })
      : message('encoding.misnamed', { name: quoted(name), guess })
  return decodeAs(bytes, guess, warning)
}
