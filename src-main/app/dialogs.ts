// The native dialogs: the only way in which the window's user names a path.
import { type BrowserWindow, type FileFilter, dialog } from 'electron'
import { RECORD_EXTENSIONS } from '#core/formats/record-names'
import type { MessageKey } from '#core/messages/catalogue'
import { type Message, type Words, message } from '#core/messages/message'

type ButtonOf<Key> = Key extends `answer.${infer Name}` ? Name : never
/** Every button that the catalogue has a label for. */
type Button = ButtonOf<MessageKey>

interface FileKind {
  readonly name: Words
  readonly extensions: readonly string[]
}

export const SGF_FILTER: FileKind = { name: message('chooser.sgf'), extensions: ['sgf'] }

export class Dialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly say: (words: Words) => string,
  ) {}

  async chooseRecords(defaultPath: string | undefined): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath,
      properties: ['openFile', 'multiSelections'],
      filters: [
        { name: message('chooser.records'), extensions: RECORD_EXTENSIONS },
        { name: message('chooser.all-files'), extensions: ['*'] },
      ].map((kind) => this.filterFor(kind)),
    })
    return canceled ? [] : filePaths
  }

  async chooseFile(title: Message, kinds: readonly FileKind[] = []): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: this.say(title),
      message: this.say(title),
      properties: ['openFile'],
      filters: kinds.map((kind) => this.filterFor(kind)),
    })
    return canceled ? undefined : filePaths[0]
  }

  /** Gives none, or one. */
  async chooseFolder(title: Message, defaultPath?: string): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: this.say(title),
      message: this.say(title),
      defaultPath,
      properties: ['openDirectory', 'createDirectory'],
    })
    return canceled ? [] : filePaths
  }

  chooseKataGoNetwork(): Promise<string | undefined> {
    return this.chooseFile(message('chooser.katago-network'), [
      { name: message('chooser.katago-networks'), extensions: ['gz', 'bin'] },
    ])
  }

  async chooseTarget(
    title: Message,
    defaultPath: string,
    kind: FileKind,
  ): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: this.say(title),
      defaultPath,
      filters: [this.filterFor(kind)],
    })
    return canceled || !filePath ? undefined : filePath
  }

  /** Gives the chosen button's key, or nothing for Cancel. */
  ask<Answer extends Button>(
    headline: Words,
    detail: Words,
    answers: readonly Answer[],
  ): Promise<Answer | undefined> {
    return this.showBox({ type: 'warning', headline, detail }, answers, 'cancel')
  }

  inform<Answer extends Button>(
    headline: Words,
    detail: Words,
    answers: readonly Answer[],
  ): Promise<Answer | undefined> {
    return this.showBox({ type: 'info', headline, detail }, answers, 'close')
  }

  private filterFor({ name, extensions }: FileKind): FileFilter {
    return { name: this.say(name), extensions: [...extensions] }
  }

  private async showBox<Answer extends Button>(
    { type, headline, detail }: { type: 'warning' | 'info'; headline: Words; detail: Words },
    answers: readonly Answer[],
    wayOut: Button,
  ): Promise<Answer | undefined> {
    const { response } = await dialog.showMessageBox(this.window, {
      type,
      message: this.say(headline),
      detail: this.say(detail),
      buttons: [...answers, wayOut].map((button: Button) => this.say(message(`answer.${button}`))),
      defaultId: 0,
      cancelId: answers.length,
    })
    return answers[response]
  }
}
