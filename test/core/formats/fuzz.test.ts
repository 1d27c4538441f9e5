import { readFileSync, readdirSync } from 'node:fs'
import { extname, join } from 'node:path'
import sabaki from '@sabaki/sgf'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { readRecord } from '#core/formats/read-record'
import { writeSgf } from '#core/formats/sgf-writer'
import { GameTree, type NodeId } from '#core/record/game-tree'
import { summarise } from '#core/record/summary'
import { readText, textValue } from '#core/record/values'
import { storedWarnings } from '#core/results/warnings'
import { decode } from '../../../src-main/files/decode'
import { FIXTURES } from '../../support/programs'

const LONG = { timeout: process.env.FUZZ_RUNS ? 3_600_000 : 60_000 }
const SYNTAX = [
  '(',
  ')',
  ';',
  '[',
  ']',
  '\\',
  '\n',
  ' ',
  ':',
  ',',
  'B[',
  'C[',
  'SZ[',
  'HA[9]',
  'CA[',
  '-1',
  '999',
  '\0',
  '|',
  '/',
  '=',
]

const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: 'grapheme', maxLength: 1 })),
})
const properties = fc.dictionary(
  fc.constantFrom('N', 'XX', 'LZ2', 'PB', 'UNKNOWN', 'YMZ'),
  fc.array(text.map(textValue), { minLength: 1, maxLength: 3 }),
  { noNullPrototype: true },
)
const trees = fc
  .array(fc.tuple(fc.nat(), properties), { maxLength: 25 })
  .map((nodes) =>
    nodes.reduce(
      (tree, [parent, props], i) => tree.withChild((parent % (i + 1)) as NodeId, props)[0],
      GameTree.fromLine([{ SZ: [textValue(9)] }]),
    ),
  )
const shapeOf = (tree: GameTree) =>
  [...tree.walk()].map(({ id, children, properties }) => [
    children.length,
    id === 0 ? {} : properties,
  ])

test('writing and reading back is the identity', LONG, () => {
  fc.assert(
    fc.property(trees, trees, (first, second) => {
      const written = writeSgf([first, second])
      const { games, warnings } = readRecord(decode(Buffer.from(written)).text)
      expect(warnings).toEqual([])
      expect(games.map(shapeOf)).toEqual([first, second].map(shapeOf))
      expect(writeSgf(games)).toBe(written)
    }),
  )
})

test('any text stays that text, for us and for another reader', LONG, () => {
  fc.assert(
    fc.property(
      text.map((raw) => raw.replaceAll('\r', '')),
      (comment) => {
        expect(readText(textValue(comment))).toBe(comment)
        const [root] = sabaki.parse(writeSgf([GameTree.fromLine([{ C: [textValue(comment)] }])]))
        expect(root.data.C).toEqual([comment])
      },
    ),
  )
})

/** Either a clear refusal, or games that can be saved and read again as they are. */
function survives(bytes: Buffer, extension: string) {
  let games
  try {
    games = readRecord(decode(bytes).text, extension).games
  } catch (error) {
    expect(error).toBeInstanceOf(UserError)
    return
  }
  games.forEach(storedWarnings)
  expect(readRecord(writeSgf(games)).games.map(summarise)).toEqual(games.map(summarise))
}

const samples = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' })
const insertion = fc.oneof(
  fc.constantFrom(...SYNTAX).map((token) => Buffer.from(token)),
  fc.uint8Array({ maxLength: 4 }),
)
const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(6), insertion), { maxLength: 6 })

test.each(['sgf', 'gib', 'ngf', 'ugf'])(
  'no damage to a %s file crashes its reader',
  LONG,
  (extension) => {
    const seeds = samples
      .filter((name) => extname(name) === `.${extension}`)
      .map((name) => readFileSync(join(FIXTURES, name)))
    fc.assert(
      fc.property(fc.constantFrom(...seeds), mutations, (seed, changes) => {
        const damaged = changes.reduce((bytes: Buffer, [place, cut, inserted]) => {
          const at = place % (bytes.length + 1)
          return Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + cut)])
        }, seed)
        survives(damaged, extension)
      }),
    )
  },
)

test('nor does any string of bytes', LONG, () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ maxLength: 200 }),
      fc.constantFrom('sgf', 'gib', 'ngf'),
      (bytes, extension) => survives(Buffer.from(bytes), extension),
    ),
  )
})

// A reader that looked back over these would need minutes, and the test would time out.
test.each([
  '(',
  '(;',
  ' ',
  'a',
  'A',
  '[',
  ']',
  '\\',
  '\\]',
  '] ',
  '];',
  'C[a]',
  '\n',
  '\xe9',
  '1',
  ',',
  '.Text,1\nx\n',
])('a long run of %j is read in linear time', (unit) => {
  const run = unit.repeat(200_000 / unit.length)
  for (const start of [
    '',
    '(;',
    '(;C[',
    '(;KM[',
    '\\HS\n\\GS\nSTO ',
    '[Header]\n[Data]\n[Figure]\n',
    'PMABBEEEE\n',
  ]) {
    survives(Buffer.from(start + run, 'latin1'), 'sgf')
  }
})
