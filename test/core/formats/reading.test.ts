import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { readRecord } from '#core/formats/read-record'
import { writeSgf } from '#core/formats/sgf-writer'
import { inEnglish } from '#core/messages/translator'
import { gameInfo } from '#core/record/game-info'
import { commentOf } from '#core/record/nodes'
import { summarise } from '#core/record/summary'
import { decode } from '../../../src-main/files/decode'
import { openRecordFile } from '../../../src-main/files/record-files'
import { game } from '../../support/games'
import { FIXTURES } from '../../support/programs'

const FAULTS = join(FIXTURES, 'faults')
const expectations: Record<string, { error?: string }> = JSON.parse(
  readFileSync(join(FAULTS, 'expected.json'), 'utf8'),
)

test.each(Object.entries(expectations))(
  '%s reads rightly, before and after saving',
  async (name, expected) => {
    const opening = openRecordFile(join(FAULTS, name))
    if (expected.error) return expect(opening).rejects.toThrow(UserError)
    const { games } = await opening
    const saved = readRecord(writeSgf(games))
    for (const read of [games, saved.games])
      expect({ games: read.length, ...summarise(read[0]) }).toMatchObject(expected)
    expect(saved.warnings.map(inEnglish).filter((warning) => !warning.includes('A move'))).toEqual(
      [],
    )
  },
)

describe('broken syntax keeps every move, with a warning', () => {
  test.each([
    ['chat with ranks', '(;SZ[9];B[aa]C[ann [2k]: hi (all); bob [3d?]: hi];W[bb])', 'not escaped'],
    ['a lone bracket', '(;SZ[9];B[aa]C[a] is good];W[bb])', 'not escaped'],
    ['an early parenthesis', '(;SZ[9];B[aa]);W[bb])', 'stray ")"'],
    ['no opening parenthesis', ';SZ[9];B[aa];W[bb])', 'missing'],
    ['no semicolon between moves', '(;SZ[9];B[aa]W[bb])', '";" is missing'],
    ['literal line ends', '(;SZ[9]\\r\\n;B[aa]\\r\\n;W[bb])', 'Text between'],
    ['lower-case names', '(;sz[9];b[aa];w[bb])', 'lower case'],
    ['capital coordinates', '(;SZ[9];B[AA];W[b b])', 'spaces or capitals'],
    ['a smiley before the game', 'Nice game (;) see (this)\n(;SZ[9];B[aa];W[bb])', 'Text outside'],
    ['a cut inside a variation', '(;SZ[9];B[aa](;W[bb])(;W[', 'ends before'],
  ])('%s', (_, sgf, warning) => {
    const { games, warnings } = readRecord(sgf)
    expect(summarise(games[0])).toMatchObject({
      width: 9,
      mainLineMoves: 2,
      finalBlackStones: 1,
      finalWhiteStones: 1,
    })
    expect(warnings.map(inEnglish).join()).toContain(warning)
  })
})

test('texts survive their repairs', () => {
  expect(commentOf(game('(;C[ann [2k]: hi]SZ[9])').root)).toBe('ann [2k]: hi')
  expect(commentOf(game('(;C[one]SZ[9]C[two])').root)).toBe('one\ntwo')
  expect(game('(;FF[3]SZ[9]L[aa][bb]M[cc])').root.properties).toMatchObject({
    LB: ['aa:a', 'bb:b'],
    MA: ['cc'],
  })
})

test.each([
  ['AP[foxwq]KM[325]', 6.5],
  ['AP[x][foxwq:1]KM[650]', 6.5],
  ['AP[foxwq]KM[50]HA[1]', 0.5],
  ['AP[foxwq]KM[275]', 5.5],
  ['AP[foxwq]KM[350]', 7],
  ['AP[foxwq]KM[7.5]', 7.5],
  ['AP[foxwq]KM[0]HA[1]', 0],
  ['KM[375]', 375],
  ['KM[6目半]', 6.5],
  ['KM[6½]', 6.5],
  ['KM[ -5,5 ]', -5.5],
  ['KM[none]', null],
])('%s is a komi of %s', (properties, komi) => {
  expect(gameInfo(game(`(;${properties})`)).komi).toBe(komi)
})

