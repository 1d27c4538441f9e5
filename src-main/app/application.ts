// Joins the workbench to one window, its menus and the disk.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type BrowserWindow, app, nativeTheme } from 'electron'
import type { GpuStatus } from '#core/engine/engine'
import { errorWords } from '#core/errors'
import { CHANNELS } from '#core/ipc/bridge'
import {
  type Command,
  isEngineCommand,
  isFileCommand,
  isLibraryCommand,
  isNetworkCommand,
  isWorkCommand,
} from '#core/ipc/commands'
import { languageOf } from '#core/ipc/preferences'
import { languageAmong } from '#core/messages/languages'
import { type Message, type Words, message } from '#core/messages/message'
import { inLanguage } from '#core/messages/translator'
import { EngineRoster } from '#core/workbench/engine-roster'
import { ViewBuilder } from '#core/workbench/view-builder'
import { Workbench } from '#core/workbench/workbench'
import { BuiltInEngine } from '../engine/built-in-engine'
import { cpuInBrief } from '../engine/devices'
import { EngineList } from '../external/engine-list'
import { launchEngine } from '../external/launch-engine'
import { isFolder } from '../files/batch-files'
import { ErrorLog } from '../files/error-log'
import { Recovery } from '../files/recovery'
import { NetworkStore } from '../networks/network-store'
import { OgsClient } from '../ogs/ogs-client'
import { showAbout } from './about-box'
import { Dialogs } from './dialogs'
import { EngineCommands } from './engine-commands'
import { FileCommands } from './file-commands'
import { listen } from './ipc'
import { LibraryCommands } from './library-commands'
import { MenuBar } from './menu'
import { NetworkKeeper } from './network-keeper'
import { openTabsOf } from './open-tabs'
import { QueueKeeper } from './queue-keeper'
import { sampleGame } from './sample-game'
import { SettingsStore } from './settings-store'
import { ViewSender } from './view-sender'
import { createWindow, placementOf } from './window'

const CHECKPOINT_MILLISECONDS = 3000
const WAITS_FOR_NETWORK: readonly Command['type'][] = [
  'new-game',
  'guess',
  'drill',
  'review-library',
]

export class Application {
  private readonly settings: SettingsStore
  private readonly say = (words: Words): string => inLanguage(this.workbench.language, words)
  private readonly recovery = new Recovery(join(app.getPath('userData'), 'recovery'), this.say)
  private readonly log = new ErrorLog(app.getPath('userData'))
  private readonly systemLanguage = languageAmong(app.getPreferredSystemLanguages()) ?? 'en'
  private readonly window: BrowserWindow
  private readonly dialogs: Dialogs
  private readonly opened: Promise<void>
  private readonly sender: ViewSender
  private readonly workbench: Workbench
  private readonly files: FileCommands
  private readonly library: LibraryCommands
  private readonly engine = new BuiltInEngine({
    warn: (warning) => {
      this.workbench.tell('error', warning)
      void this.lookAtGpu()
    },
  })
  private readonly engines = new EngineRoster(
    this.engine,
    (command) => launchEngine(command, this.engine, { onLog: () => this.sender.sendSoon() }),
    () => this.sender.sendSoon(),
  )
  private readonly queue = new QueueKeeper(this.engine, () => this.sender.sendSoon())
  private readonly menuBar = new MenuBar({
    act: (action) => this.window.webContents.send(CHANNELS.action, action),
    openRecent: (index) => {
      const path = this.settings.current.recentFiles[index]
      if (path) void this.attempt(() => this.files.openAll([path]))
    },
  })
  private readonly engineCommands: EngineCommands
  private readonly networks: NetworkKeeper
  private gpu: GpuStatus | undefined
  private isClosing = false

  constructor(paths: readonly string[]) {
    this.settings = new SettingsStore(
      join(app.getPath('userData'), 'settings.json'),
      () => this.applySettings(),
      (error) => this.report(error),
    )
    this.applySettings()
    this.window = createWindow(this.settings.current.placement, {
      crashed: (reason) => {
        this.log.record(`The page ended: ${reason}`)
        this.workbench.tell('error', message('notice.page-reloaded', { reason }))
      },
      failed: (error) => this.report(error),
    })
    this.sender = new ViewSender(this.window, () => ({ ...views.build(), ...this.library.view() }))
    const dialogs = (this.dialogs = new Dialogs(this.window, this.say))
    const explain = (error: unknown): Message => this.log.explain(error)
    this.networks = new NetworkKeeper(
      new NetworkStore(app.getPath('userData'), this.engine),
      dialogs,
      {
        explain,
        changed: () => this.sender.sendSoon(),
        settled: () => this.workbench.work.follow(),
        warn: (warning) => this.workbench.tell('error', warning),
      },
    )
    const host = {
      engines: this.engines,
      openProver: this.engine.openProver,
      examiner: this.engine,
      networks: this.networks,
      queue: this.queue,
      ...cpuInBrief(),
      systemLanguage: this.systemLanguage,
      explain,
      gpu: () => this.gpu,
      changed: () => this.sender.sendSoon(),
    }
    this.workbench = new Workbench(host, this.settings.current.preferences)
    const views = new ViewBuilder(this.workbench)
    const ogs = new OgsClient()
    this.files = new FileCommands(this.workbench, dialogs, this.settings, this.recovery, ogs)
    this.library = new LibraryCommands(this.workbench, dialogs, this.settings, this.files, ogs, {
      changed: host.changed,
      failed: (error) => this.report(error),
    })
    const list = new EngineList(app.getPath('userData'))
    this.engineCommands = new EngineCommands(this.engines, list, dialogs, (changes) =>
      this.run({ type: 'set-preferences', changes }),
    )

    this.opened = this.attempt(() => this.openFirst(paths))
    listen(this.window, {
      connect: () => this.opened.then(() => this.sender.connect()),
      command: (command) => this.attempt(() => this.run(command)).then(() => this.sender.count),
      drop: (dropped) => this.attempt(() => this.openAll(dropped)),
    })
    this.window.on('close', (event) => {
      event.preventDefault()
      if (!this.isClosing) void this.attempt(() => this.close())
    })
    // Windows sends no signal when it shuts down.
    this.window.on('query-session-end', () => void this.exitKeepingWork())
    void this.opened.then(() => this.keepCheckpointing())
    void this.opened.then(() => this.lookAtGpu())
  }

