import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { inEnglish } from '#core/messages/translator'
import { gameInfo } from '#core/record/game-info'
import { changeSince, openRecordFile } from '../../../src-main/files/record-files'
import { readZippedRecords } from '../../../src-main/files/zipped-records'
import { FIXTURES } from '../../support/programs'
import { scratch } from '../../support/scratch'
import { relist, zipOf } from '../../support/zips'

const by = (player: string, more = '') => `(;SZ[9]${more}PB[${player}];B[ee])`
const fault = (name: string) => readFileSync(join(FIXTURES, 'faults', name))

async function read(zip: Buffer, encoding?: string) {
  const record = await readZippedRecords(zip, encoding)
  const players = record.games.map((tree) => gameInfo(tree).black)
  return { ...record, players, warnings: record.warnings.map(inEnglish) }
}

test('every record is read in its own format and encoding, in the order of the zip', async () => {
  const record = await read(
    zipOf({
      'z/two.SGF': by('Orla') + by('Tobin'),
      'z/': '',
      'gbk.sgf.txt': iconv.encode(by('林小舟', 'CA[GBK]'), 'GBK'),
      'sjis.sgfs': iconv.encode(by('表', 'CA[Shift_JIS]'), 'Shift_JIS'),
      'a.gib': fault('import-pass-a.gib'),
      '__MACOSX/z/._two.SGF': 'metadata',
      'z/._two.SGF': 'metadata',
      'readme.txt': 'Enjoy (;',
    }),
  )
  expect(record).toMatchObject({
    players: ['Orla', 'Tobin', '林小舟', '表', expect.any(String)],
    encoding: 'UTF-8, GBK, Shift_JIS',
    warnings: ['Skipped 1 file that is not named as a record.'],
  })
})

test('a bad member is left out, and each warning names its member', async () => {
  const names = ['good', 'locked', 'bzip', 'flipped']
  const zip = zipOf(
    {
      ...Object.fromEntries(names.map((name) => [`${name}.sgf`, by(name)])),
      'chess.sgf': '(;GM[3])',
      'inner.zip': zipOf({ 'a.sgf': by('a') }),
      'short.sgf': by('short').slice(0, -1),
    },
    0,
  )
  relist(relist(zip, 'locked.sgf', 'flags', 1), 'bzip.sgf', 'method', 12)
  zip[zip.indexOf('PB[flipped]') + 3]++
  expect(await read(zip)).toMatchObject({
    players: ['good', 'short'],
    warnings: [
      /^locked.sgf was left out: It is encrypted/,
      /^bzip.sgf was left out: .*Deflate/,
      /^flipped.sgf was left out: It is damaged/,
      /^chess.sgf was left out: .*not a Go record/,
      /^inner.zip was left out: It is a zip/,
      /^short.sgf: Line 1: The file ends before/,
    ].map((pattern) => expect.stringMatching(pattern)),
  })
})

test('a repair that many members need is told once', async () => {
  const fox = fault('fox-komi-a.sgf')
  expect((await read(zipOf({ 'a.sgf': fox, 'b.sgf': fox, 'c.sgf': fox }))).warnings).toEqual([
    expect.stringMatching(/^a.sgf and 2 more: Line 9: Fox's/),
  ])
})

test('a member that understates its size is not unpacked past it', async () => {
  const zip = zipOf({ 'bomb.sgf': by('bomb') + ' '.repeat(2 ** 22), 'a.sgf': by('a') })
  expect(await read(relist(zip, 'bomb.sgf', 'size', 100))).toMatchObject({
    players: ['a'],
    warnings: [expect.stringMatching(/^bomb.sgf was left out: It is damaged/)],
  })
})

const two = () => zipOf({ 'a.sgf': by('a'), 'b.sgf': by('b') })
const both = (field: 'flags' | 'size', value: number) =>
  relist(relist(two(), 'a.sgf', field, value), 'b.sgf', field, value)
const MANY = '(;B[])'.repeat(50_001)

test.each([
  ['The zip is empty', () => zipOf({})],
  ['holds 1 file, but none is named as', () => zipOf({ 'photo.jpg': 'x' })],
  ['The zip is encrypted', () => both('flags', 0x01)],
  ['The zip is encrypted', () => both('flags', 0x41)],
  ['cut short', () => two().subarray(0, -30)],
  ['can be read. a.sgf was left out: The file is empty', () => zipOf({ 'a.sgf': '' })],
  ['Unpacked, the zip is larger than 400 MB', () => both('size', 201 * 2 ** 20)],
  ['records have more than 100,000 games', () => zipOf({ 'a.sgf': MANY, 'b.sgf': MANY })],
])('refused: %s', (cause, zip) => expect(read(zip())).rejects.toThrow(cause))

test('an encoding is in doubt only if it could be used for every member', async () => {
  const guessed = { 'a.sgf': fault('no-ca-c.sgf') }
  expect((await read(zipOf(guessed))).isEncodingInDoubt).toBe(true)
  expect((await read(zipOf({ ...guessed, 'b.sgf': by('林') }))).isEncodingInDoubt).toBe(false)
  expect((await read(zipOf(guessed), 'windows-1251')).players).toEqual(['Йmile Roux'])
})

test('the content tells a zip, and a save never merges with one', async () => {
  const path = scratch()('renamed.sgf')
  writeFileSync(path, zipOf({ 'a.sgf': by('a') }, 0))
  expect((await openRecordFile(path)).origin.format).toBe('zip')
  expect(await changeSince(path, undefined)).toMatchObject({ games: undefined })
})

test('whatever bytes are damaged, a zip gives only its own games, or a cause', async () => {
  const changes = fc.array(fc.tuple(fc.nat(two().length - 1), fc.nat(255)), { maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(changes, async (changes) => {
      const zip = two()
      for (const [at, byte] of changes) zip[at] = byte
      await read(zip).then(
        ({ players }) => expect(['a', 'b']).toEqual(expect.arrayContaining(players)),
        (error) => expect(error).toBeInstanceOf(UserError),
      )
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  )
})
