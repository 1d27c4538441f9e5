// Tygem's GIB: header fields as \[KEY=value\], then a command per line.
import { UserError } from '../errors'
import { type Color, PASS, opponent } from '../go/coordinates'
import { message } from '../messages/message'
import {
  ImportedGame,
  type LocatedTree,
  type SourceLine,
  isoDate,
  linesOf,
  squareBoard,
} from './imported-game'
import type { Warnings } from './warnings'

export const looksLikeGib = (head: string): boolean => /^\s*\\HS\b/.test(head)

const RESULTS: Partial<Record<string, string>> = { 3: 'B+R', 4: 'W+R', 7: 'B+T', 8: 'W+T' }
const GROUPED_FIELDS = /^(GAMEINFOMAIN|GAMEINFOSUB|[BW]USERINFO)$/

type Header = Map<string, SourceLine>

function readHeader(text: string): Header {
  const header: Header = new Map()
  for (const { number, text: line } of linesOf(text)) {
    if (line.startsWith('\\GS')) break
    const [, key, value = ''] = /^\\\[(\w+)=(.*?)(?:\\?\])?$/.exec(line.slice(0, 4000)) ?? []
    if (key === undefined) continue
    header.set(key, { number, text: value.trim() })
    if (!GROUPED_FIELDS.test(key)) continue
    for (const part of value.split(',')) {
      const [name = '', ...rest] = part.split(':')
      header.set(name.trim(), { number, text: rest.join(':').trim() })
    }
  }
  return header
}

function describe(game: ImportedGame, header: Header): void {
  const field = (...keys: string[]): string =>
    keys.map((key) => header.get(key)?.text).find(Boolean) ?? ''
  const tag = (letter: string): string =>
    new RegExp(`(?:^|,)${letter}(\\d+)`).exec(field('GAMETAG'))?.[1] ?? ''
  const player = (color: Color, key: string): Record<string, string | undefined> => {
    const [, name, rank] = /^(.*?) ?(?:\(([^()]*)\))?$/.exec(field(key, `${color}ID`)) ?? []
    return { [`P${color}`]: name, [`${color}R`]: rank }
  }
  // Komi and margins are in tenths. DUM is komi that Black receives.
  const tenths = (text: string): number => Number(text) / 10
  const ending = field('GRLT') || tag('W')
  const margin = tenths(field('ZIPSU', 'GAMEZIPSU') || tag('Z'))
  const winner = ['B', 'W'][ending === '' ? -1 : Number(ending)]
  game.describe({
    ...player('B', 'GAMEBLACKNAME'),
    ...player('W', 'GAMEWHITENAME'),
    KM: tenths(field('GONGJE', 'GAMEGONGJE') || tag('G')) - tenths(field('DUM', 'GAMEDUM')),
    RU: 'Korean',
    RE: winner ? `${winner}+${margin || ''}` : RESULTS[ending],
    DT: isoDate(field('GAMEDATE', 'GDATE')),
    GN: field('GAMENAME', 'GNAME'),
    PC: field('GAMEPLACE', 'GPLC'),
    GC: field('GAMECOMMENT', 'GCMT'),
  })
}

export function readGib(text: string, warnings: Warnings): LocatedTree {
  if (!/^[ \t]*(\\GS|INI|STO)\b/m.test(text)) {
    throw new UserError(message('format.gib-without-game'))
  }
  const header = readHeader(text)
  const side = header.get('LINE')
  const game = new ImportedGame(squareBoard(side ?? { number: 1, text: '19' }), warnings)
  describe(game, header)

  let toPlay: Color = 'B'
  for (const line of linesOf(text)) {
    const [command, ...words] = line.text.split(/\s+/, 6)
    const [, , third = NaN, x = NaN, y = NaN] = words.map(Number)
    if (command === 'INI' && game.moveCount === 0) {
      game.placeHandicap(third)
      if (third >= 2) toPlay = 'W'
    } else if (command === 'SKI') {
      game.addMove(toPlay, PASS, line)
      toPlay = opponent(toPlay)
    } else if (command === 'STO' && [1, 2].includes(third) && [x, y].every(Number.isInteger)) {
      const color = third === 1 ? 'B' : 'W'
      game.addMove(color, game.moveAt(x, y), line)
      toPlay = opponent(color)
    } else if (command === 'STO') {
      game.skip(line)
    }
  }
  if (!text.includes('\\GE')) warnings.add(message('repair.cut-short'))
  return game.finish()
}
