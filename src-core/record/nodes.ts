// What a single node says.
import type { Board } from '../go/board'
import type { BoardSize, Color, Move } from '../go/coordinates'
import type { GameNode } from './game-tree'
import { readMove, readPoints, readText } from './values'

export interface PlayedMove {
  readonly color: Color
  readonly move: Move
}

export function moverOf({ properties }: GameNode): Color | undefined {
  if (properties.B) return 'B'
  return properties.W ? 'W' : undefined
}

export function moveOf(node: GameNode, size: BoardSize): PlayedMove | undefined {
  const color = moverOf(node)
  const value = color && node.properties[color]?.[0]
  return color && value !== undefined ? { color, move: readMove(value, size) } : undefined
}

export function hasSetup({ properties }: GameNode): boolean {
  return Boolean(properties.AB ?? properties.AW ?? properties.AE)
}

export function applySetup({ properties }: GameNode, board: Board): void {
  for (const point of readPoints(properties.AE, board.size)) board.set(point, undefined)
  for (const point of readPoints(properties.AB, board.size)) board.set(point, 'B')
  for (const point of readPoints(properties.AW, board.size)) board.set(point, 'W')
}

/** The side that the node's PL names. FF[1] wrote 1 and 2. */
export function declaredPlayer({ properties }: GameNode): Color | undefined {
  const letter = properties.PL?.[0]?.trim().charAt(0).toUpperCase()
  if (letter === 'B' || letter === '1') return 'B'
  return letter === 'W' || letter === '2' ? 'W' : undefined
}

export function commentOf({ properties }: GameNode): string {
  return properties.C?.map(readText).join('\n') ?? ''
}

export function markOn({ properties }: GameNode): 'right' | 'wrong' | undefined {
  if (properties.TE) return 'right'
  return properties.BM ? 'wrong' : undefined
}
