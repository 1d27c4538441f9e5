// Opening, saving and closing in the window, with the questions that keep work from being lost.
import { basename, dirname, join, resolve } from 'node:path'
import { app, clipboard } from 'electron'
import { UserError, errorWords } from '#core/errors'
import { checkFileSize } from '#core/formats/limits'
import { type OgsLink, parseOgsLink } from '#core/formats/ogs-link'
import type { Origin } from '#core/formats/origin'
import { readRecord } from '#core/formats/read-record'
import { withoutExtension } from '#core/formats/record-names'
import { writeSgf } from '#core/formats/sgf-writer'
import type { FileCommand } from '#core/ipc/commands'
import { inLines } from '#core/messages/joining'
import { type Message, message } from '#core/messages/message'
import { inEnglish, inLanguage } from '#core/messages/translator'
import type { OpenRecord } from '#core/workbench/open-record'
import type { Workbench } from '#core/workbench/workbench'
import { canTakeIn, saveOpenRecord, takeIn } from '../files/open-record-file'
import { changeSince, isSameFile, openRecordFile } from '../files/record-files'
import type { Recovery } from '../files/recovery'
import type { OgsClient } from '../ogs/ogs-client'
import { fetchRecord } from '../ogs/ogs-games'
import { type Dialogs, SGF_FILTER } from './dialogs'
import { copyImage, exportRecord } from './export-commands'
import type { OpenTabs } from './open-tabs'
import type { SettingsStore } from './settings-store'

export class FileCommands {
  constructor(
    private readonly workbench: Workbench,
    private readonly dialogs: Dialogs,
    private readonly settings: SettingsStore,
    private readonly recovery: Recovery,
    private readonly ogs: OgsClient,
  ) {}

  async run(command: FileCommand): Promise<void> {
    const { record, records } = this.workbench
    switch (command.type) {
      case 'open':
        return this.openAll(await this.dialogs.chooseRecords(this.lastFolder()))
      case 'reopen':
        return this.reopen(record, command.encoding)
      case 'save':
        return void (await this.save(record))
      case 'save-as':
        return void (await this.saveAs(record))
      case 'export':
        return exportRecord(this.workbench, this.dialogs, this.stemFor(record), command)
      case 'copy-image':
        return copyImage(this.workbench, command.figure)
      case 'close-record': {
        const closing = records.find(({ id }) => id === command.id)
        return closing && this.close(closing)
      }
      case 'copy-sgf':
        await clipboard.writeText(writeSgf([record.game.tree]))
        return this.workbench.tell('info', message('notice.copied'))
      case 'paste-sgf':
        return this.paste(await clipboard.readText())
      case 'recover':
        return this.recover(command.restore)
    }
  }

  openAll(paths: readonly string[]): Promise<void> {
    return this.forEachFile(paths, (path) => this.open(path))
  }

  async offerRecovery(): Promise<void> {
    this.workbench.offerRecovery((await this.recovery.orphans()).map(({ title }) => title))
  }

  /** Asks about a record's unsaved work. False means that the user wants to keep it open. */
  async mayDiscard(record: OpenRecord): Promise<boolean> {
    await this.workbench.work.stop(record)
    if (!record.isDirty) return true
    this.workbench.select(record)
    const detail = message('prompt.save.detail')
    const answer = await this.dialogs.ask(message('prompt.save', { title: record.title }), detail, [
      'save',
      'discard',
    ])
    return answer === 'save' ? this.save(record) : answer !== undefined
  }

  /** Brings back the tabs of the last run. */
  async restore({ tabs, selected }: OpenTabs): Promise<void> {
    const records: (OpenRecord | undefined)[] = []
    await this.forEachFile(tabs.entries(), async ([index, { file, encoding, place }]) => {
      const isAsItWas = encoding && !(await changeSince(file, encoding.digest))
      const record = this.workbench.open(
        await openRecordFile(file, isAsItWas ? encoding.name : undefined),
      )
      record.returnTo(place)
      records[index] = record
    })
    this.workbench.select(records[selected] ?? this.workbench.record)
  }

  /** A file that can't be opened is reported, and the rest still are. */
  private async forEachFile<File>(
    files: Iterable<File>,
    open: (file: File) => Promise<void>,
  ): Promise<void> {
    const failures: Message[] = []
    for (const file of files)
      await open(file).catch((error: unknown) => failures.push(errorWords(error)))
    if (failures.length > 0) this.workbench.tell('error', inLines(failures))
  }

  async open(path: string): Promise<void> {
    for (const record of this.workbench.records) {
      if (!record.origin || !(await isSameFile(record.origin.path, path))) continue
      this.workbench.select(record)
      return this.catchUp(record, record.origin)
    }
    const opened = await openRecordFile(path)
    for (const warning of opened.warnings) console.warn(`Warning: ${path}: ${inEnglish(warning)}`)
    this.workbench.open(opened)
    this.settings.addRecentFile(opened.origin.path)
  }

