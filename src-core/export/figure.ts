// Figures as in a Go book: a position, or a run of numbered moves on one board.
import { inBlackAndWhite } from '../drawing/black-and-white'
import {
  PAINTS,
  drawEmptyBoard,
  drawLastMove,
  drawMarkup,
  drawShifts,
  drawStones,
  frameOf,
  viewBoxOf,
} from '../drawing/board-drawing'
import { drawBoardPart, frameOfPart } from '../drawing/board-part'
import { type SvgNode, svg, svgDocument } from '../drawing/svg'
import { UserError } from '../errors'
import { type Point, isPoint } from '../go/coordinates'
import type { Language } from '../messages/languages'
import { message } from '../messages/message'
import { translatorFor } from '../messages/translator'
import type { GameTree, NodeId } from '../record/game-tree'
import { markedPoints, markupAt } from '../record/markup'
import { moverOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { type Crop, partFor } from './crop'
import { type Diagram, numberedDiagram } from './diagram'
import { numberedMoves, pointsInView } from './print-properties'

const LINE_OF_NOTES = { notes: 5, chars: 66 }

/** What is out of view is left out and not just hidden, as it may be a problem's answer. */
function layersOf({ stones, markup, lastMove, view, shifts = [] }: Diagram): SvgNode[] {
  const isShown = (point: Point): boolean => view?.has(point) ?? true
  const shown = {
    ...stones,
    black: stones.black.filter(isShown),
    white: stones.white.filter(isShown),
  }
  return [
    ...drawShifts(shifts.filter(([point]) => isShown(point))),
    ...drawStones(shown),
    ...(lastMove !== undefined && isShown(lastMove) ? [drawLastMove(shown, lastMove)] : []),
    ...drawMarkup(shown, {
      shapes: markup.shapes.filter(({ point }) => isShown(point)),
      labels: markup.labels.filter(({ point }) => isShown(point)),
      lines: markup.lines,
      dimmed: markup.dimmed.filter(isShown),
    }),
  ]
}

/** In Latin letters, of which a Chinese, Japanese or Korean character takes two. */
const widthOf = (text: string): number => text.replace(/[\u2e80-\uffef]/g, 'mm').length

function linesOf(notes: readonly string[]): string[] {
  const joined = (line: readonly string[]): string => line.join(',  ')
  const lines: string[][] = []
  for (const note of notes) {
    const line = lines.at(-1)
    const hasRoom =
      line &&
      line.length < LINE_OF_NOTES.notes &&
      widthOf(joined([...line, note])) <= LINE_OF_NOTES.chars
    if (hasRoom) line.push(note)
    else lines.push([note])
  }
  return lines.map(joined)
}

export interface ImageStyle {
  readonly language?: Language | undefined
  readonly isMonochrome?: boolean | undefined
  readonly hasCoordinates?: boolean
  /** For a reader who can't see it. */
  readonly description?: string
}

/** A whole image, with the notes under the board. */
export function boardImage(
  diagram: Diagram,
  { language = 'en', isMonochrome, hasCoordinates = true, description }: ImageStyle = {},
): SvgNode {
  const { stones: size, view } = diagram
  const frame = view ? frameOfPart(view, hasCoordinates) : frameOf(size, hasCoordinates)
  const letter = frame.width / 42
  const lines = linesOf(diagram.notes.map(translatorFor(language).say))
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
  const layers = layersOf(diagram)
  const board = view
    ? drawBoardPart(size, view, layers, hasCoordinates)
    : [...drawEmptyBoard(size, hasCoordinates), ...layers]
  const image = svgDocument(
    viewBoxOf(whole),
    [PAINTS, ...paper, ...board, ...captions],
    description === undefined ? {} : { role: 'img', 'aria-label': description },
  )
  return isMonochrome ? inBlackAndWhite(image) : image
}

export interface FigureOptions {
  readonly language?: Language | undefined
  /** The moves from this one on, counted from the start, are numbered. */
  readonly from?: number | undefined
  /** Their numbers start at 1, whatever the record says. */
  readonly renumbers?: boolean | undefined
  /** It takes the place of the record's own view. */
  readonly crop?: Crop | undefined
  readonly isMonochrome?: boolean | undefined
}

/** Of the position at `id`. */
export function figure(tree: GameTree, id: NodeId, options: FigureOptions = {}): SvgNode {
  const { from, renumbers, crop } = options
  const replay = Replay.to(tree, id)
  const position = replay.position()
  const path = tree.pathTo(id)
  const markup = markupAt(tree, id, position)
  const viewOf = (subject: readonly Point[]): Diagram['view'] =>
    crop
      ? partFor(crop, [...subject, ...markedPoints(markup)], position)
      : pointsInView(path, position)
  if (from === undefined) {
    const last = replay.lastMove?.move
    const lastMove = isPoint(last) ? last : undefined
    const view = viewOf([...position.black, ...position.white])
    return boardImage({ markup, view, stones: position, lastMove, notes: [] }, options)
  }
  const earlierMoves = Math.max(from, 1) - 1
  const first = path.filter(moverOf)[earlierMoves]
  if (!first)
    throw new UserError(message('figure.starts-too-late', { from, last: replay.moveNumber }))
  const { parent } = first
  const start = (parent === undefined ? new Replay(tree) : Replay.to(tree, parent)).position()
  const moves = numberedMoves(path, position)
    .slice(earlierMoves)
    .map((move, i) => (renumbers ? { ...move, number: i + 1 } : move))
  const view = viewOf(moves.map(({ move }) => move).filter(isPoint))
  return boardImage(numberedDiagram(start, moves, { markup, view }), options)
}
