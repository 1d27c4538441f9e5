import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EMBEDDED_ENGINE, describeEngine } from '#core/engine/descriptor'
import { backlogOf } from '#core/library/backlog'
import { type Entry, reviewedPath } from '#core/library/entries'
import { cardOf, dayOf, reviewStateOf } from '#core/library/game-card'
import { COLUMNS, NEWEST_FIRST, matching, meanLossOf, sorted } from '#core/library/listing'
import { addLine } from '#core/record/edits'
import { Line } from '#core/record/line'
import { game, move } from '../../support/games'
import { confirmed, libraryOf, named } from '../../support/library'
import { withReview } from '../../support/reviews'

const names = (entries: readonly Entry[]) => entries.map(({ file }) => file.name)

const ENTRIES = libraryOf({
  'a.sgf': named({ PB: 'Zoë', BR: '15k', PW: '林小舟', DT: '2024-3-9' }),
  'b.sgf': withReview(named({ PB: 'adam', BR: '5k', DT: '2023-11-30', RE: 'W+R' }), {
    1: ['D4', 7],
  }),
  'c.sgf': game('(;SZ[19]PW[Zoe];B[dd])'),
})

test.each([
  ['2024-03-09,10', '2024-03-09'],
  ['2024/3/9', '2024-03-09'],
  ['20240309', '2024-03-09'],
  ['2024年3月9日', '2024-03-09'],
  ['2024년 3월', '2024-03'],
  ['9 March 2024', '2024'],
  ['unknown', ''],
])('the date %s is sorted as %s', (date, day) => expect(dayOf(date)).toBe(day))

test.each([
  ['ZOE', ['a.sgf', 'c.sgf']],
  ['zoe 9×9', ['a.sgf']],
  ['5k', ['b.sgf']],
  ['小舟 2024-03', ['a.sgf']],
  ['w+r', ['b.sgf']],
  ['.*', []],
])('a search for %s finds %j', (search, found) => {
  expect(names(matching(ENTRIES, search))).toEqual(found)
})

test('what lacks a value is sorted last, either way', () => {
  const by = (changes: object) => names(sorted(ENTRIES, { ...NEWEST_FIRST, ...changes }))
  expect(by({})).toEqual(['a.sgf', 'b.sgf', 'c.sgf'])
  expect(by({ isDescending: false })).toEqual(['b.sgf', 'a.sgf', 'c.sgf'])
  expect(by({ sort: 'black', isDescending: false })).toEqual(['b.sgf', 'a.sgf', 'c.sgf'])
  expect(by({ sort: 'loss' })[0]).toBe('b.sgf')
})

test('no order loses a game', () => {
  fc.assert(
    fc.property(fc.constantFrom(...COLUMNS), fc.boolean(), (sort, isDescending) => {
      expect(names(sorted(ENTRIES, { search: '', sort, isDescending })).sort()).toEqual(
        names(ENTRIES),
      )
    }),
  )
})

test('a game is reviewed once every move has had more than a glance', () => {
  const whole = withReview(named({}), { 1: ['D4', 7] })
  const [longer] = addLine([whole, Line.main(whole).end], 'B', [move('A1')])
  const glanced = withReview(named({}), {}, EMBEDDED_ENGINE, 2)
  const states = [named({}), longer, glanced, whole].map((tree) => reviewStateOf(cardOf(tree)))
  expect(states).toEqual(['none', 'partial', 'partial', 'reviewed'])
  expect([meanLossOf(cardOf(whole), 'B'), meanLossOf(cardOf(whole), 'W')]).toEqual([1, 0])
})

test("a move that no review can grade doesn't keep a game unfinished", () => {
  const whole = withReview(named({}), {})
  const [onAStone] = addLine([whole, Line.main(whole).end], 'B', [move('E5')])
  expect(reviewStateOf(cardOf(onAStone))).toBe('reviewed')
})

test('a reviewed copy stands for its original, game by game', () => {
  const [first, second] = [named({}), named({}, 'C3')]
  const copy = reviewedPath({ path: 'games.zip', isClean: false })
  const entries = libraryOf({ 'games.zip': [first, second], [copy]: withReview(first, {}) })
  expect(entries.map(({ file, gameIndex }) => [file.name, gameIndex])).toEqual([
    ['games.zip', 1],
    ['games.zip.reviewed.sgf', 0],
  ])
  expect(reviewedPath({ path: copy, isClean: false })).toBe(copy)
})

test('the backlog holds what lacks a review or a comparison, and nothing that no engine can play', () => {
  const planted = { 13: ['D4', 20] } as const
  const entries = libraryOf({
    'new.sgf': [game('(;SZ[9])'), named({})],
    'unchecked.sgf': withReview(named({}), planted, EMBEDDED_ENGINE, 150),
    'done.sgf': confirmed(named({}), planted),
    'by-a-stronger.sgf': withReview(named({}), {}, 'yomi/b10c128-0123456789abcdef'),
    'huge.sgf': game('(;SZ[25];B[dd])'),
  })
  const backlog = backlogOf(entries, describeEngine(EMBEDDED_ENGINE))
  expect(Array.from(backlog, ([{ name }, games]) => [name, games])).toEqual([
    ['new.sgf', [1]],
    ['unchecked.sgf', [0]],
  ])
})
