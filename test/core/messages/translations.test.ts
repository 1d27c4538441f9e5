import { describe, expect, test } from 'vitest'
import { TRANSLATED } from '#core/messages/catalogue'
import { LANGUAGES } from '#core/messages/languages'
import { TRANSLATIONS, inLanguage } from '#core/messages/translator'
import { mismatches, usesOf } from '../../support/messages'

test.each([
  ['{a} of {b}', '{b}の{a}', []],
  ['{n, plural, one {It is} other {They are}} here', 'ここ', []],
  ['{n, plural, one {# move} other {# moves}}', '{n, number}手', []],
  ['{n, plural, one {# move} other {# moves}}', '手', ['lacks n']],
  ['{n, plural, =0 {None} other {#}}', '{n}', ['lacks n =0']],
  ['{k, select, zip {Zip} other {File}}', '{k, select, other {文件}}', ['lacks k zip']],
  [
    'Press <kbd>C</kbd>, {name}',
    '按 C，{nom}',
    ['lacks <kbd>', 'lacks name', 'has no nom to show'],
  ],
])('the check of arguments holds "%s" against "%s"', (english, translated, found) => {
  expect(mismatches(english, translated)).toEqual(found)
})

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const entries = Object.entries(TRANSLATIONS[language]) as [keyof typeof TRANSLATED, string][]

  test('has every message, and no other', () => {
    expect(entries.map(([key]) => key).toSorted()).toEqual(Object.keys(TRANSLATED).toSorted())
  })

  test("has the English text's arguments", () => {
    const faults = entries.flatMap(([key, text]) =>
      mismatches(TRANSLATED[key], text).map((fault) => `${key} ${fault}`),
    )
    expect(faults).toEqual([])
  })

  test('formats with nothing of its syntax left over', () => {
    for (const [key, text] of entries) {
      const args = Object.fromEntries(usesOf(text).named.map((name) => [name, 2]))
      expect(inLanguage(language, { key, args }), key).toMatch(/^[^{}]+$/)
    }
  })

  test('has left no sentence in English', () => {
    const isSentence = (text: string) =>
      /[a-z]+ [a-z]+ [a-z]+/.test(
        text.replace(/<code>.*<\/code>|"[^"]*"|“[^”]*”|「[^」]*」|yomi .*/g, ''),
      )
    expect(entries.filter(([, text]) => isSentence(text))).toEqual([])
  })
})
