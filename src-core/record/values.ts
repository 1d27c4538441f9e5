// SGF property values. The tree keeps them as they stand between the brackets, escapes included,
// so a property that Yomi doesn't understand is written back exactly as it was read.
import {
  type BoardSize,
  type Move,
  PASS,
  type Point,
  columnOf,
  isOnBoard,
  isPoint,
  pointAt,
  rowOf,
} from '../go/coordinates'

/** Safe to write between brackets. Text becomes one only through `textValue`. */
export type SgfValue = string & { readonly brand: 'SgfValue' }

export function textValue(text: string | number): SgfValue {
  return String(text).replace(/[\\\]]/g, '\\$&') as SgfValue
}

/** SGF's Text: escapes resolved, soft line breaks gone, and all line ends as "\n". */
export function readText(value: SgfValue): string {
  return value
    .replace(/\r\n|\n\r|\r/g, '\n')
    .replace(/\\([^])/g, (_, escaped: string) => (escaped === '\n' ? '' : escaped))
}

/** SGF's SimpleText, for names and the like: one line. */
export function readLine(value: SgfValue): string {
  return readText(value)
    .replace(/[\n\t\v\f]/g, ' ')
    .trim()
}

/** Takes a comma as a decimal point. */
export function readNumber(value: SgfValue): number | undefined {
  const text = value.trim().replace(',', '.')
  return /^[+-]?(\d{1,9}(\.\d{0,20})?|\.\d{1,20})$/.test(text) ? Number(text) + 0 : undefined
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'

export function moveValue(move: Move): SgfValue {
  const text = isPoint(move) ? LETTERS.charAt(columnOf(move)) + LETTERS.charAt(rowOf(move)) : ''
  return text as SgfValue
}

export function readPoint(text: string, size: BoardSize): Point | undefined {
  if (text.length !== 2) return undefined
  const x = LETTERS.indexOf(text.charAt(0))
  const y = LETTERS.indexOf(text.charAt(1))
  return x >= 0 && y >= 0 && isOnBoard(pointAt(x, y), size) ? pointAt(x, y) : undefined
}

/** Whatever is not a point on the board is a pass, which covers the old "tt". */
export function readMove(value: SgfValue, size: BoardSize): Move {
  return readPoint(value, size) ?? PASS
}

/** Expands rectangles such as "aa:cc", and skips what is off the board. */
export function readPoints(values: readonly SgfValue[] | undefined, size: BoardSize): Point[] {
  const points = new Set<Point>()
  for (const value of new Set(values)) {
    const [first = '', second = first] = value.split(':', 2)
    const from = readPoint(first.trim(), size)
    const to = readPoint(second.trim(), size)
    if (from === undefined || to === undefined) continue
    const columns = [columnOf(from), columnOf(to)]
    const rows = [rowOf(from), rowOf(to)]
    for (let y = Math.min(...rows); y <= Math.max(...rows); y++) {
      for (let x = Math.min(...columns); x <= Math.max(...columns); x++) points.add(pointAt(x, y))
    }
  }
  return [...points]
}

export function sizeValue({ width, height }: BoardSize): SgfValue {
  return textValue(width === height ? width : `${width}:${height}`)
}

/** Reads "19" and "9:13", and the "19x19" that people type. */
export function readSize(value: SgfValue): BoardSize | undefined {
  const [, width, height = width] = /^(\d+)(?:\.0+)?(?: ?[:x×*] ?(\d+))?$/i.exec(value.trim()) ?? []
  return width === undefined ? undefined : { width: Number(width), height: Number(height) }
}

export function isSameValue(
  a: readonly SgfValue[] | undefined,
  b: readonly SgfValue[] | undefined,
): boolean {
  return a === b || (a?.length === b?.length && (a ?? []).every((value, i) => value === b?.[i]))
}
