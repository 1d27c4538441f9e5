import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readRecord } from '#core/formats/read-record'
import { writeSgf } from '#core/formats/sgf-writer'
import { setComment } from '#core/record/edits'
import { type GameTree, type NodeId, ROOT } from '#core/record/game-tree'
import { mergeRecords } from '#core/results/merge-records'
import { isSameGame } from '#core/results/twins'
import { trees } from '../../support/trees'

const games = (sgf: string) => readRecord(sgf).games
const text = (merged: readonly GameTree[] | undefined) =>
  merged && writeSgf(merged).replace(/GM.*?SZ\[\d+\]|\n(?=[;(]|$)/g, '')
const merged = (ours: string, theirs: string) => text(mergeRecords(games(ours), games(theirs)))

describe('two copies with no known past', () => {
  test.each([
    [
      'a variation and a comment',
      '(;B[aa];W[bb])',
      '(;B[aa]C[Low.](;W[bb])(;W[cc]))',
      '(;B[aa]C[Low.](;W[bb])(;W[cc]))',
    ],
    [
      'our main line stays first',
      '(;;B[aa];W[bb])',
      '(;;B[aa](;W[cc])(;W[bb]))',
      '(;;B[aa](;W[bb])(;W[cc]))',
    ],
    ['a comment that grew', '(;C[One.])', '(;C[One. Two.])', '(;C[One. Two.])'],
    [
      'comments that differ',
      '(;C[Ours.\nBoth.])',
      '(;C[Both.\nTheirs.])',
      '(;C[Both.\nTheirs.\n\nOurs.])',
    ],
    ['marks', '(;TR[aa]LB[bb:A][cc:B])', '(;TR[dd]LB[bb:X])', '(;TR[dd][aa]LB[bb:X][cc:B])'],
    [
      'games in another order, and more',
      '(;;B[aa])(;;B[bb])',
      '(;;B[cc])(;;B[bb]C[b])(;;B[aa]C[a])',
      '(;;B[aa]C[a])(;;B[bb]C[b])(;;B[cc])',
    ],
  ])('%s', (_, ours, theirs, expected) => {
    expect(merged(ours, theirs)).toBe(expected)
    expect(merged(ours, expected)).toBe(expected)
  })

  test.each([
    ['moves', '(;SZ[9]KM[7]PB[Orla];B[aa];W[cc])'],
    ['size', '(;SZ[13]KM[7]PB[Orla];B[aa];W[bb])'],
    ['komi', '(;SZ[9]KM[0]PB[Orla];B[aa];W[bb])'],
    ['player', '(;SZ[9]KM[7]PB[Mira];B[aa];W[bb])'],
    ['set-up', '(;SZ[9]KM[7]PB[Orla]AB[ee];B[aa];W[bb])'],
  ])('with other %s they are not one game', (_, theirs) =>
    expect(merged('(;SZ[9]KM[7]PB[Orla];B[aa];W[bb])', theirs)).toBeUndefined(),
  )
})

describe('two copies of a known one', () => {
  const BASE = '(;SZ[9]KM[7];B[aa]C[Old.](;W[bb])(;W[cc];B[dd]))'
  const [AA, CC, DD] = [1, 3, 4] as NodeId[]
  const after = (edit: (tree: GameTree) => GameTree, theirs: string, takesDeletions = true) => {
    const base = games(BASE)
    return text(mergeRecords([edit(base[0])], games(theirs), { base, takesDeletions }))
  }
  const untouched = (tree: GameTree) => tree

  test.each([
    BASE.replace('Old.', 'New.'),
    BASE.replace('C[Old.]', ''),
    BASE.replace('KM[7]', 'KM[0]'),
    '(;SZ[9]KM[7];B[aa]C[Old.];W[bb])',
    '(;SZ[9]KM[7];B[aa]C[Old.](;W[cc];B[dd])(;W[bb]))',
  ])('where only they have changed something, theirs stands: %s', (theirs) =>
    expect(after(untouched, theirs)).toBe(text(games(theirs))),
  )

  test('unless their deletions are not to be taken', () => {
    expect(after(untouched, '(;SZ[9]KM[0];B[aa];W[bb])', false)).toBe(
      text(games(BASE.replace('KM[7]', 'KM[0]'))),
    )
  })

  test('ours stands, where only we have', () => {
    const edit = (tree: GameTree) => setComment(tree, AA, 'New.').without(CC)
    expect(after(edit, BASE)).toBe('(;KM[7];B[aa]C[New.];W[bb])')
  })

  test('a variation that one deleted and the other added to is kept', () => {
    expect(after((tree) => tree.without(CC), BASE.replace('B[dd]', 'B[dd]C[Look.]'))).toContain(
      'Look.',
    )
    const theirs = '(;SZ[9]KM[7];B[aa]C[Old.];W[bb])'
    expect(after((tree) => setComment(tree, DD, 'Look.'), theirs)).toContain('Look.')
  })
})

test('merging keeps every line of both copies, and merging again adds nothing', () => {
  const linesOf = (tree: GameTree) =>
    [...tree.walk()].map(({ id }) =>
      JSON.stringify(
        tree
          .pathTo(id)
          .slice(1)
          .map((node) => node.properties),
      ),
    )
  fc.assert(
    fc.property(trees, trees, (ours, other) => {
      // The same game, with the other tree as further variations.
      const theirs = other.root.children.reduce(
        (tree, id) => tree.withCopyOf(other, id, ROOT)[0],
        ours,
      )
      fc.pre(isSameGame(ours, theirs))
      const once = mergeRecords([ours], [theirs])!
      expect(linesOf(once[0])).toEqual(
        expect.arrayContaining([...linesOf(ours), ...linesOf(other)]),
      )
      expect(text(mergeRecords(once, [theirs]))).toBe(text(once))
    }),
    { numRuns: 60 },
  )
})
