import { isPoint } from '../go/coordinates'
import type { Explanation } from '../review/explanation'
import { partAround } from './crop'
import { type Diagram, NO_MARKUP, inTurn, numberedDiagram } from './diagram'

/** A fainter shift may be cropped off. */
const SHIFT_IN_VIEW = 0.6

/** Both show the same part of the board, with triangles on the stones at stake. */
export function explanationDiagrams({ position, punishment, betterLine, cause }: Explanation): {
  played: Diagram
  better: Diagram
} {
  const { shifts = [], stones = [] } = cause ?? {}
  const shifted = shifts.flatMap(([point, shift]) => (shift >= SHIFT_IN_VIEW ? point : []))
  const subject = [...punishment, ...betterLine, ...stones, ...shifted].filter(isPoint)
  const view = partAround(subject, position)
  const markup = {
    ...NO_MARKUP,
    shapes: stones.map((point) => ({ point, shape: 'triangle' as const })),
  }
  const diagramOf = (line: Explanation['betterLine']): Diagram =>
    numberedDiagram(position, inTurn(position.toPlay, line), { markup, view })
  return { played: { ...diagramOf(punishment), shifts }, better: diagramOf(betterLine) }
}
