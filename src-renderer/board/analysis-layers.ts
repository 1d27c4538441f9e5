// The layers that analysis puts over the board.
import { deadStones, ownershipByPoint } from '#core/analysis/ownership'
import { STONE_RADIUS, drawCell, textAt, xOf, yOf } from '#core/drawing/board-drawing'
import { type SvgNode, svg } from '#core/drawing/svg'
import { isModel } from '#core/engine/descriptor'
import { type Analysis, type Evaluation, leadFor, winRateFor } from '#core/engine/engine'
import { type Color, type Move, type Point, allPoints, isPoint } from '#core/go/coordinates'
import type { PositionView, Restriction } from '#core/ipc/view'
import { formatSigned } from '#core/wording'
import { formatShortCount } from '../state/words'

const MOST_LABELLED = 8
const MOST_SHOWN = 14
/** Below this a candidate's figures are noise, so it shows only as a faint spot. */
const VISITS_TO_LABEL = { usual: 25, byModel: 3 }
/** Cells smaller than this, in pixels, have room for two lines of figures but not three. */
const PIXELS_FOR_VISITS = 44

function figures(point: Point, candidate: Evaluation, side: Color, cellPixels: number): SvgNode[] {
  const line = (offset: number, size: number, text: string, weight: number): SvgNode =>
    textAt(xOf(point), yOf(point) + offset, size, 'var(--on-grade)', text, weight)
  const percent = winRateFor(side, candidate.blackWinRate) * 100
  const lead = leadFor(side, candidate.blackLead)
  if (cellPixels < PIXELS_FOR_VISITS) {
    return [
      line(-16, 39, percent.toFixed(0), 700),
      line(20, 31, formatSigned(lead, Math.abs(lead) < 9.95 ? 1 : 0), 500),
    ]
  }
  return [
    line(-22, 26, percent.toFixed(1), 700),
    line(3, 23, formatSigned(lead), 500),
    line(26, 18, formatShortCount(candidate.visits), 400),
  ]
}

/** In place of a disc, which would hide the user's own mark. */
function drawRing(point: Point, stroke: string): SvgNode {
  const ring = { cx: xOf(point), cy: yOf(point), r: STONE_RADIUS - 6, 'stroke-width': 11 }
  return svg('circle', { class: 'candidate', ...ring, fill: 'none', stroke })
}

export interface Marking {
  readonly side: Color
  readonly cellPixels: number
  readonly colorOf: (move: Move) => string
  /** These are marked in full, whatever the search makes of them. */
  readonly rolledOut: readonly Move[]
  /** Figures for those of them that the search has not looked at. */
  readonly compared: readonly (Evaluation & { readonly move: Move })[]
}

export function drawCandidates(
  position: PositionView,
  analysis: Analysis | undefined,
  { side, cellPixels, colorOf, rolledOut, compared }: Marking,
): SvgNode[] {
  const candidates = analysis?.candidates ?? []
  const enough = VISITS_TO_LABEL[analysis && isModel(analysis.engine) ? 'byModel' : 'usual']
  const played = position.nextMoves.map(({ move }) => move)
  const { labels, shapes } = position.markup
  const marked = new Set([...labels, ...shapes].map(({ point }) => point))
  const shown = candidates.filter(({ move }, rank) => rank < MOST_SHOWN || played.includes(move))
  return [...new Set([...shown.map(({ move }) => move), ...rolledOut])]
    .filter(isPoint)
    .flatMap((move) => {
      if (marked.has(move)) return [drawRing(move, colorOf(move))]
      const rank = candidates.findIndex((each) => each.move === move)
      const known = candidates[rank] ?? compared.find((each) => each.move === move)
      const isLabelled =
        rank === 0 ||
        [...played, ...rolledOut].includes(move) ||
        (rank < MOST_LABELLED && (known?.visits ?? 0) >= enough)
      const disc = svg('circle', {
        class: 'candidate',
        cx: xOf(move),
        cy: yOf(move),
        r: isLabelled ? STONE_RADIUS - 2 : 26,
        fill: colorOf(move),
        opacity: isLabelled ? 0.95 : 0.55,
        stroke: rank === 0 ? '#0b57b8' : '#00000055',
        'stroke-width': rank === 0 ? 6 : 2,
      })
      return isLabelled && known ? [disc, ...figures(move, known, side, cellPixels)] : [disc]
    })
}

const MARKS = {
  right: { d: 'M-24 2L-7 20L25 -20', stroke: '#0a7a3c', 'stroke-width': 14 },
  wrong: { d: 'M-14 -14L14 14M14 -14L-14 14', stroke: '#b3261e', 'stroke-width': 9 },
} as const

function drawMark(point: Point, mark: keyof typeof MARKS): SvgNode {
  const transform = `translate(${xOf(point)} ${yOf(point)})`
  return svg('path', {
    class: mark,
    transform,
    fill: 'none',
    'stroke-linecap': 'round',
    ...MARKS[mark],
  })
}

/** Rings in the mover's colour: solid for the line being followed, dashed for other variations. */
export function drawNextMoves({ nextMoves }: PositionView, hasCandidates: boolean): SvgNode[] {
  if (nextMoves.length < 2 && !hasCandidates) return []
  return nextMoves.flatMap(({ color, move, mark }, i) => {
    if (!isPoint(move)) return []
    if (mark && !hasCandidates) return drawMark(move, mark)
    const stroke = color === 'B' ? '#111111' : '#ffffff'
    const r = STONE_RADIUS + (hasCandidates ? 3 : -12)
    return svg('circle', {
      cx: xOf(move),
      cy: yOf(move),
      r,
      fill: 'none',
      stroke,
      'stroke-width': 6,
      'stroke-dasharray': i === 0 ? 'none' : '14 11',
    })
  })
}

export function drawOwnership(position: PositionView, ownership: readonly number[]): SvgNode[] {
  if (ownership.length === 0) return []
  const dead = deadStones(position, ownership)
  const stones = new Set([...position.black, ...position.white])
  return [...ownershipByPoint(position, ownership)].flatMap(([point, share]) => {
    if (stones.has(point) ? !dead.includes(point) : Math.abs(share) < 0.15) return []
    const side = stones.has(point) ? 36 : Math.round(14 + 44 * Math.abs(share))
    return drawCell(point, share > 0 ? '#111111' : '#ffffff', stones.has(point) ? 0.95 : 0.72, side)
  })
}

/** Shades the points that the search may not start with. */
export function drawRestriction(
  position: PositionView,
  restriction: Restriction | undefined,
): SvgNode[] {
  if (!restriction) return []
  const { mode, points } = restriction
  return allPoints(position)
    .filter((point) => points.includes(point) === (mode === 'avoid'))
    .map((point) => drawCell(point, '#20140a', 0.34))
}
