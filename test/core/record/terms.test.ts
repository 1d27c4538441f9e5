import { expect, test } from 'vitest'
import { readRecord } from '#core/formats/read-record'
import { writeSgf } from '#core/formats/sgf-writer'
import { inEnglish } from '#core/messages/translator'
import { atEnd, game } from '../../support/games'

const THREE = 'AB[cc][gg][cg]'
const komiOf = (rest: string) => atEnd(game(`(;SZ[9]${rest})`)).position().komi

test.each([
  ['Chinese', 3.5],
  ['AGA', 2.5],
  ['NZ', 0.5],
  ['Japanese', 0.5],
  ['koSIMPLEscoreAREAtaxNONEsui0', 0.5],
])('%s rules pay White for three handicap stones with a komi of %d', (rules, komi) => {
  expect(komiOf(`KM[0.5]RU[${rules}]HA[3]${THREE}`)).toBe(komi)
})

test.each([
  [`${THREE};W[ee]`, 3],
  [`HA[0]${THREE}PL[W]`, 3],
  [`;${THREE};W[ee]`, 3],
  [';B[cc];B[gg];W[ee]', 2],
  ['HA[0];B[cc];B[gg];W[ee]', 0],
  [`HA[2]${THREE};W[ee]`, 2],
  [`${THREE}AW[gc];W[ee]`, 0],
  [`${THREE}PL[B]`, 0],
  [';B[cc];W[ee]', 0],
  [';B[];B[cc];W[ee]', 0],
])('%s is a handicap of %i', (rest, handicap) => {
  expect(atEnd(game(`(;SZ[9]${rest})`)).info.handicap).toBe(handicap)
})

test.each([
  ['RU[Chinese]KM[3.75]', 7.5],
  ['KM[2.75]', 5.5],
  ['RU[Chinese]KM[3.5]', 3.5],
  ['RU[Chinese]KM[7.25]', 7.25],
  ['RU[Japanese]KM[3.75]', 3.75],
  ['RU[GOE]KM[8]', 7.5],
  ['RU[GOE]KM[7.5]', 7.5],
  ['RU[aga-button]KM[7];B[];W[]', 6.5],
  ['RU[Japanese]KM[6.5];B[ba];W[aa];B[ab];W[]', 5.5],
])('%s is played for a net komi of %d', (rest, komi) => {
  expect(komiOf(rest)).toBe(komi)
})

test('a komi in stones is told of, and saved as it was written', () => {
  const { games, warnings } = readRecord('(;SZ[9]RU[Chinese]KM[3.75])')
  expect(warnings.map(inEnglish)).toEqual([expect.stringContaining('komi of 7.5 points')])
  expect(writeSgf(games)).toContain('KM[3.75]')
})
