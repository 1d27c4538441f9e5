import { expect, test } from 'vitest'
import { LIMITS, checkWithinLimits } from '#core/formats/limits'
import { readRecord } from '#core/formats/read-record'
import type { GameTree } from '#core/record/game-tree'
import { gameOf } from '../../support/games'

test.each(
  [
    ['100,000 games', '(;)'.repeat(2_000_000)],
    ['20,000 values', `(;AB${'[aa]'.repeat(15_000_000)})`],
    ['20,000 values', `(;${'AB[aa]'.repeat(30_000)})`],
    ['8,000,000 values', `(${`;XX${'[]'.repeat(10_000)}`.repeat(801)})`],
    ['4,000,000 set-up stones', `(;SZ[52]${';AB[aa:ZZ]'.repeat(100_000)})`],
  ].map(([limit, sgf]) => ({ limit, sgf })),
)('a record of more than $limit is refused, with the line', ({ limit, sgf }) =>
  expect(() => readRecord(sgf)).toThrow(new RegExp(`^Line 1: .* more than ${limit}`)),
)

test('games that could not be opened again are not saved', () => {
  const games = Array<GameTree>(LIMITS.games + 1).fill(gameOf(''))
  expect(() => checkWithinLimits(games)).toThrow('the file would have more than 100,000 games')
  expect(() => checkWithinLimits(games.slice(1))).not.toThrow()
})
