// Each side's own key moments, with what a comparison has made of them.
import type { Comparison } from '../compare/comparison'
import { comparisonsOn } from '../compare/findings'
import { gradeOf, isMistake } from '../compare/grades'
import { boardSize } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import type { Line } from '../record/line'
import { type Position, replayer } from '../record/replay'
import type { Loss } from './assessment'
import { keyMoments } from './key-moments'

export interface WorstMove extends Loss {
  readonly position: Position
  readonly comparison: Comparison | undefined
}

/** In the order of play. `losses` are the line's. A spot that is missed again and again counts once. */
export function worstMoves(tree: GameTree, line: Line, losses: readonly Loss[]): WorstMove[] {
  const replayTo = replayer(tree)
  const compared = new Map(comparisonsOn(tree, line).map((each) => [each.node, each.comparison]))
  return (['B', 'W'] as const)
    .flatMap((color) => keyMoments(losses, boardSize(tree), color))
    .filter(({ points }) => isMistake(gradeOf(points)))
    .sort((a, b) => a.moveNumber - b.moveNumber)
    .flatMap((loss) => {
      const position = replayTo(loss.before).position()
      // A comparison is of the side whose turn it is.
      if (position.toPlay !== loss.color) return []
      return { ...loss, position, comparison: compared.get(loss.before) }
    })
}

export const confirmsMistake = ({ verdict, pointsLost }: Comparison): boolean =>
  verdict === 'worse' && isMistake(gradeOf(pointsLost))