test.each([
  ['(;FF[4]\n\nGM[2])', 'Line 3: this is not a Go record'],
  ['(;FF[4]\r\nSZ[53])', 'Line 2: the board size 53'],
  ['(;SZ[9])\n(;SZ[-9])', 'Line 2: "-9" is not a board size'],
  ['<!DOCTYPE html><p>Not found</p>', 'is a web page'],
  [`(${';'.repeat(2_000_001)})`, 'more than 2,000,000 nodes'],
])('refusal %# names its cause', (text, cause) => {
  expect(() => readRecord(text)).toThrow(cause)
})

describe('encodings', () => {
  const black = (bytes: Buffer, chosen?: string) => gameInfo(game(decode(bytes, chosen).text)).black

  test.each([
    ['gbk', '王小明', '李华'],
    ['gbk', '白', ''],
    ['big5', '林海峰', '張栩'],
    ['big5', '許功蓋', '陳詩淵'],
    ['cp932', '井山裕太', '一力遼'],
    ['cp932', 'さくら', ''],
    ['euc-jp', '藤沢里菜', 'うえの'],
    ['cp949', '박정환', '김지석'],
    ['cp949', '신진서', ''],
    ['latin1', 'François', 'Müller'],
    ['latin1', 'José', ''],
    ['cp1251', 'Илья Шикшин', 'Динерштейн'],
  ])('%s is guessed from the names %s and %s alone', (encoding, name, rival) => {
    const bytes = iconv.encode(`(;SZ[9]PB[${name}]PW[${rival}];B[aa])`, encoding)
    expect(black(bytes)).toBe(name)
    expect(decode(bytes).isGuess).toBe(true)
  })

  test('a byte-order mark, valid UTF-8 and the user each outrank CA', () => {
    const sgf = '(;CA[GBK]PB[Zoë])'
    expect(black(iconv.encode(sgf, 'utf16-be', { addBOM: true }))).toBe('Zoë')
    expect(black(Buffer.from(sgf))).toBe('Zoë')
    expect(black(iconv.encode(sgf, 'cp437'), 'cp437')).toBe('Zoë')
  })

  test('UTF-8 cut in mid-character is still UTF-8', () => {
    expect(black(Buffer.from('(;PB[林小舟];B[aa]C[好棋').subarray(0, -1))).toBe('林小舟')
  })

  test('a second byte that an editor escaped is put right', () => {
    const escaped = iconv
      .encode('(;CA[Shift_JIS]PB[一能]PW[x])', 'cp932')
      .toString('latin1')
      .replaceAll('\\', '\\\\')
    expect(black(Buffer.from(escaped, 'latin1'))).toBe('一能')
  })
})

test("a PandaNet review's variations and comments are imported", () => {
  const ugi = [
    '[Header]\nSize=9\nCoordinateType=IGS\n[Data]\nEE,B1,1,0\nCG,W1,2,0',
    '[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,5,5\n VARIATION,\n NODE,4,2,7,7\n VARIATIONEND,\nNODE,3,2,3,3',
    '[ReviewComment]\n.Comment,4\nOr [here]',
  ]
  expect(writeSgf([game(ugi.join('\n'))]).replaceAll('\n', '')).toContain(
    ';B[ee](;W[cc])(;W[gg]C[Or [here\\]])',
  )
})

test('half a million nested nodes are read and written without recursion', () => {
  const tree = game(`(;SZ[52]${'(;B[](;W[]'.repeat(250_000)}${')'.repeat(500_001)}`)
  expect(summarise(game(writeSgf([tree])))).toMatchObject({
    nodes: 500_001,
    mainLineMoves: 500_000,
  })
})

test.each([
  ['no record', 'The text holds no game record'],
  ['<html>', 'The text is a web page, and holds no game record'],
])('pasted text such as %s is not called a file', (text, refusal) => {
  expect(() => readRecord(text, '', 'text')).toThrow(refusal)
})
