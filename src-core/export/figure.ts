// Figures as in a Go book: a position, or a run of numbered moves on one board.
import {
  PAINTS,
  drawEmptyBoard,
  drawLabels,
  drawLastMove,
  drawMarkup,
  drawStones,
  frameOf,
  viewBoxOf,
} from '../drawing/board-drawing'
import { type SvgNode, svg, svgDocument } from '../drawing/svg'
import { UserError } from '../errors'
import type { Stones } from '../go/board'
import { type Point, formatVertex, isPoint } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import { inEnglish } from '../messages/translator'
import type { GameTree, NodeId } from '../record/game-tree'
import { markupAt } from '../record/markup'
import { type PlayedMove, moveOf, moverOf } from '../record/nodes'
import { Replay } from '../record/replay'

export interface Diagram {
  readonly layers: readonly SvgNode[]
  /** For the moves that can't stand on the board, such as "12 at 5". */
  readonly notes: readonly Message[]
}

/** Captured stones stay, as in print, so a later move on their point becomes a note. */
export function numberedDiagram(
  start: Stones,
  moves: readonly PlayedMove[],
  firstNumber: number,
): Diagram {
  const stones = { ...start, black: [...start.black], white: [...start.white] }
  const numbers = new Map<Point, number>()
  const notes: Message[] = []
  for (const [i, { color, move }] of moves.entries()) {
    const number = firstNumber + i
    if (!isPoint(move)) {
      notes.push(message('figure.pass', { number }))
    } else if (stones.black.includes(move) || stones.white.includes(move)) {
      notes.push(
        message('figure.played-at', {
          number,
          place: numbers.get(move) ?? formatVertex(move, start),
        }),
      )
    } else {
      stones[color === 'B' ? 'black' : 'white'].push(move)
      numbers.set(move, number)
    }
  }
  const labels = Array.from(numbers, ([point, number]) => ({ point, text: String(number) }))
  return { layers: [...drawStones(stones), ...drawLabels(stones, labels)], notes }
}

/** A whole image, with the notes under the board. */
export function boardImage(
  size: Stones,
  { layers, notes }: Diagram,
  attributes: SvgNode['attributes'] = {},
): SvgNode {
  const NOTES_PER_LINE = 5
  const frame = frameOf(size, true)
  const letter = frame.width / 42
  const lines = Array.from({ length: Math.ceil(notes.length / NOTES_PER_LINE) }, (_, i) =>
    notes
      .slice(i * NOTES_PER_LINE, (i + 1) * NOTES_PER_LINE)
      .map(inEnglish)
      .join(',  '),
  )
  const whole = {
    ...frame,
    height: frame.height + (lines.length && (lines.length + 0.6) * 1.5 * letter),
  }
  const captions = lines.map((text, i) =>
    svg(
      'text',
      {
        x: frame.x + letter,
        y: frame.y + frame.height + (i + 1) * 1.5 * letter,
        'font-size': letter,
        fill: '#222222',
      },
      text,
    ),
  )
  const paper = lines.length > 0 ? [svg('rect', { ...whole, fill: '#ffffff' })] : []
  return svgDocument(
    viewBoxOf(whole),
    [PAINTS, ...paper, ...drawEmptyBoard(size, true), ...layers, ...captions],
    attributes,
  )
}

/** The position at `id`; with `from`, the moves from that number up to it. */
export function figure(tree: GameTree, id: NodeId, from: number | undefined): SvgNode {
  const replay = Replay.to(tree, id)
  const position = replay.position()
  if (from === undefined) {
    const last = replay.lastMove?.move
    const marks = [
      ...(isPoint(last) ? [drawLastMove(position, last)] : []),
      ...drawMarkup(position, markupAt(tree, id, position)),
    ]
    return boardImage(position, { layers: [...drawStones(position), ...marks], notes: [] })
  }
  const nodes = tree
    .pathTo(id)
    .filter(moverOf)
    .slice(Math.max(from, 1) - 1)
  if (!nodes[0])
    throw new UserError(message('figure.starts-too-late', { from, last: replay.moveNumber }))
  const { parent } = nodes[0]
  const start = (parent === undefined ? new Replay(tree) : Replay.to(tree, parent)).position()
  return boardImage(
    position,
    numberedDiagram(
      start,
      nodes.flatMap((node) => moveOf(node, position) ?? []),
      Math.max(from, 1),
    ),
  )
}
