import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeSgf } from '#core/formats/sgf-writer'
import { type Point, allPoints, pointsBetween } from '#core/go/coordinates'
import { inEnglish } from '#core/messages/translator'
import { ROOT } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { momentRows } from '#core/export/move-rows'
import { fingerprint } from '#core/results/fingerprint'
import { OUTLOOKS, type Outlook, outlookAfter } from '#core/results/outlooks'
import { causeOf } from '#core/review/cause'
import { NINE, atEnd, game, move } from '../../support/games'

/** Black, to play, has three stones in the lower left. White has two in the upper right. */
const TREE = game('(;SZ[9]KM[7]AB[bg][cg][ch]AW[gb][gc]PL[B])')
const POSITION = atEnd(TREE).position()

/** `owners` gives Black's share of rectangles such as "A1:C3". */
function outlook(vertex: string, blackLead: number, owners: Record<string, number> = {}): Outlook {
  const shares = new Map(
    Object.entries(owners).flatMap(([corners, share]) => {
      const [from, to] = corners.split(':').map((each) => move(each) as Point)
      return pointsBetween(from, to, NINE).map((point) => [point, share] as const)
    }),
  )
  const ownership = allPoints(NINE).map((point) => shares.get(point) ?? 0)
  return {
    fingerprint: fingerprint(POSITION),
    engine: 'any',
    visits: 9,
    blackLead,
    line: [move(vertex)],
    ownership,
  }
}

const sentence = (played: Outlook, best: Outlook, lost = best.blackLead - played.blackLead) =>
  inEnglish(causeOf(POSITION, played, best, lost)!.sentence)

test('a group is said to die, or to get away, only if its stones change hands', () => {
  expect(sentence(outlook('E5', -9, { 'A1:C3': -1 }), outlook('B1', 9, { 'A1:C3': 1 }))).toBe(
    "After E5, Black's 3 stones around B3 are dead; after B1 they are alive.",
  )
  expect(
    sentence(outlook('E5', -5, { 'A1:C3': -0.2 }), outlook('B1', 5, { 'A1:C3': 0.9 })),
  ).toMatch(/are unsettled; after B1 they are alive/)
  expect(sentence(outlook('E5', -9, { 'G7:J9': -1 }), outlook('H8', 9, { 'G7:J9': 1 }))).toBe(
    "After E5, White's 2 stones around G8 are alive; after H8 they are dead.",
  )
  expect(sentence(outlook('E5', 0, { 'A1:C3': 0.4 }), outlook('B1', 4, { 'A1:C3': 0.9 }))).toMatch(
    /^White does about [45] points better in the lower left/,
  )
})

test('a trade names both areas, so that the sentence adds up to the loss', () => {
  const played = outlook('B8', 0, { 'G1:J3': -1, 'A8:B9': 1 })
  expect(sentence(played, outlook('H2', 5))).toBe(
    'White does about 9 points better in the lower right after B8 than after H2, and only about 4 worse in the upper left.',
  )
})

test('it names no cause that the figures lack', () => {
  expect(sentence(outlook('E5', 0, { 'A1:J9': -0.1 }), outlook('D4', 8))).toBe(
    'No one group or area accounts for the loss.',
  )
  expect(sentence(outlook('E5', 0, { 'A1:C3': -1 }), outlook('D4', 1), 9)).toMatch(/in doubt/)
  expect(
    causeOf(POSITION, { ...outlook('E5', 0), ownership: [] }, outlook('D4', 9), 9),
  ).toBeUndefined()
})

test('an outlook comes back from a file to a tenth, and only for its own position', () => {
  const shares = fc.array(fc.double({ min: -1, max: 1, noNaN: true }), {
    minLength: 81,
    maxLength: 81,
  })
  fc.assert(
    fc.property(shares, (ownership) => {
      const saved = writeSgf([
        OUTLOOKS.withResults(TREE, ROOT, [{ ...outlook('E5', -3.5), ownership }]),
      ])
      const read = outlookAfter(game(saved).root, POSITION, move('E5'), 'any')!
      for (const [i, share] of ownership.entries())
        expect(Math.abs(read.ownership[i] - share)).toBeLessThan(0.051)
      expect(
        outlookAfter(game(saved).root, { ...POSITION, komi: 0 }, move('E5'), 'any'),
      ).toBeUndefined()
    }),
    { numRuns: 30 },
  )
})

test('a review that was saved in format 1 still tells why', () => {
  const tree = game(
    readFileSync(new URL('../../fixtures/stored/outlook-format-1.sgf', import.meta.url), 'utf8'),
  )
  expect(momentRows(tree, Line.main(tree), 'yomi')[0]).toMatchObject({
    punishment: expect.arrayContaining(['A1', 'G4', 'B4']),
    why: 'No one group or area accounts for the loss.',
  })
})
