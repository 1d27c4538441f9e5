import { Resvg } from '@resvg/resvg-js'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CELL } from '#core/drawing/board-drawing'
import { type SvgNode, markupOf } from '#core/drawing/svg'
import { type FigureOptions, figure } from '#core/export/figure'
import { formatVertex, pointAt } from '#core/go/coordinates'
import { Line } from '#core/record/line'
import { moveValue } from '#core/record/values'
import { NINE, game } from '../../support/games'

const flattened = (node: SvgNode): SvgNode[] =>
  typeof node.content === 'string' ? [node] : [node, ...node.content.flatMap(flattened)]

const vertexAt = (x: unknown, y: unknown) =>
  formatVertex(pointAt(Math.round(Number(x) / CELL), Math.round(Number(y) / CELL)), NINE)

/** What a reader sees in the figure of a 9x9 record. */
function seen(nodes: string, from?: number, move?: number, options: FigureOptions = {}) {
  const tree = game(`(;SZ[9]${nodes})`)
  const image = figure(tree, Line.main(tree).nodeAfter(tree, move), { from, ...options })
  const all = flattened(image)
  const texts = (weight: number | undefined) =>
    all.filter(({ tag, attributes }) => tag === 'text' && attributes['font-weight'] === weight)
  return {
    image: markupOf(image),
    stones: all
      .filter(({ attributes }) => String(attributes.class).startsWith('stone'))
      .map(({ attributes }) => vertexAt(attributes.cx, attributes.cy)),
    labels: texts(600).map(({ attributes: { x, y }, content }) => `${content} ${vertexAt(x, y)}`),
    marks: all.filter(({ attributes }) => attributes.transform).length,
    coordinates: texts(500)
      .map(({ content }) => content)
      .join(''),
    notes: texts(undefined).map(({ content }) => content),
  }
}

describe('numbers', () => {
  test('moves that cannot stand on a figure become notes', () => {
    const ko = ';B[bi];W[ci];B[ah];W[dh];B[bg];W[cg];B[ia];W[bh];B[ch];W[];B[ha];W[bh]'
    expect(seen(ko, 1).notes).toEqual(['10 passes,  12 at 8'])
    expect(seen(ko.replace('B[bi]', 'B[bi]MN[101]'), 1).notes).toEqual(['110 passes,  112 at 108'])
  })

  test('MN numbers its move and those after it, while `from` counts from the start', () => {
    const moves = ';B[aa];W[bb]MN[51];B[cc];W[dd]'
    expect(seen(moves, 1).labels).toEqual(['1 A9', '51 B8', '52 C7', '53 D6'])
    expect(seen(moves, 3).labels).toEqual(['52 C7', '53 D6'])
    expect(() => seen(moves, 51)).toThrow('it ends at move 4')
  })

  test.each([
    ['MN[30];B[aa]', '30 A9'],
    ['MN[0];B[aa]', '1 A9'],
    ...['', 'x', '-3', '2.5'].map((junk) => [`;B[aa]MN[${junk}]`, '1 A9']),
  ])('%s is numbered %s', (nodes, label) => expect(seen(nodes, 1).labels).toEqual([label]))

  test('a note names the point where two moves have one number', () => {
    expect(seen(';B[aa];W[ba];B[ee]MN[1];W[ab];B[ff];W[aa]', 1).notes).toEqual(['4 at A9'])
  })
})

describe('marks in a numbered figure', () => {
  test("are the last node's, on empty points and on earlier stones", () => {
    expect(seen(';B[aa];W[bb]LB[hh:old];B[cc]LB[gg:Q][aa:x]TR[ff]SQ[aa]', 2)).toMatchObject({
      labels: ['2 B8', '3 C7', 'Q G3', 'x A9'],
      marks: 2,
      notes: [],
    })
  })

  test('become notes where they would cover a number', () => {
    expect(seen(';B[aa];W[bb];B[cc]LB[aa:A][bb:2]TR[bb]CR[cc]', 1)).toMatchObject({
      labels: ['1 A9', '2 B8', '3 C7'],
      marks: 0,
      notes: ['A at 1,  triangle at 2'],
    })
  })
})

