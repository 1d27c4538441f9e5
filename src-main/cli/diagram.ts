import type { Count } from '#core/count/count'
import { Board, type Stones } from '#core/go/board'
import { border } from '#core/go/chains'
import { type Point, allPoints, columnName, columnOf, pointAt, rowOf } from '#core/go/coordinates'
import type { Problem } from '#core/solver/problem'

function span(values: readonly number[]): number[] {
  const least = Math.min(...values)
  return Array.from({ length: Math.max(...values) - least + 1 }, (_, i) => least + i)
}

function draw(shown: readonly Point[], height: number, symbol: (point: Point) => string): string {
  const columns = span(shown.map(columnOf))
  const rows = span(shown.map(rowOf)).map((y) =>
    [String(height - y).padStart(2), ...columns.map((x) => symbol(pointAt(x, y)))].join(' '),
  )
  return [['  ', ...columns.map(columnName)].join(' '), ...rows].join('\n')
}

/** A problem's corner of the board. Empty points are "." in the region, "*" on the route, "-" outside. */
export function diagram({ position, region, targets }: Problem, route: readonly Point[]): string {
  const board = Board.withStones(position)
  return draw([...targets, ...region, ...border(position, region)], position.height, (point) => {
    if (board.at(point)) return board.at(point) === 'B' ? 'X' : 'O'
    if (route.includes(point)) return '*'
    return region.includes(point) ? '.' : '-'
  })
}

export function countDiagram(position: Stones, { dead, territory }: Count): string {
  const board = Board.withStones(position)
  const drawn = draw(allPoints(position), position.height, (point) => {
    const stone = board.at(point) === 'B' ? 'X' : 'O'
    if (board.at(point)) return dead.includes(point) ? stone.toLowerCase() : stone
    if (territory.B.includes(point)) return '+'
    return territory.W.includes(point) ? '-' : '.'
  })
  return `${drawn}\n   x o dead stones, + Black's territory, - White's, . nobody's`
}
