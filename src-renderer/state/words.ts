// The page's one way to words.
import { IntlMessageFormat } from 'intl-messageformat'
import { ENGLISH, type MessageKey } from '#core/messages/catalogue'
import {
  type Argument,
  type Message,
  type MessageParts,
  type Words,
  message,
} from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'

const LOCALE = 'en-GB'

/** A string is someone else's words, such as a name, and is shown as it is. */
export function words(value: Words): string {
  return inEnglish(value)
}

export function t<Key extends MessageKey>(...parts: MessageParts<Key>): string {
  return words(message<Key>(...parts))
}

/** Of a moment in ISO 8601. */
export const formatDay = (moment: string): string =>
  new Date(moment).toLocaleDateString(LOCALE, { dateStyle: 'long' })

function valueOf(argument: Argument): string | number {
  if (typeof argument !== 'object') return argument
  if ('key' in argument) return words(argument)
  return new Intl.ListFormat(LOCALE).format(argument.map(words))
}

/** Hands each tagged stretch to the mark of its name. Only the catalogue's text can hold a tag. */
export function markedWords<Marked>(
  { key, args = {} }: Message,
  marks: Readonly<Record<string, (inner: (string | Marked)[]) => Marked>>,
): string | Marked | (string | Marked)[] {
  const values = Object.entries(args).map(([name, value]) => [name, valueOf(value)] as const)
  const format = new IntlMessageFormat(ENGLISH[key], LOCALE)
  return format.format<Marked>({ ...Object.fromEntries(values), ...marks })
}
