import { expect, test } from 'vitest'
import { UserError, errorWords } from '#core/errors'
import { PASS } from '#core/go/coordinates'
import { inClauses, inLines, inSentences } from '#core/messages/joining'
import { languageAmong } from '#core/messages/languages'
import { message } from '#core/messages/message'
import { inEnglish, inLanguage } from '#core/messages/translator'
import { colorName, moveName } from '#core/wording'

const threads = (count: number) => message('about.threads', { threads: count })
const noVariation = (offered: string[]) =>
  message('line.no-variation', { moveNumber: 1234, choice: 'C3', offered })

test('a count chooses its plural, and has its digits grouped', () => {
  expect([0, 1, 1024].map(threads).map(inEnglish)).toEqual([
    '0 threads',
    '1 thread',
    '1,024 threads',
  ])
})

test('a list is read out, and a number that only names something is not grouped', () => {
  expect(inEnglish(noVariation(['A1', 'B2', 'D4']))).toBe(
    'Move 1234 has no variation C3. It has: A1, B2 and D4.',
  )
})

test('messages nest, and survive the crossing to the window', () => {
  const outcome = message('outcome.lives', { color: colorName('W') })
  const solution = message('solution.all-moves', { outcome, moves: ['B1'], count: 1 })
  expect(inEnglish(structuredClone(solution))).toBe('White lives. The only move is B1.')
})

test('parts are joined in their order, however many there are', () => {
  expect(inEnglish(inClauses([colorName('B'), 'a', threads(1)]))).toBe('Black, a, 1 thread')
  expect(inEnglish(inSentences(['One.', 'Two.']))).toBe('One. Two.')
  const lines = Array.from({ length: 10_000 }, (_, i) => String(i))
  expect(inEnglish(structuredClone(inLines(lines)))).toBe(lines.join('\n'))
})

test.each(['{name}', "it's '{' and ''", '<b>#</b>', '{n, plural,'])(
  "the user's text %s stays text",
  (name) => {
    expect(inEnglish(name)).toBe(name)
    expect(inEnglish(message('notice.saved', { name }))).toBe(`Saved ${name}.`)
  },
)

test('another language has its own words, order and lists', () => {
  expect(inLanguage('zh-Hans', noVariation(['A1', 'B2', 'D4']))).toContain('A1、B2和D4')
  expect(inLanguage('ko', threads(1024))).toMatch(/스레드.*1,024|1,024.*스레드/)
  expect(inLanguage('ja', moveName(PASS, { width: 9, height: 9 }))).toBe('パス')

  const reason = errorWords(new UserError(message('format.empty')))
  const error = new UserError(message('file.cannot-open', { path: 'a.sgf', reason }))
  expect(inLanguage('ja', error.words)).toMatch(/^[^a-z]*a\.sgf[^a-z]+$/)
  expect(error.message).toBe("Can't open a.sgf: The file is empty.")
})

test.each([
  [['ja-JP', 'en-US'], 'ja'],
  [['de-DE', 'ko_KR.UTF-8', 'en'], 'ko'],
  [['en-US', 'ja'], 'en'],
  [['zh-Hant-TW'], 'zh-Hans'],
  [['kok-IN', 'C'], undefined],
])("the system's languages %j give %s", (tags, language) => {
  expect(languageAmong(tags)).toBe(language)
})

test("an error that Yomi didn't word is shown as it is", () => {
  expect(inEnglish(errorWords(new Error('no {luck}')))).toBe('no {luck}')
})
