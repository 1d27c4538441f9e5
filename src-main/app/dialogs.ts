// The native dialogs: the only way in which the window's user names a path.
import { type BrowserWindow, type FileFilter, type MessageBoxOptions, dialog } from 'electron'
import { RECORD_EXTENSIONS } from '#core/formats/read-record'

export const SGF_FILTER: FileFilter = { name: 'SGF record', extensions: ['sgf'] }

export class Dialogs {
  constructor(private readonly window: BrowserWindow) {}

  async chooseRecords(defaultPath: string | undefined): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath,
      properties: ['openFile', 'multiSelections'],
      filters: [
        { name: 'Go records', extensions: [...RECORD_EXTENSIONS] },
        { name: 'All files', extensions: ['*'] },
      ],
    })
    return canceled ? [] : filePaths
  }

  async chooseFile(title: string, filters: FileFilter[] = []): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      message: title,
      properties: ['openFile'],
      filters,
    })
    return canceled ? undefined : filePaths[0]
  }

  async chooseTarget(
    title: string,
    defaultPath: string,
    filter: FileFilter,
  ): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title,
      defaultPath,
      filters: [filter],
    })
    return canceled || !filePath ? undefined : filePath
  }

  /** Gives the chosen button's label, or nothing for Cancel. */
  ask<Answer extends string>(
    message: string,
    detail: string,
    answers: readonly Answer[],
  ): Promise<Answer | undefined> {
    return this.showBox({ type: 'warning', message, detail }, answers, 'Cancel')
  }

  inform<Answer extends string>(
    message: string,
    detail: string,
    answers: readonly Answer[],
  ): Promise<Answer | undefined> {
    return this.showBox({ type: 'info', message, detail }, answers, 'Close')
  }

  private async showBox<Answer extends string>(
    box: MessageBoxOptions,
    answers: readonly Answer[],
    wayOut: string,
  ): Promise<Answer | undefined> {
    const buttons = { buttons: [...answers, wayOut], defaultId: 0, cancelId: answers.length }
    return answers[(await dialog.showMessageBox(this.window, { ...box, ...buttons })).response]
  }
}
