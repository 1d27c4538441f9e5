import { type BoardSize, type Point, pointAt } from './coordinates'

interface StarLines {
  readonly near: number
  readonly middle: number
  readonly far: number
}

function starLines(side: number): StarLines {
  const near = side >= 12 ? 3 : 2
  return { near, middle: (side - 1) / 2, far: side - 1 - near }
}

/** How many stones have fixed places on this board, as in GTP. */
export function largestHandicap({ width, height }: BoardSize): number {
  if (width < 7 || height < 7) return 0
  return width % 2 === 1 && height % 2 === 1 && width > 7 && height > 7 ? 9 : 4
}

/**
 * The fixed places of 2 to `largestHandicap` stones. Tygem, WBaduk and Fox put the third stone
 * upper left, as GTP does; Japanese custom puts it lower right.
 */
export function handicapPoints(
  size: BoardSize,
  stones: number,
  third: 'upper-left' | 'lower-right',
): Point[] {
  if (stones < 2 || stones > largestHandicap(size)) return []
  const x = starLines(size.width)
  const y = starLines(size.height)
  const upperLeft = pointAt(x.near, y.near)
  const lowerRight = pointAt(x.far, y.far)
  const outer = [
    pointAt(x.far, y.near),
    pointAt(x.near, y.far),
    ...(third === 'upper-left' ? [upperLeft, lowerRight] : [lowerRight, upperLeft]),
    pointAt(x.near, y.middle),
    pointAt(x.far, y.middle),
    pointAt(x.middle, y.near),
    pointAt(x.middle, y.far),
  ]
  const usesCentre = stones >= 5 && stones % 2 === 1
  if (!usesCentre) return outer.slice(0, stones)
  return [...outer.slice(0, stones - 1), pointAt(x.middle, y.middle)]
}

/** The dots printed on a board. */
export function starPoints(size: BoardSize): Point[] {
  const most = largestHandicap(size)
  const stones = Math.min(size.width, size.height) < 15 ? Math.min(most, 5) : most
  return handicapPoints(size, stones, 'upper-left')
}
