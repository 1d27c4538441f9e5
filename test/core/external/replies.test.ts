import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { parseKataInfo } from '#core/external/gtp-info'
import { readReport, storableName } from '#core/external/query'
import { testQuery } from '#core/external/test-query'
import { move } from '../../support/games'

test("an engine's name can't break a stored entry", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      expect(storableName('gtp', name)).toMatch(/^gtp\/[\w.+-]{1,80}$/)
    }),
  )
})

test('kata-analyze is read in any order of fields, with bare ones, passes and copies', () => {
  const line =
    'info order 1 pv move C3 winrate 1 visits 4 scoreLead -2.5 isSymmetryOf G7 ' +
    'info move pass visits 9 newField 3 winrate 0.25 scoreMean 1e-3 order 0 pv pass E5 pvVisits 9 2'
  expect(readReport(parseKataInfo(line), testQuery({ side: 9 }), 'W')).toMatchObject({
    visits: 9,
    variations: [
      { pv: [move('pass'), move('E5')], pvVisits: [9, 2], blackWinRate: 0.75, blackLead: -0.001 },
      { pv: [move('C3')], blackWinRate: 0, blackLead: 2.5 },
    ],
  })
})

test('any line of analysis gives sound figures or a plain error', () => {
  const word = fc.constantFrom(
    ...'info move visits winrate scoreLead pv ownership rootInfo E5 Z1 pass 0 1 7 -3 1e99 nan'.split(
      ' ',
    ),
  )
  const sound = 'info move C3 visits 2 winrate 0.5 scoreLead 1'
  fc.assert(
    fc.property(fc.array(word), (words) => {
      try {
        const report = readReport(
          parseKataInfo([sound, ...words].join(' ')),
          testQuery({ side: 9 }),
          'B',
        )
        for (const { blackWinRate, visits } of report.variations)
          expect(blackWinRate >= 0 && blackWinRate <= 1 && visits >= 1).toBe(true)
      } catch (error) {
        expect(error).toBeInstanceOf(UserError)
      }
    }),
  )
})
