export type Color = 'B' | 'W'

/** An intersection: row * 64 + column, counted from the top left. */
export type Point = number & { readonly brand: 'Point' }

export const PASS = -1
export type Move = Point | typeof PASS

export interface BoardSize {
  readonly width: number
  readonly height: number
}

/** The largest side that SGF can write. */
export const MAX_SIDE = 52
export const ROW_STRIDE = 64

export const opponent = (color: Color): Color => (color === 'B' ? 'W' : 'B')
export const pointAt = (x: number, y: number): Point => (y * ROW_STRIDE + x) as Point
export const columnOf = (point: Point): number => point % ROW_STRIDE
export const rowOf = (point: Point): number => Math.floor(point / ROW_STRIDE)
export const isPoint = (move: Move | null | undefined): move is Point => (move ?? PASS) !== PASS

export function isOnBoard(point: Point, size: BoardSize): boolean {
  return point >= 0 && columnOf(point) < size.width && rowOf(point) < size.height
}

export function isOnEdge(point: Point, { width, height }: BoardSize): boolean {
  return [0, width - 1].includes(columnOf(point)) || [0, height - 1].includes(rowOf(point))
}

export const NEIGHBOUR_STEPS = [-ROW_STRIDE, -1, 1, ROW_STRIDE] as const

export function neighbours(point: Point, size: BoardSize): Point[] {
  return NEIGHBOUR_STEPS.map((step) => (point + step) as Point).filter((next) =>
    isOnBoard(next, size),
  )
}

/** Whether both are points, at most so many lines apart across and down. */
export function areWithin(lines: number, a: Move, b: Move): boolean {
  if (!isPoint(a) || !isPoint(b)) return false
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))) <= lines
}

/** In row-major order. */
export function allPoints({ width, height }: BoardSize): Point[] {
  const points: Point[] = []
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) points.push(pointAt(x, y))
  return points
}

/** The rectangle with these two corners. */
export function pointsBetween(from: Point, to: Point, size: BoardSize): Point[] {
  const isBetween = (point: Point, along: (point: Point) => number): boolean =>
    (along(point) - along(from)) * (along(point) - along(to)) <= 0
  return allPoints(size).filter((point) => isBetween(point, columnOf) && isBetween(point, rowOf))
}

const COLUMN_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ'

/** A to Z without I, then AA, AB and so on. */
export function columnName(x: number): string {
  const letters = COLUMN_LETTERS.length
  return COLUMN_LETTERS.charAt(Math.floor(x / letters) - 1) + COLUMN_LETTERS.charAt(x % letters)
}

/** A move as GTP writes it: "D4" or "pass". */
export function formatVertex(move: Move, size: BoardSize): string {
  return isPoint(move) ? `${columnName(columnOf(move))}${size.height - rowOf(move)}` : 'pass'
}

export function parseVertex(text: string, size: BoardSize): Move | undefined {
  const vertex = text.trim().toUpperCase()
  if (vertex === 'PASS') return PASS
  const [, first = '', last = '', row] = /^([A-HJ-Z])?([A-HJ-Z])([1-9]\d?)$/.exec(vertex) ?? []
  if (row === undefined) return undefined
  const laps = first === '' ? 0 : COLUMN_LETTERS.indexOf(first) + 1
  const x = laps * COLUMN_LETTERS.length + COLUMN_LETTERS.indexOf(last)
  const y = size.height - Number(row)
  return x < size.width && y >= 0 ? pointAt(x, y) : undefined
}
