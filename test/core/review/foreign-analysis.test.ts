import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { moveRows } from '#core/export/move-rows'
import { setComment } from '#core/record/edits'
import { ROOT } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { kaTrainFigures } from '#core/review/katrain-analysis'
import { game } from '../../support/games'

function standings(nodes: string) {
  const tree = game(`(;SZ[9]${nodes})`)
  return moveRows(tree, Line.main(tree), 'yomi').map(({ source, blackWinRate, blackLead }) =>
    source === null ? null : [source, blackWinRate, blackLead],
  )
}

describe("Lizzie's LZ", () => {
  test.each(['0.7.4 50.0 0\n', '0.7.2 61,5 0', 'KataGo 38.2 0 0.0 0.0\n', ' 50.0 0\n', 'junk', ''])(
    'has no figures in %j',
    (value) => expect(standings(`;B[ee]LZ[${value}]`)).toEqual([null]),
  )

  test.each([
    '0.7.4 62.5 1',
    '0.7.4 62,5 1,2k',
    '0.7.4 62.5 3.0m',
    '0.7.4 62.5',
    'KataGo40b 62.5 10k -1.5 12.0',
    ' 62.5 90',
  ])('reads the first line %j from the side that moved', (first) => {
    const value = `LZ[${first}\nmove D4 visits 9 winrate 3750 scoreMean -1.5 pv D4 info ]`
    expect(standings(`;B[aa]${value};W[bb]${value};W[cc]`)).toEqual([
      ['Lizzie', 0.625, 1.5],
      ['Lizzie', 0.375, -1.5],
      null,
    ])
  })
})

describe("KaTrain's KT", () => {
  const packed = (text: string) => gzipSync(text).toString('base64')
  const kt = (third: string) => `KT[${packed('')}][${packed('')}][${third}]`
  const search = (winrate: unknown, scoreLead?: number, moves = {}) =>
    JSON.stringify({ moves, root: { winrate, scoreLead, visits: 500 }, completed: true })

  test("is from Black's side whoever has moved, at any length", () => {
    const rate = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000)
    const lead = fc.integer({ min: -900, max: 900 }).map((n) => n / 10)
    const moves = fc.array(fc.double({ noNaN: true }), { maxLength: 5000, size: 'max' })
    fc.assert(
      fc.property(rate, lead, moves, (rate, lead, moves) => {
        const value = kt(packed(search(rate, lead, moves)))
        const expected = ['KaTrain', rate, lead]
        expect(standings(`;B[aa]${value};W[bb]${value}`)).toEqual([expected, expected])
      }),
      { seed: 1, numRuns: 30 },
    )
  })

  test("is read where an editor has wrapped it, and beside Lizzie's filler", () => {
    const wrapped = packed(search(0.25)).replace(/.{20}/g, '$&\\\r\n')
    expect(standings(`;B[aa]LZ[0.7.4 50.0 0]${kt(wrapped)}`)).toEqual([['KaTrain', 0.25, null]])
  })

  test.each([
    ['one value', `KT[${packed(search(0.5))}]`],
    ['an empty value', kt('')],
    ['no Base64', kt('?!')],
    ['no gzip', kt(btoa(search(0.5)))],
    ['half a gzip', kt(packed(search(0.5)).slice(0, 48))],
    ['no JSON', kt(packed('{'))],
    ['no search', kt(packed('{"root":null}'))],
    ['a rate out of range', kt(packed(search(55)))],
  ])('with %s shows nothing', (_, value) => expect(standings(`;B[aa]${value}`)).toEqual([null]))

  test('that would unpack to 20 GB over a game is given up on quickly', () => {
    const bomb = kt(packed(search(0.5) + ' '.repeat(2 ** 26)))
    const started = performance.now()
    expect(standings(`;B[]${bomb}`.repeat(300))).toEqual(Array(300).fill(null))
    expect(performance.now() - started).toBeLessThan(20_000)
  })

  test('is unpacked once, however its node is edited', () => {
    const tree = game(`(;SZ[9]${kt(packed(search(0.5, 1)))})`)
    const figures = kaTrainFigures(tree.root)
    expect(figures).toEqual({ winrate: 0.5, scoreLead: 1 })
    expect(kaTrainFigures(setComment(tree, ROOT, 'Even.').root)).toBe(figures)
  })
})
