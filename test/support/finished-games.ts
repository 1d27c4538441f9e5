// Boards on which play has ended.

/** X is Black and O is White. The root is left open for more properties or moves. */
export function drawnGame(header: string, rows: readonly string[]) {
  const letter = (index: number) => String.fromCharCode(97 + index)
  const stones = (mark: string) =>
    rows
      .flatMap((row, y) =>
        [...row].flatMap((cell, x) => (cell === mark ? `[${letter(x)}${letter(y)}]` : [])),
      )
      .join('')
  return `(;SZ[${rows[0].length}:${rows.length}]${header}AB${stones('X')}AW${stones('O')}`
}

/** Along the top, White has two eyes and Black none. Black leads by 1 in area and 2 in territory. */
export const SEKI = ['.O.X.O.', 'OOOXOOO', 'XXXOXXX', '.XOOOX.', 'XXO.OXX', '.XOOOX.', 'XXO.OXX']

/** Each side has left dead stones in the other's territory, and E5 is neutral. */
export const LITTERED = [
  '.O.XXO...',
  '...XOO.X.',
  'O..XO..X.',
  '..XXO....',
  '.O.X.O.X.',
  '.O.XXO...',
  '...XOO.O.',
  '.X.XO..X.',
  'O..XO....',
]