  /** Shows what another program has made of the file, and asks first if the tab has work of its own. */
  private async catchUp(record: OpenRecord, origin: Origin): Promise<void> {
    const change = await changeSince(origin.path, origin.digest)
    if (!change) return
    const opened = await openRecordFile(origin.path)
    const { title } = record
    const answer = record.isDirty
      ? await this.dialogs.ask(
          message('prompt.overwrite', { title }),
          message('prompt.reload.detail'),
          canTakeIn(record, change) ? ['keep-both', 'reload'] : ['open-beside', 'reload'],
        )
      : 'reload'
    if (answer === 'keep-both') {
      takeIn(record, change)
      this.workbench.select(record)
    } else if (answer === 'open-beside') {
      record.disown()
      this.workbench.open(opened)
    } else if (answer === 'reload') {
      const reloaded = this.workbench.open(opened, record)
      reloaded.returnTo(record.place)
      this.workbench.select(reloaded)
      this.workbench.tell('info', message('notice.reloaded', { title }))
    }
  }

  private async reopen(record: OpenRecord, encoding: string): Promise<void> {
    if (!record.origin) return
    await this.workbench.work.stop(record)
    // Saving first would write the misread text, and so defeat the purpose.
    const detail = message('prompt.reopen.detail')
    if (
      record.isDirty &&
      !(await this.dialogs.ask(message('prompt.reopen', { title: record.title }), detail, [
        'reopen',
      ]))
    )
      return
    this.workbench.open(await openRecordFile(record.origin.path, encoding), record)
  }

  private async close(record: OpenRecord): Promise<void> {
    if (await this.mayDiscard(record)) this.workbench.close(record)
  }

  /** As a job, so that it shows while OGS is slow, and can be stopped. */
  private openLink({ kind, id }: OgsLink): void {
    const { workbench } = this
    if (kind === 'player') throw new UserError(message('ogs.paste-player'))
    void workbench.work.jobs.start({ kind: 'fetch', game: undefined }, async ({ signal }) => {
      const { games, warnings } = await fetchRecord(this.ogs, { kind, id }, signal)
      workbench.open({ games, warnings, isUnsaved: true })
    })
  }

  private paste(text: string): void {
    if (text.trim() === '') throw new UserError(message('workbench.empty-clipboard'))
    const link = parseOgsLink(text)
    if (link) return this.openLink(link)
    try {
      checkFileSize(text.length, 'text')
      this.workbench.open({ ...readRecord(text, '', 'text'), isUnsaved: true })
    } catch (error) {
      throw new UserError(message('workbench.cannot-paste', { reason: errorWords(error) }))
    }
  }

  /** These return whether the record was saved. */
  private async save(record: OpenRecord): Promise<boolean> {
    const { origin } = record
    return origin?.format === 'sgf' ? this.saveTo(record, origin.path) : this.saveAs(record)
  }

  private async saveAs(record: OpenRecord): Promise<boolean> {
    const path = await this.dialogs.chooseTarget(
      message('chooser.save-as'),
      `${this.stemFor(record)}.sgf`,
      SGF_FILTER,
    )
    return path !== undefined && this.saveTo(record, path)
  }

  private async saveTo(record: OpenRecord, path: string): Promise<boolean> {
    let wantsAnotherName = false
    const isSaved = await saveOpenRecord(record, path, async (canMerge) => {
      const answer = await this.dialogs.ask(
        message('prompt.overwrite', { title: record.title }),
        message('prompt.overwrite.detail'),
        [...(canMerge ? (['keep-both'] as const) : []), 'save-as', 'overwrite'],
      )
      wantsAnotherName = answer === 'save-as'
      if (answer === 'keep-both') return 'merge'
      return answer === 'overwrite' ? answer : undefined
    }).catch((error: unknown) => {
      throw new UserError(message('notice.not-saved', { reason: errorWords(error) }))
    })
    this.workbench.work.follow()
    if (!isSaved) return wantsAnotherName && this.saveAs(record)
    this.settings.addRecentFile(resolve(path))
    this.workbench.tell('info', message('notice.saved', { name: basename(path) }))
    return true
  }

  private async recover(restore: boolean): Promise<void> {
    for (const orphan of await this.recovery.orphans()) {
      if (restore) {
        const isOutdated = (each: OpenRecord): boolean =>
          !each.isDirty && orphan.source !== undefined && each.origin?.path === orphan.source.path
        const record = this.workbench.open(
          orphan.contents(),
          this.workbench.records.find(isOutdated),
        )
        record.selectGame(orphan.gameIndex)
        record.game.goTo(orphan.cursor)
        this.workbench.select(record)
        await this.recovery.checkpoint(this.workbench.records)
      }
      await this.recovery.discard(orphan)
    }
    await this.offerRecovery()
  }

  private lastFolder(): string | undefined {
    const [recent] = this.settings.current.recentFiles
    return recent === undefined ? undefined : dirname(recent)
  }

  /** A path for the record, without an extension. */
  private stemFor({ origin, title }: OpenRecord): string {
    if (origin) return withoutExtension(origin.path)
    return join(
      this.lastFolder() ?? app.getPath('documents'),
      inLanguage(this.workbench.language, title)
        .replace(/[\\/:*?"<>|\p{C}]/gu, '_')
        .slice(0, 80),
    )
  }
}
