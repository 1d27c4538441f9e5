// The languages that Yomi speaks, by their BCP 47 tags.
export const LANGUAGES = ['en', 'zh-Hans', 'ja', 'ko'] as const
export type Language = (typeof LANGUAGES)[number]

/** Each in its own words, for someone who can't read the one in use. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hans': '简体中文',
  ja: '日本語',
  ko: '한국어',
}

/** Yomi's English is British, in its lists and dates too. */
export const localeOf = (language: Language): string => (language === 'en' ? 'en-GB' : language)

const primaryOf = (tag: string): string => tag.toLowerCase().replace(/[-_.].*/, '')

/** The first that Yomi speaks, of tags such as "ja-JP" or "zh_CN". Any Chinese gets the simplified. */
export function languageAmong(tags: readonly string[]): Language | undefined {
  return tags
    .flatMap((tag) => LANGUAGES.filter((language) => primaryOf(language) === primaryOf(tag)))
    .at(0)
}
