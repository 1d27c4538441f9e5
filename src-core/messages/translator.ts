import { IntlMessageFormat } from 'intl-messageformat'
import { type Catalogue, ENGLISH, type MessageKey } from './catalogue'
import { type Language, localeOf } from './languages'
import type { Argument, Message, Words } from './message'
import ja from './translations/ja.json' with { type: 'json' }
import ko from './translations/ko.json' with { type: 'json' }
import zhHans from './translations/zh-Hans.json' with { type: 'json' }

export const TRANSLATIONS: Readonly<Record<Language, Partial<Catalogue>>> = {
  en: {},
  'zh-Hans': zhHans,
  ja,
  ko,
}

export type Marks<Marked> = Readonly<Record<string, (inner: (string | Marked)[]) => Marked>>

export class Translator {
  private readonly locale: string
  private readonly compiled = new Map<MessageKey, IntlMessageFormat>()
  private lists: Intl.ListFormat | undefined

  constructor(readonly language: Language) {
    this.locale = localeOf(language)
  }

  /** A string is someone else's words, such as a name, and is shown as it is. */
  readonly say = (words: Words): string => {
    if (typeof words === 'string') return words
    const { key } = words
    const format =
      this.compiled.get(key) ??
      new IntlMessageFormat(this.textOf(key), this.locale, {}, { ignoreTag: true })
    this.compiled.set(key, format)
    return format.format(this.valuesOf(words)) as string
  }

  /** Hands each tagged stretch to the mark of its name. Only the catalogue's text can hold a tag. */
  mark<Marked>(words: Message, marks: Marks<Marked>): string | Marked | (string | Marked)[] {
    const format = new IntlMessageFormat(this.textOf(words.key), this.locale)
    return format.format<Marked>({ ...this.valuesOf(words), ...marks })
  }

  private textOf(key: MessageKey): string {
    return TRANSLATIONS[this.language][key] ?? ENGLISH[key]
  }

  private valuesOf({ args = {} }: Message): Record<string, string | number> {
    return Object.fromEntries(
      Object.entries(args).map(([name, each]) => [name, this.textFor(each)]),
    )
  }

  private textFor(argument: Argument): string | number {
    if (typeof argument !== 'object') return argument
    if ('key' in argument) return this.say(argument)
    this.lists ??= new Intl.ListFormat(this.locale)
    return this.lists.format(argument.map(this.say))
  }
}

const translators: Partial<Record<Language, Translator>> = {}

export const translatorFor = (language: Language): Translator =>
  (translators[language] ??= new Translator(language))

export const inLanguage = (language: Language, words: Words): string =>
  translatorFor(language).say(words)

/** The command line, logs and stored values are always in English. */
export const inEnglish = translatorFor('en').say
