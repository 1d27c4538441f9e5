import { expect, test } from 'vitest'
import { gamesOf, playersIn, statisticsOf } from '#core/library/statistics'
import { MOVES, libraryOf, named } from '../../support/library'
import { REVIEWER, withReview } from '../../support/reviews'

const asBlack = withReview(named({ PB: 'Orla', PW: 'Ben', DT: '2024-05-01' }), {
  1: ['D4', 1],
  2: ['D4', 30],
  13: ['D8', 13],
})
const asWhite = withReview(named({ PB: 'Cy', PW: 'orla ', DT: '2023-01-01' }, `${MOVES} A1 A2`), {
  14: ['H8', 8],
})
const byAnother = withReview(named({ PB: 'Orla' }, 'A1 A2'), { 1: ['E5', 50] }, 'other/engine')
const entries = libraryOf({
  'black.sgf': asBlack,
  'copy.sgf': asBlack,
  'white.sgf': asWhite,
  'other.sgf': byAnother,
  'unreviewed.sgf': named({ PB: 'Orla' }, 'B2'),
  'theirs.sgf': named({ PB: 'Ben', PW: 'Ben' }, 'B3'),
})
const games = gamesOf(entries, 'ORLA')

test("a player's own moves are summed by phase, each game once and by one network", () => {
  const { phases, history, costliest, ...pool } = statisticsOf(games)
  expect(pool).toEqual({
    games: 4,
    analyst: REVIEWER,
    analysts: [
      { analyst: REVIEWER, games: 2 },
      { analyst: 'other/engine', games: 1 },
    ],
  })
  expect(phases).toEqual([
    { phase: 'opening', moves: 11, points: 1, mistakes: 0 },
    { phase: 'middle-game', moves: 4, points: 21, mistakes: 2 },
    { phase: 'endgame', moves: 0, points: 0, mistakes: 0 },
    { phase: 'whole-game', moves: 15, points: 22, mistakes: 2 },
  ])
  expect(history.map(({ color, points }) => [color, points])).toEqual([
    ['W', 8],
    ['B', 14],
  ])
  expect(costliest.map(({ moveNumber, points }) => [moveNumber, points])).toEqual([
    [13, 13],
    [14, 8],
  ])
})

test("another network's figures can be had in their place", () => {
  expect(statisticsOf(games, 'other/engine').phases.at(-1)).toMatchObject({ moves: 1, points: 50 })
})

test('the commonest player comes first, and a nameless side is nobody', () => {
  expect(playersIn(entries).slice(0, 2)).toEqual([
    { name: 'Orla', games: 5 },
    { name: 'Ben', games: 3 },
  ])
  expect(gamesOf(entries, '')).toEqual([])
})
