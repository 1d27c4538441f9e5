// The network's policy: a spot on each move that it thinks of, stronger as the move is likelier.
import { rankedMoves } from '#core/analysis/instinct'
import { STONE_RADIUS, textAt, xOf, yOf } from '#core/drawing/board-drawing'
import { type SvgNode, svg } from '#core/drawing/svg'
import type { Instinct } from '#core/engine/engine'
import { type BoardSize, isPoint } from '#core/go/coordinates'

const LEAST_SHOWN = 0.001
const LEAST_LABELLED = 0.01
/** Violet, which no grade of a searched move is mistaken for. */
const COLORS = { likeliest: '#4c1d95', likely: '#7c3aed', labelled: '#ddd0ff' }

export function drawPolicy(size: BoardSize, instinct: Instinct): SvgNode[] {
  return rankedMoves(instinct, size).flatMap(({ move, probability }, rank) => {
    if (!isPoint(move) || probability < LEAST_SHOWN) return []
    const [cx, cy] = [xOf(move), yOf(move)]
    if (probability < LEAST_LABELLED) {
      const r = 10 + 16 * Math.sqrt(probability / LEAST_LABELLED)
      return [svg('circle', { class: 'hunch', cx, cy, r, fill: COLORS.likely, opacity: 0.4 })]
    }
    const isLikely = probability >= 0.1
    const fill = rank === 0 ? COLORS.likeliest : isLikely ? COLORS.likely : COLORS.labelled
    const ink = fill === COLORS.labelled ? '#2a1060' : '#ffffff'
    const percent = (probability * 100).toFixed(probability < 0.0995 ? 1 : 0)
    return [
      svg('circle', { class: 'hunch', cx, cy, r: STONE_RADIUS - 4, fill, opacity: 0.93 }),
      textAt(cx, cy, 40, ink, percent, 650),
    ]
  })
}
