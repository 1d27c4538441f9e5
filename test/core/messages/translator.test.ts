import { expect, test } from 'vitest'
import { UserError, errorWords } from '#core/errors'
import { ENGLISH } from '#core/messages/catalogue'
import { inClauses, inLines, inSentences } from '#core/messages/joining'
import { message } from '#core/messages/message'
import { inEnglish, translator } from '#core/messages/translator'
import { colorName } from '#core/wording'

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

test("another catalogue changes the words, with its language's plurals and lists", () => {
  const inPolish = translator('pl', {
    ...ENGLISH,
    'about.threads': '{threads, plural, one {# wątek} few {# wątki} other {# wątków}}',
    'line.no-variation': 'Są tylko: {offered}.',
    'file.cannot-open': 'Nie można otworzyć {path}: {reason}',
    'format.empty': 'Plik jest pusty.',
  })
  expect([1, 2, 5].map(threads).map(inPolish)).toEqual(['1 wątek', '2 wątki', '5 wątków'])
  expect(inPolish(noVariation(['A1', 'B2']))).toBe('Są tylko: A1 i B2.')

  const reason = errorWords(new UserError(message('format.empty')))
  const error = new UserError(message('file.cannot-open', { path: 'a.sgf', reason }))
  expect(inPolish(error.words)).toBe('Nie można otworzyć a.sgf: Plik jest pusty.')
  expect(error.message).toBe("Can't open a.sgf: The file is empty.")
})

test("an error that Yomi didn't word is shown as it is", () => {
  expect(inEnglish(errorWords(new Error('no {luck}')))).toBe('no {luck}')
})