describe('VW', () => {
  test('holds until a later one, and VW[] shows the whole board again', () => {
    const nodes = 'VW[aa:cc];B[bb];W[hh]VW[gg:ii];B[ee]VW[]'
    expect(seen(nodes, undefined, 1)).toMatchObject({ stones: ['B8'], coordinates: 'ABC987' })
    expect(seen(nodes, undefined, 2)).toMatchObject({ stones: ['H2'], coordinates: 'GHJ321' })
    expect(seen(nodes).image).toBe(seen(';B[bb];W[hh];B[ee]').image)
  })

  test.each(['VW[aa:ii]', 'VW[zz]', 'VW[junk]'])('%s crops nothing', (view) => {
    expect(seen(`${view};B[bb]`).image).toBe(seen(';B[bb]').image)
  })

  test('may be two corners, as in old files, or any set of points', () => {
    expect(seen('VW[aa][cc];B[bb]').image).toBe(seen('VW[aa:cc];B[bb]').image)
    expect(seen('VW[aa:ca][ab:ac]AB[ba][ac][cc]LB[bb:x]')).toMatchObject({
      stones: ['B9', 'A7'],
      labels: [],
    })
  })

  test('shows each move once, on the board if it is in view and otherwise in a note', () => {
    const index = fc.integer({ min: 0, max: 8 })
    const place = fc.tuple(index, index)
    const places = fc.uniqueArray(place, { minLength: 1, maxLength: 30, selector: String })
    const value = ([x, y]: [number, number]) => moveValue(pointAt(x, y))
    fc.assert(
      fc.property(place, place, places, (a, b, moves) => {
        const nodes = moves.map((move, i) => `;${'BW'[i % 2]}[${value(move)}]`).join('')
        const { labels, stones, notes } = seen(`VW[${value(a)}:${value(b)}]${nodes}`, 1)
        const told = moves.map((move, i) => ({
          isInView: move.every((at, axis) => (at - a[axis]) * (at - b[axis]) <= 0),
          words: [i + 1, formatVertex(pointAt(...move), NINE)],
        }))
        expect(labels).toEqual(told.flatMap((m) => (m.isInView ? m.words.join(' ') : [])))
        expect(stones).toHaveLength(labels.length)
        expect(notes.join(',  ')).toBe(
          told.flatMap((m) => (m.isInView ? [] : m.words.join(' at '))).join(',  '),
        )
      }),
      { seed: 1 },
    )
  })
})

describe('for a handout', () => {
  const MOVES = ';B[ee];W[gc];B[bh];W[ch];B[bg]'

  test('the numbers can start at 1', () => {
    expect(seen(MOVES, 3, 5, { renumbers: true }).labels).toEqual(['1 B2', '2 C2', '3 B3'])
  })

  test('a crop shows a corner, or where the numbered moves are', () => {
    expect(seen(MOVES, undefined, 5, { crop: 'upper-right' }).stones.sort()).toEqual(['E5', 'G7'])
    expect(seen(MOVES, 3, 5, { crop: 'fit' }).coordinates).toBe('ABCDE54321')
  })

  test('a strip along the edge keeps its grid as a PNG', () => {
    const tree = game('(;SZ[19];B[cr];W[qr])')
    const image = figure(tree, Line.main(tree).end, { crop: 'fit', isMonochrome: true })
    const { pixels, width, height } = new Resvg(markupOf(image), {
      font: { loadSystemFonts: false },
    }).render()
    const row = pixels.subarray(
      4 * width * Math.floor(height / 3),
      4 * width * Math.floor(height / 3 + 1),
    )
    expect(row.filter((value) => value < 128).length).toBeGreaterThan(19 * 3)
  })

  test('black and white has no other colour', () => {
    const { image } = seen(`${MOVES}LB[aa:A][ii:a long one]AR[aa:cc]SL[dd]DD[ff]`, 3, 5, {
      isMonochrome: true,
    })
    const paints = Array.from(
      image.matchAll(/(?:fill|stroke|color)="([^"]*)"/g),
      ([, paint]) => paint,
    )
    expect(new Set(paints)).toEqual(new Set(['#000000', '#ffffff', 'none', 'rgba(0,0,0,0.25)']))
  })
})
