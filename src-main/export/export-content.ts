// Every export's bytes, for the window and the command line alike.
import { stringify } from 'csv-stringify/sync'
import { type SvgNode, markupOf } from '#core/drawing/svg'
import { annotate } from '#core/export/annotated-sgf'
import { type FigureOptions, figure } from '#core/export/figure'
import type { ExportFormat } from '#core/export/formats'
import { MOVE_COLUMNS, momentRows, moveRows } from '#core/export/move-rows'
import { htmlReport } from '#core/export/report/html-report'
import type { LessonOptions } from '#core/export/report/lesson'
import type { Games } from '#core/formats/read-record'
import type { GameTree, NodeId } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import { summarise } from '#core/record/summary'
import type { Content } from '../files/atomic-write'
import { openableChunks } from '../files/record-files'

const PNG_PIXELS = 1600

export interface ExportSubject extends FigureOptions, LessonOptions {
  /** An SGF export has every game, and the others only `tree`. */
  readonly games: Games
  readonly tree: GameTree
  /** The line of `tree` that reports and tables tell of. */
  readonly line: Line
  readonly resumable: boolean
  readonly isBrief?: boolean | undefined
  /** Whose analysis to export. */
  readonly family: string
  /** The position that a figure shows. */
  readonly node: NodeId
}

/** A spreadsheet would run text that starts like a formula. Numbers keep their minus sign. */
const asText = (cell: string): string =>
  /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell

export async function rasterise(image: SvgNode): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js')
  return (
    await renderAsync(markupOf(image), {
      fitTo: { mode: 'width', value: PNG_PIXELS },
      font: { sansSerifFamily: 'DejaVu Sans', serifFamily: 'DejaVu Sans' },
    })
  ).asPng()
}

export async function exportContent(
  format: ExportFormat,
  subject: ExportSubject,
): Promise<Content> {
  const { games, tree, line, node, resumable, isBrief, family, language } = subject
  switch (format) {
    case 'sgf':
      return openableChunks(
        games.map((game) =>
          annotate(game, {
            resumable,
            isBrief,
            family,
            language,
            line: game === tree ? line : undefined,
          }),
        ),
      )
    case 'html':
      return htmlReport(tree, line, family, subject)
    case 'csv':
      // Without the byte-order mark, Excel garbles names that aren't ASCII.
      return stringify(moveRows(tree, line, family), {
        header: true,
        columns: [...MOVE_COLUMNS],
        bom: true,
        cast: { string: asText },
        quoted_match: /[\r\n;\t]/,
      })
    case 'json': {
      const [moments, moves] = [momentRows(tree, line, family), moveRows(tree, line, family)]
      return `${JSON.stringify({ game: summarise(tree), moments, moves }, null, 2)}\n`
    }
    case 'svg':
      return `${markupOf(figure(tree, node, subject))}\n`
    case 'png':
      return rasterise(figure(tree, node, subject))
  }
}
