// The flags that pick a line of a game, and a position on it.
import { type Command, InvalidArgumentError, Option } from 'commander'
import { UserError } from '#core/errors'
import { type Move, parseVertex } from '#core/go/coordinates'
import { message } from '#core/messages/message'
import { boardSize } from '#core/record/game-info'
import type { GameTree, NodeId } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import {
  MAIN_PATH,
  type NodePath,
  lineAlong,
  nodePathOf,
  parseNodePath,
} from '#core/record/node-path'
import { integer } from './options'

export interface PlaceOptions {
  readonly line?: NodePath
  readonly move?: number
}

function nodePath(text: string): NodePath {
  const path = parseNodePath(text)
  if (path) return path
  throw new InvalidArgumentError(
    'It must be "main", or move numbers with the move or the variation to take there, such as 17:C17,21:2.',
  )
}

export const lineOption = (): Option =>
  new Option(
    '--line <path>',
    'a variation, such as 17:C17 for the one with C17 as move 17 (default: the main line)',
  ).argParser(nodePath)

export function addPlaceOptions(command: Command): Command {
  return command
    .addOption(lineOption())
    .option('--move <n>', 'the position after n moves of the line (default: its end)', integer(0))
}

export function placeIn(
  tree: GameTree,
  { line: path = [], move }: PlaceOptions,
): { line: Line; node: NodeId } {
  const line = lineAlong(tree, path)
  return { line, node: line.nodeAfter(tree, move) }
}

/** "After move 18", and off the main line "After move 18 of the line 17:C17". */
export function describeMoveAt(tree: GameTree, node: NodeId, moveNumber: number): string {
  const path = nodePathOf(tree, node)
  return `After move ${moveNumber}${path === MAIN_PATH ? '' : ` of the line ${path}`}`
}

/** Those of a flag such as --moves D4,E5. */
export function namedMoves(list: string, tree: GameTree): Move[] {
  const size = boardSize(tree)
  return list.split(',').map((vertex) => {
    const move = parseVertex(vertex, size)
    if (move === undefined)
      throw new UserError(
        message('cli.not-a-move', { vertex, width: size.width, height: size.height }),
      )
    return move
  })
}
