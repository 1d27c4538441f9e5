import { IntlMessageFormat } from 'intl-messageformat'
import { type Catalogue, ENGLISH, type MessageKey } from './catalogue'
import type { Argument, Message, Words } from './message'

export type Translator = (words: Words) => string

export function translator(locale: string, catalogue: Catalogue): Translator {
  const compiled = new Map<MessageKey, IntlMessageFormat>()
  let lists: Intl.ListFormat | undefined

  function valueOf(argument: Argument): string | number {
    if (typeof argument !== 'object') return argument
    if ('key' in argument) return translate(argument)
    lists ??= new Intl.ListFormat(locale)
    return lists.format(argument.map((item) => String(valueOf(item))))
  }

  function translate({ key, args = {} }: Message): string {
    const format =
      compiled.get(key) ?? new IntlMessageFormat(catalogue[key], locale, {}, { ignoreTag: true })
    compiled.set(key, format)
    const values = Object.entries(args).map(
      ([name, argument]) => [name, valueOf(argument)] as const,
    )
    return format.format(Object.fromEntries(values)) as string
  }

  return (words) => (typeof words === 'string' ? words : translate(words))
}

/** The command line, logs and stored text are always in English. */
export const inEnglish = translator('en-GB', ENGLISH)
