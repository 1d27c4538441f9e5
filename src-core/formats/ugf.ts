// PandaNet's UGF and UGI: sections such as [Header] and [Data], as in an INI file.
import { UserError } from '../errors'
import { message } from '../messages/message'
import { type NodeId, ROOT } from '../record/game-tree'
import {
  ImportedGame,
  type LocatedTree,
  type SourceLine,
  isoDate,
  linesOf,
  squareBoard,
} from './imported-game'
import type { Warnings } from './warnings'

export const looksLikeUgf = (head: string): boolean => /^[ \t]*\[Header\][ \t]*$/im.test(head)

function* section(text: string, name: string): Generator<SourceLine> {
  let isInside = false
  for (const line of linesOf(text)) {
    const heading = /^\[(Header|Remote|Files|Data|Figure|Comment|Review\w+)\]$/i.exec(
      line.text,
    )?.[1]
    if (heading) isInside = heading.toLowerCase() === name
    else if (isInside && line.text !== '') yield line
  }
}

function result([winner = '', how = '']: string[]): string {
  if (winner === 'D') return '0'
  if (winner !== 'B' && winner !== 'W') return ''
  return `${winner}+${{ C: 'R', T: 'T', F: 'F' }[how.charAt(0)] ?? (Number(how) || '')}`
}

function startGame(header: Map<string, SourceLine>, warnings: Warnings): ImportedGame {
  const parts = (key: string): string[] => header.get(key)?.text.split(',', 9) ?? []
  const game = new ImportedGame(
    squareBoard(header.get('size') ?? { number: 1, text: '19' }),
    warnings,
  )
  const [handicap, komi] = parts('hdcp').map(Number)
  game.describe({
    PB: parts('playerb')[0],
    BR: parts('playerb')[1],
    PW: parts('playerw')[0],
    WR: parts('playerw')[1],
    HA: handicap || undefined,
    KM: komi,
    RU: parts('rule')[0]?.replace('JPN', 'Japanese'),
    RE: result(parts('winner')),
    DT: isoDate(parts('date')[0] ?? ''),
    GN: header.get('title')?.text,
    PC: header.get('place')?.text,
    CP: header.get('copyright')?.text,
    GC: header.get('comment')?.text,
  })
  return game
}

/** Lines such as "QP,B1,1,0": the point, the colour and the move's number, 0 for a setup stone. */
function readMoves(text: string, game: ImportedGame, rowsGoUp: boolean): void {
  const index = (letter: string): number => letter.charCodeAt(0) - 'A'.charCodeAt(0)
  for (const line of section(text, 'data')) {
    const [, x = '', y = '', color, number] =
      /^([A-Z])([A-Z]),([BW])\w*,(\d+)/.exec(line.text.toUpperCase()) ?? []
    const move = game.moveAt(index(x), rowsGoUp ? game.size.height - 1 - index(y) : index(y))
    if (color !== 'B' && color !== 'W') game.skip(line)
    else if (Number(number) === 0) game.addStone(color, move)
    else game.addMove(color, move, line)
  }
}

/**
 * A review lists the game again as "NODE,number,colour,x,y", with variations between VARIATION and
 * VARIATIONEND. Returns where each numbered node went.
 */
function readReview(text: string, game: ImportedGame): Map<number, NodeId> {
  const places = new Map<number, NodeId>()
  const mainLineMoves = game.moveCount
  const branchPoints: NodeId[] = []
  let current = ROOT
  for (const line of section(text, 'reviewnode')) {
    const [kind, ...fields] = line.text.split(',', 5)
    const [number = 0, color = 0, x = 0, y = 0] = fields.map(Number)
    if (kind === 'VARIATION') branchPoints.push(current)
    if (kind === 'VARIATIONEND') current = branchPoints.pop() ?? current
    if (kind !== 'NODE') continue
    if ((color === 1 || color === 2) && branchPoints.length > 0) {
      const move = game.moveAt(Math.trunc(x) - 1, Math.trunc(y) - 1)
      current = game.addMove(color === 1 ? 'B' : 'W', move, line, current)
    } else if (color === 1 || color === 2) {
      current = Math.min(current + 1, mainLineMoves) as NodeId
    }
    places.set(number, current)
  }
  return places
}

function readComments(text: string, game: ImportedGame, places: Map<number, NodeId>): void {
  let place = 0
  for (const { text: line } of section(text, 'reviewcomment')) {
    const number = /^\.Comment,(\d+)/.exec(line)?.[1]
    if (number === undefined) game.addComment(place, line)
    else place = places.get(Number(number)) ?? Math.max(Number(number) - 1, 0)
  }
}

/** Commentary stands between ".Text,move" and ".EndText". Its diagrams are not read. */
function readFigureTexts(text: string, game: ImportedGame, warnings: Warnings): void {
  let move: number | undefined
  for (const line of section(text, 'figure')) {
    const number = /^\.Text,(\d+)/i.exec(line.text)?.[1]
    if (number !== undefined) move = Number(number)
    else if (/^\.EndText/i.test(line.text)) move = undefined
    else if (/^\.Fig/i.test(line.text))
      warnings.add(message('repair.diagram-left-out'), () => line.number)
    else if (move !== undefined && !line.text.startsWith('.#')) game.addComment(move, line.text)
  }
}

export function readUgf(text: string, warnings: Warnings): LocatedTree {
  const header = new Map<string, SourceLine>()
  for (const { number, text: line } of section(text, 'header')) {
    const equals = line.indexOf('=')
    header.set(line.slice(0, equals).trim().toLowerCase(), {
      number,
      text: line.slice(equals + 1).trim(),
    })
  }
  if (!/^[ \t]*\[Data\]/im.test(text)) throw new UserError(message('format.ugf-without-data'))
  const crypt = header.get('crypt')
  if (crypt && /^[1-9]/.test(crypt.text))
    throw new UserError(message('format.ugf-encrypted', { line: crypt.number }))

  const game = startGame(header, warnings)
  readMoves(text, game, header.get('coordinatetype')?.text.toUpperCase() === 'IGS')
  readFigureTexts(text, game, warnings)
  readComments(text, game, readReview(text, game))
  return game.finish()
}
