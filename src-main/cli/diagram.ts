import { Board } from '#core/go/board'
import { border } from '#core/go/chains'
import { type Point, columnName, columnOf, pointAt, rowOf } from '#core/go/coordinates'
import type { Problem } from '#core/solver/problem'

function span(values: readonly number[]): number[] {
  const least = Math.min(...values)
  return Array.from({ length: Math.max(...values) - least + 1 }, (_, i) => least + i)
}

/** A problem's corner of the board. Empty points are "." in the region, "*" on the route, "-" outside. */
export function diagram({ position, region, targets }: Problem, route: readonly Point[]): string {
  const board = Board.withStones(position)
  const shown = [...targets, ...region, ...border(position, region)]
  const columns = span(shown.map(columnOf))
  const symbol = (point: Point): string => {
    if (board.at(point)) return board.at(point) === 'B' ? 'X' : 'O'
    if (route.includes(point)) return '*'
    return region.includes(point) ? '.' : '-'
  }
  const rows = span(shown.map(rowOf)).map((y) =>
    [String(position.height - y).padStart(2), ...columns.map((x) => symbol(pointAt(x, y)))].join(
      ' ',
    ),
  )
  return [['  ', ...columns.map(columnName)].join(' '), ...rows].join('\n')
}
