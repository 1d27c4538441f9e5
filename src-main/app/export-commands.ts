// Exports from the window, to a file or to the clipboard.
import { basename } from 'node:path'
import electron, { type NativeImage, clipboard, nativeImage } from 'electron'
import { UserError } from '#core/errors'
import { type FigureOptions, figure } from '#core/export/figure'
import { htmlReport } from '#core/export/report/html-report'
import type { FileCommand } from '#core/ipc/commands'
import { message } from '#core/messages/message'
import { Line } from '#core/record/line'
import { analystsIn } from '#core/workbench/review-view'
import type { Workbench } from '#core/workbench/workbench'
import { exportContent, rasterise } from '../export/export-content'
import { writeAtomically } from '../files/atomic-write'
import { isSameFile } from '../files/record-files'
import type { Dialogs } from './dialogs'
import { printToPdf } from './pdf'

/** `stem` is the path that is offered, without an extension. */
export async function exportRecord(
  workbench: Workbench,
  dialogs: Dialogs,
  stem: string,
  { format, resumable = false, isBrief, ...options }: Extract<FileCommand, { type: 'export' }>,
): Promise<void> {
  const { record, language } = workbench
  const name = `${stem}${format === 'sgf' ? '-annotated' : ''}.${format}`
  const path = await dialogs.chooseTarget(message('chooser.export'), name, {
    name: format.toUpperCase(),
    extensions: [format],
  })
  if (path === undefined) return
  if (record.origin && (await isSameFile(path, record.origin.path)))
    throw new UserError(message('workbench.export-over-record'))
  const { games, game } = record
  const { tree, cursor: node } = game
  const line = Line.main(tree)
  const family = analystsIn(game, workbench.work.roles.firstFamily).analyst
  const subject = { games, tree, line, node, resumable, isBrief, family, language }
  const content =
    format === 'pdf'
      ? await printToPdf(htmlReport(tree, line, family, { ...options.lesson, language }))
      : await exportContent(format, { ...subject, ...options.figure, ...options.lesson })
  await writeAtomically(path, content)
  workbench.tell('info', message('notice.exported', { name: basename(path) }))
}

export async function copyImage(workbench: Workbench, options: FigureOptions): Promise<void> {
  const { tree, cursor } = workbench.record.game
  const png = Buffer.from(
    await rasterise(figure(tree, cursor, { ...options, language: workbench.language })),
  )
  // Electron 41, which stands in where 45 can't be fetched, has the older clipboard.
  const { writeImage } = clipboard as { writeImage?: (image: NativeImage) => void }
  if (writeImage) writeImage(nativeImage.createFromBuffer(png))
  else
    await clipboard.write([
      new electron.ClipboardItem({ 'image/png': new Blob([png], { type: 'image/png' }) }),
    ])
  workbench.tell('info', message('notice.copied-image'))
}
