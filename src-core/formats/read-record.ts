// From the text of a file in any format that Yomi reads, to its games.
import { UserError } from '../errors'
import { type Message, message } from '../messages/message'
import { boardSize } from '../record/game-info'
import { GameTree } from '../record/game-tree'
import { looksLikeGib, readGib } from './gib'
import { HeaderRepairs } from './header-repairs'
import { FAULT_WARNINGS, illegalMoves } from './illegal-moves'
import type { LocatedTree } from './imported-game'
import { Census, type Medium, checkWithinLimits, stonesSetIn } from './limits'
import { looksLikeNgf, readNgf } from './ngf'
import { repairNode } from './node-repairs'
import { parseSgf } from './sgf-parser'
import { looksLikeUgf, readUgf } from './ugf'
import { Warnings } from './warnings'

export type Format = 'sgf' | 'gib' | 'ngf' | 'ugf'

export type Games = readonly [GameTree, ...GameTree[]]

export interface GameRecord {
  readonly format: Format
  readonly games: Games
  readonly warnings: readonly Message[]
}

const IMPORTERS = { gib: readGib, ngf: readNgf, ugf: readUgf }

/** The content decides, since files get renamed. The extension only breaks a tie. */
function detectFormat(text: string, extension: string): Format {
  const head = text.slice(0, 4096)
  if (/^\s*\(\s*;/.test(head)) return 'sgf'
  if (looksLikeGib(head)) return 'gib'
  if (looksLikeUgf(head)) return 'ugf'
  if (looksLikeNgf(head)) return 'ngf'
  if (head.includes('(;') || head.trim() === '') return 'sgf'
  return extension === 'gib' || extension === 'ngf' ? extension : 'sgf'
}

function* sgfTrees(text: string, warnings: Warnings, census: Census): Generator<LocatedTree> {
  // All is parsed before anything is mended, so that a file past a limit is refused at once.
  for (const { nodes, lineOf } of [...parseSgf(text, warnings, census)]) {
    const tree = GameTree.fromNodes(nodes)
    const size = boardSize(tree)
    for (const node of nodes) {
      census.add('stones', stonesSetIn(node, size), () => lineOf(node.id))
      repairNode(node, size, (warning) => warnings.add(warning, () => lineOf(node.id)))
    }
    yield { tree, lineOf }
  }
}

function whyNoGame(text: string, medium: Medium): Message {
  if (text.trim() === '') return message('format.empty')
  return /^\s*<(!doctype|html)/i.test(text)
    ? message('format.web-page', { medium })
    : message('format.no-game', { medium })
}

/**
 * Throws a UserError that names the cause if the text can't be opened. Records that make up one
 * collection share a `census`.
 */
export function readRecord(
  text: string,
  extension = '',
  medium: Medium = 'file',
  census = new Census(),
): GameRecord {
  const format = detectFormat(text, extension)
  const warnings = new Warnings()
  const located =
    format === 'sgf' ? sgfTrees(text, warnings, census) : [IMPORTERS[format](text, warnings)]
  const games: GameTree[] = []
  for (const { tree, lineOf } of located) {
    // A smiley in a covering e-mail reads as a game with one empty node.
    const isBlank = tree.root.children.length + Object.keys(tree.root.properties).length === 0
    if (isBlank && !/^[\s(;)]*$/.test(text.slice(0, 200))) continue
    const mended = new HeaderRepairs(tree, lineOf, warnings).apply()
    for (const [id, fault] of illegalMoves(mended))
      warnings.add(FAULT_WARNINGS[fault], () => lineOf(id))
    games.push(mended)
  }
  // SGF was counted as it was parsed.
  if (format !== 'sgf') checkWithinLimits(games, census)
  const [first, ...rest] = games
  if (!first) throw new UserError(whyNoGame(text, medium))
  return { format, games: [first, ...rest], warnings: warnings.list() }
}
