// Every export's bytes, for the window and the command line alike.
import { stringify } from 'csv-stringify/sync'
import { markupOf } from '#core/drawing/svg'
import { annotate } from '#core/export/annotated-sgf'
import { figure } from '#core/export/figure'
import type { ExportFormat } from '#core/export/formats'
import { htmlReport } from '#core/export/html-report'
import { MOVE_COLUMNS, moveRows } from '#core/export/move-rows'
import type { Games } from '#core/formats/read-record'
import type { GameTree, NodeId } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import { summarise } from '#core/record/summary'
import type { Content } from '../files/atomic-write'
import { openableChunks } from '../files/record-files'

const PNG_PIXELS = 1600

export interface ExportSubject {
  /** An SGF export has every game, and the others only `tree`. */
  readonly games: Games
  readonly tree: GameTree
  /** The line of `tree` that reports and tables tell of. */
  readonly line: Line
  readonly resumable: boolean
  /** Whose analysis to export. */
  readonly family: string
  /** A figure shows the position at `node`, with numbers from move `from` on. */
  readonly node: NodeId
  readonly from: number | undefined
}

/** A spreadsheet would run text that starts like a formula. Numbers keep their minus sign. */
const asText = (cell: string): string =>
  /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell

async function rasterise(image: string): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js')
  return (
    await renderAsync(image, {
      fitTo: { mode: 'width', value: PNG_PIXELS },
      font: { sansSerifFamily: 'DejaVu Sans', serifFamily: 'DejaVu Sans' },
    })
  ).asPng()
}

export async function exportContent(
  format: ExportFormat,
  subject: ExportSubject,
): Promise<Content> {
  const { games, tree, line, node, from, resumable, family } = subject
  switch (format) {
    case 'sgf':
      return openableChunks(
        games.map((game) =>
          annotate(game, { resumable, family, line: game === tree ? line : undefined }),
        ),
      )
    case 'html':
      return htmlReport(tree, line, family)
    case 'csv':
      // Without the byte-order mark, Excel garbles names that aren't ASCII.
      return stringify(moveRows(tree, line, family), {
        header: true,
        columns: [...MOVE_COLUMNS],
        bom: true,
        cast: { string: asText },
        quoted_match: /[\r\n;\t]/,
      })
    case 'json':
      return `${JSON.stringify({ game: summarise(tree), moves: moveRows(tree, line, family) }, null, 2)}\n`
    case 'svg':
      return `${markupOf(figure(tree, node, from))}\n`
    case 'png':
      return rasterise(markupOf(figure(tree, node, from)))
  }
}
