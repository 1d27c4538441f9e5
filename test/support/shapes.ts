// Life-and-death positions on 19x19, near the top left corner.
import { type Point, pointAt } from '#core/go/coordinates'
import { moveValue } from '#core/record/values'

type Cell = [x: number, y: number]

const cellsOf = (drawing: string, symbol: string): Cell[] =>
  drawing
    .split('/')
    .flatMap((row, y) => [...row].flatMap((each, x): Cell[] => (each === symbol ? [[x, y]] : [])))

const pointOf = ([x, y]: Cell) => pointAt(x, y)

function position(black: Cell[], white: Cell[]): { sgf: string; stone: Point } {
  const list = (cells: Cell[]) => cells.map((cell) => `[${moveValue(pointOf(cell))}]`).join('')
  return { sgf: `(;SZ[19]AB${list(black)}AW${list(white)})`, stone: pointOf(black.at(-1)!) }
}

/** X is Black and O is White. The stone to ask about is the last X. */
export const drawn = (drawing: string) => position(cellsOf(drawing, 'X'), cellsOf(drawing, 'O'))

function ringRound(inside: Cell[]): Cell[] {
  const all = Array.from({ length: 19 * 19 }, (_, i): Cell => [i % 19, Math.floor(i / 19)])
  const distance = ([x, y]: Cell) =>
    Math.min(...inside.map(([u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v))))
  return all.filter((cell) => distance(cell) === 1)
}

const PLACES = { centre: [6, 6], side: [6, 0], corner: [0, 0] } as const

/** Black's solid ring round an eye space drawn in "#", with no outside liberty. */
export function eyeShape(drawing: string, place: keyof typeof PLACES) {
  const [left, top] = PLACES[place]
  const space = cellsOf(drawing, '#').map(([x, y]): Cell => [left + x, top + y])
  const black = ringRound(space)
  return position(black, ringRound([...space, ...black]))
}

export const L_GROUP = '......./...XO../.XXXO../.OOOO..'
