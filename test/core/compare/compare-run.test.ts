// Comparisons on the real addon, with the embedded network.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { leadingContest } from '#core/compare/findings'
import { writeSgf } from '#core/formats/sgf-writer'
import { inEnglish } from '#core/messages/translator'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { withResultsOf } from '#core/results/merge-results'
import { storedWarnings } from '#core/results/warnings'
import { compare, comparedAt, readingCounts } from '../../support/comparisons'
import { CORNER_AT_STAKE, game, move } from '../../support/games'
import { FIXTURES } from '../../support/programs'

const OPENING = '(;SZ[7]KM[6.5]RU[Japanese]AB[dd]PL[W])'
const reopened = (tree: GameTree) => game(writeSgf([tree]))

test('stopped, saved, reopened and extended on any threads, it equals an unbroken one', async () => {
  const whole = writeSgf([await compare(game(OPENING), 'D3 A1 pass', { trials: 6 })])
  const legs = fc.array(
    fc.record({
      stopAfter: fc.integer({ min: 1, max: 9 }),
      threads: fc.integer({ min: 1, max: 5 }),
    }),
    { minLength: 1, maxLength: 3 },
  )
  await fc.assert(
    fc.asyncProperty(legs, async (options) => {
      let tree = game(OPENING)
      for (const each of options) {
        tree = reopened(await compare(tree, 'D3 A1 pass', { trials: 6 }, each))
        expect(new Set(readingCounts(tree)).size).toBe(1)
      }
      expect(writeSgf([await compare(tree, 'D3 A1 pass', { trials: 6 }, { seed: 9 })])).toBe(whole)
    }),
    { seed: 1, numRuns: 8 },
  )
})

test('however short the time, a run gives a verdict, and each later one adds to it', async () => {
  const first = await compare(game(OPENING), 'D3 A1', { seconds: 1e-6 })
  expect(leadingContest(first.root, Replay.to(first, ROOT).position())).toBeDefined()
  const [before = 0] = readingCounts(first)
  const [after] = readingCounts(await compare(first, 'D3 A1', { seconds: 1e-6 }))
  expect(after).toBeGreaterThan(before)
})

test('a move that joins later takes the saved seed, and catches up', async () => {
  const first = await compare(game(OPENING), 'D3 A1', { trials: 4 })
  const joined = await compare(first, 'D3 A1 C3', { trials: 5 })
  expect(joined.root.properties.YMC).toEqual(
    (await compare(game(OPENING), 'D3 A1 C3', { trials: 5 })).root.properties.YMC,
  )
})

test('the move that saves a group is found to be worth it', async () => {
  const tree = await compare(game(CORNER_AT_STAKE), 'pass B1', { trials: 10 })
  const position = Replay.to(tree, ROOT).position()
  const [comparison] = leadingContest(tree.root, position)!.comparisons
  expect(comparison.against).toBe(move('B1', position))
  expect(comparison.pointsLost).toBeGreaterThan(8)
})

test('an illegal move is refused, and a suicide only where the rules forbid it', async () => {
  const under = (rules: string) => game(`(;SZ[5]RU[${rules}]AB[aa]AW[ca][ab][bb]PL[B])`)
  await expect(compare(under('Chinese'), 'C3 B5', { trials: 2 })).rejects.toThrow(/B5 can't/)
  expect(readingCounts(await compare(under('NZ'), 'C3 B5', { trials: 2 }))).toEqual([2, 2])
})

test('two copies of a record merge to the one that went further', async () => {
  const short = await compare(game(OPENING), 'D3 A1', { trials: 2 })
  const long = reopened(await compare(short, 'D3 C3', { trials: 3 }))
  expect(readingCounts(withResultsOf(short, long))).toEqual([3, 2, 3])
})

test.each([
  ['KM[6.5]', 'KM[0.5]', 'stale', 'komi have changed'],
  ['YMC[1 ', 'YMC[2 ', 'newer', 'newer Yomi'],
  ['version=1', 'version=2', 'unknown-policy', 'network v2'],
  ['trials=2', 'trials=3', 'damaged', 'damaged'],
  [/sums=\d+/, 'sums=10001', 'damaged', 'damaged'],
])(
  'after %s becomes %s, an entry is kept as it is, with the reason',
  async (from, to, lock, why) => {
    const saved = writeSgf([await compare(game(OPENING), 'D3 A1', { trials: 2 })])
    const tree = game(saved.replace(from, to))
    const [entry] = comparedAt(tree)
    expect(entry.lock).toBe(lock)
    expect(storedWarnings(tree).map(inEnglish).join()).toContain(why)
    expect(comparedAt(await compare(tree, 'D3 A1', { trials: 3 }))).toContainEqual(entry)
  },
)

test('what format 1 stored is the beginning of what is read today', async () => {
  const stored = readFileSync(join(FIXTURES, 'stored/comparison-format-1.sgf'), 'utf8')
  const afresh = game(stored.replace(/YMC\[[^\]]*\]/, ''))
  expect(readingCounts(game(stored))).toEqual([5, 5])
  expect(comparedAt(await compare(game(stored), 'D3 A1', { trials: 7 }))).toEqual(
    comparedAt(await compare(afresh, 'D3 A1', { trials: 7 })),
  )
})
