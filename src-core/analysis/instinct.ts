import type { Instinct } from '../engine/engine'
import { type BoardSize, type Move, PASS, allPoints } from '../go/coordinates'

export interface Hunch {
  readonly move: Move
  readonly probability: number
}

/** The legal moves, likeliest first. */
export function rankedMoves({ policy }: Instinct, size: BoardSize): Hunch[] {
  const moves: Move[] = [...allPoints(size), PASS]
  return moves
    .flatMap((move, index): Hunch[] => {
      const probability = policy[index]
      return typeof probability === 'number' ? [{ move, probability }] : []
    })
    .sort((a, b) => b.probability - a.probability)
}
