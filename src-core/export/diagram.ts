// What stands on a figure's board, and what has to be told under it.
import type { Stones } from '../go/board'
import {
  type Color,
  type Move,
  type Point,
  formatVertex,
  isPoint,
  opponent,
} from '../go/coordinates'
import { type Message, message } from '../messages/message'
import type { Markup, Shape } from '../record/markup'
import type { NumberedMove } from './print-properties'

export interface Diagram {
  readonly stones: Stones
  /** The moves' numbers are among its labels. */
  readonly markup: Markup
  readonly lastMove?: Point | undefined
  /** The points that are shown, where that is not all of them. */
  readonly view?: ReadonlySet<Point> | undefined
  /** Shaded: what a move gave up at each point. */
  readonly shifts?: readonly (readonly [Point, number])[] | undefined
  /** For what can't stand on the board, such as "12 at 5". */
  readonly notes: readonly Message[]
}

export const NO_MARKUP: Markup = { shapes: [], labels: [], lines: [], dimmed: [] }

/** The marks that a commentary speaks of. */
const MARK_NAMES: Partial<Record<Shape, Message>> = {
  circle: message('figure.circle'),
  square: message('figure.square'),
  triangle: message('figure.triangle'),
  cross: message('figure.cross'),
}

/** Moves in turn, numbered from 1. */
export const inTurn = (first: Color, moves: readonly Move[]): NumberedMove[] =>
  moves.map((move, i) => ({ move, number: i + 1, color: i % 2 === 0 ? first : opponent(first) }))

const shortened = (label: string): string => Array.from(label).slice(0, 12).join('')

/**
 * Captured stones stay, as in print, so a later move on their point becomes a note. So does a move
 * out of view, and a mark or a label that would cover a number.
 */
export function numberedDiagram(
  start: Stones,
  moves: readonly NumberedMove[],
  { markup = NO_MARKUP, view }: Partial<Pick<Diagram, 'markup' | 'view'>> = {},
): Diagram {
  const stones = { ...start, black: [...start.black], white: [...start.white] }
  const numbers = new Map<Point, number>()
  const notes: Message[] = []
  const placeOf = (point: Point): number | string => {
    const number = numbers.get(point)
    // After an MN, two moves may have one number.
    const isUnique = moves.filter((move) => move.number === number).length === 1
    return number !== undefined && isUnique ? number : formatVertex(point, start)
  }
  for (const { color, move, number } of moves) {
    if (!isPoint(move)) {
      notes.push(message('figure.pass', { number }))
    } else if (
      stones.black.includes(move) ||
      stones.white.includes(move) ||
      view?.has(move) === false
    ) {
      notes.push(message('figure.played-at', { number, place: placeOf(move) }))
    } else {
      stones[color === 'B' ? 'black' : 'white'].push(move)
      numbers.set(move, number)
    }
  }

  const isNumbered = ({ point }: { point: Point }): boolean => numbers.has(point)
  for (const { point, text } of markup.labels.filter(isNumbered)) {
    // Some editors number stones with labels.
    if (text === '' || text === String(numbers.get(point))) continue
    notes.push(message('figure.marked-at', { mark: shortened(text), place: placeOf(point) }))
  }
  for (const { point, shape } of markup.shapes.filter(isNumbered)) {
    const mark = MARK_NAMES[shape]
    // Servers circle each move as it is played.
    if (!mark || (shape === 'circle' && point === moves.at(-1)?.move)) continue
    notes.push(message('figure.marked-at', { mark, place: placeOf(point) }))
  }
  const shapes = markup.shapes.filter((mark) => !isNumbered(mark) || mark.shape === 'selected')
  const labels = [
    ...Array.from(numbers, ([point, number]) => ({ point, text: String(number) })),
    ...markup.labels.filter((label) => !isNumbered(label)),
  ]
  return { stones, markup: { ...markup, shapes, labels }, view, notes }
}
