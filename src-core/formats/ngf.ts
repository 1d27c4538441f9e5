// WBaduk's NGF: twelve header lines in a fixed order, then a line such as "PMABBREER" per move.
import { UserError } from '../errors'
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

/** "PM", the move's number in two letters, its colour, and its column and row, with B for the first. */
const MOVE = /^PM[A-Z]{2}([BW])([A-Z@])([A-Z@])/i

export const looksLikeNgf = (head: string): boolean => /^PM[A-Z]{2}[BW][A-Z]{4}\s*$/m.test(head)

/** Which header line holds what. Files from around 2006 start each with "GI", in another order. */
const MODERN = {
  title: 0,
  size: 1,
  white: 2,
  black: 3,
  place: 4,
  handicap: 5,
  komi: 7,
  date: 8,
  result: 10,
}
const OLD = {
  title: 0,
  size: 6,
  white: 2,
  black: 1,
  place: 3,
  handicap: 7,
  komi: 9,
  date: 5,
  result: 4,
}
const HEADER_LINES = 12

function result(text: string): string {
  const [, side = '', how = ''] = /^(black|white) (?:wins?|won)(.*)/i.exec(text) ?? []
  const [, loser = ''] = /^(black|white) los/i.exec(text) ?? []
  const winner = side.charAt(0).toUpperCase() || { b: 'W', w: 'B' }[loser.charAt(0).toLowerCase()]
  if (!winner) return text
  if (/resign/i.test(text)) return `${winner}+R`
  return `${winner}+${/time/i.test(text) ? 'T' : (/\d+(\.\d+)?/.exec(how)?.[0] ?? '')}`
}

function startGame(lines: readonly SourceLine[], warnings: Warnings): ImportedGame {
  const isOld = lines.length > 0 && lines.every((line) => line.text.startsWith('GI'))
  const order = isOld ? OLD : MODERN
  const field = (name: keyof typeof order): string =>
    lines[order[name]]?.text
      .slice(isOld ? 2 : 0, 400)
      .replace(/\s+/g, ' ')
      .trim() ?? ''
  if (lines.length <= order.size) throw new UserError(message('format.ngf-without-header'))

  const game = new ImportedGame(
    squareBoard({ number: order.size + 1, text: field('size') }),
    warnings,
  )
  const [, black = field('black'), blackRank] = /^(.*\S)\s+(\S+)$/.exec(field('black')) ?? []
  const [, white = field('white'), whiteRank] = /^(.*\S)\s+(\S+)$/.exec(field('white')) ?? []
  const handicap = Number(field('handicap'))
  const komi = Number(field('komi'))
  game.describe({
    GN: field('title'),
    PB: black,
    BR: blackRank,
    PW: white,
    WR: whiteRank,
    PC: field('place'),
    // An even game's half point is left off.
    KM: handicap === 0 && Number.isInteger(komi) && komi > 0 ? komi + 0.5 : komi,
    RU: 'Korean',
    DT: isoDate(field('date')),
    RE: result(field('result')),
  })
  game.placeHandicap(handicap)
  return game
}

export function readNgf(text: string, warnings: Warnings): LocatedTree {
  const header: SourceLine[] = []
  for (const line of linesOf(text)) {
    if (header.length === HEADER_LINES || (header.length > 6 && MOVE.test(line.text))) break
    header.push(line)
  }
  const game = startGame(header, warnings)
  const index = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 'B'.charCodeAt(0)
  for (const line of linesOf(text)) {
    if (line.number <= header.length) continue
    const [, color, x = '', y = ''] = MOVE.exec(line.text) ?? []
    const [, moveNumber, comment] = /^IDB\[(\d+)\](.*?)(?:\[EndTxt\])?$/.exec(line.text) ?? []
    if (color) game.addMove(/b/i.test(color) ? 'B' : 'W', game.moveAt(index(x), index(y)), line)
    else if (comment) game.addComment(Number(moveNumber), comment.trim())
    else if (line.text.startsWith('PM')) game.skip(line)
  }
  return game.finish()
}