  /** For a signal or a shutdown, when nobody is there to ask: unsaved work is offered back next time. */
  async exitKeepingWork(): Promise<void> {
    await this.workbench.work.stop()
    await this.recovery
      .checkpoint(this.workbench.records)
      .catch((error: unknown) => this.log.record(error))
    await this.opened
    this.settings.rememberTabs(openTabsOf(this.workbench))
    await Promise.all([this.settings.written, this.letOthersGo()])
    app.exit(0)
  }

  /** Comes to the front, with the files that a second start was given. */
  async show(paths: readonly string[]): Promise<void> {
    await this.opened
    if (this.window.isDestroyed()) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
    await this.attempt(() => this.openAll(paths))
  }

  report(error: unknown): void {
    this.workbench.tell('error', this.log.explain(error))
  }

  private async letOthersGo(): Promise<void> {
    await Promise.all([this.engines.stopAll(), this.queue.connect(''), this.library.close()])
  }

  private async lookAtGpu(): Promise<void> {
    this.gpu = await this.engine.gpu.status()
    this.sender.sendSoon()
  }

  private async openFirst(paths: readonly string[]): Promise<void> {
    this.networks.start()
    void this.queue.connect(this.workbench.preferences.queueUrl)
    await this.attempt(() => this.engineCommands.reload())
    await this.files.restore(this.settings.current.openTabs)
    await this.openAll(paths, () => {
      if (!this.workbench.record.origin) this.workbench.open(sampleGame(this.workbench.language))
    })
    await this.files.offerRecovery()
  }

  /** Records get tabs, and then folders join the library, which comes to the front. */
  private async openAll(paths: readonly string[], afterRecords?: () => void): Promise<void> {
    const areFolders = await Promise.all(paths.map(isFolder))
    await this.files.openAll(paths.filter((_, i) => !areFolders[i]))
    afterRecords?.()
    await this.library.addFolders(paths.filter((_, i) => areFolders[i]))
  }

  private async run(command: Command): Promise<void> {
    if (command.type === 'about') return showAbout(this.dialogs, this.log.path)
    if (isFileCommand(command)) return this.files.run(command)
    if (isEngineCommand(command)) return this.engineCommands.run(command)
    if (isNetworkCommand(command)) return this.networks.run(command)
    // Work that is asked for while a network loads is meant for that network.
    if (isWorkCommand(command) || WAITS_FOR_NETWORK.includes(command.type))
      await this.networks.settled
    if (isLibraryCommand(command)) return this.library.run(command)
    if (command.type === 'show-library') await this.library.open()
    this.workbench.run(command)
    if (command.type !== 'set-preferences') return
    const { preferences } = this.workbench
    if (Object.keys(command.changes).length > 0) this.settings.update({ preferences })
    await this.queue.connect(preferences.queueUrl)
  }

  /** Whatever happens, the user sees the outcome at once. */
  private async attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.report(error))
    this.sender.sendNow()
  }

  private applySettings(): void {
    const { current } = this.settings
    nativeTheme.themeSource = current.preferences.theme
    this.menuBar.show(current, languageOf(current.preferences, this.systemLanguage))
  }

  private async keepCheckpointing(): Promise<void> {
    for (let hasWarned = false; !this.window.isDestroyed();) {
      await sleep(CHECKPOINT_MILLISECONDS)
      if (this.isClosing) continue
      this.settings.rememberTabs(openTabsOf(this.workbench))
      try {
        await this.recovery.checkpoint(this.workbench.records)
        hasWarned = false
      } catch (error) {
        if (!hasWarned)
          this.workbench.tell(
            'error',
            message('notice.no-checkpoint', { reason: errorWords(error) }),
          )
        hasWarned = true
      }
    }
  }

  private async close(): Promise<void> {
    this.isClosing = true
    try {
      await this.workbench.work.stop()
      await this.recovery
        .checkpoint(this.workbench.records)
        .catch((error: unknown) => this.log.record(error))
      await this.opened
      const { record: shown } = this.workbench
      for (const record of this.workbench.records)
        if (!(await this.files.mayDiscard(record))) return
      this.workbench.select(shown)
      this.settings.update({
        placement: placementOf(this.window),
        openTabs: openTabsOf(this.workbench),
      })
      await Promise.all([this.settings.written, this.recovery.checkpoint([]), this.letOthersGo()])
      this.window.destroy()
    } finally {
      this.isClosing = this.window.isDestroyed()
    }
  }
}
