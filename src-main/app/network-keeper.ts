// Keeps the window on the preferred network, and carries out what its Networks dialog asks.
import type { Model } from '#core/engine/model'
import { EMBEDDED, type NetworkListing } from '#core/engine/networks'
import type { NetworkCommand } from '#core/ipc/commands'
import type { NetworksView } from '#core/ipc/view'
import { type Message, message } from '#core/messages/message'
import type { Progress } from '#core/progress'
import type { NetworkStore } from '../networks/network-store'
import type { Dialogs } from './dialogs'

export interface NetworkEvents {
  /** The status may have changed. */
  changed(): void
  /** The model may have changed. */
  settled(): void
  explain(error: unknown): Message
  /** For what the user must hear of even with the dialog closed. */
  warn(warning: Message): void
}

interface Download {
  readonly controller: AbortController
  progress: Progress
}

export class NetworkKeeper {
  model: Model | undefined
  /** Resolves once the preferred network is in use, or has failed to load. */
  settled: Promise<void> = Promise.resolve()
  private listed: readonly NetworkListing[] = []
  private inUse = EMBEDDED
  private loading: string | undefined
  private isAdding = false
  private trouble: Message | undefined
  private readonly downloads = new Map<string, Download>()

  constructor(
    private readonly store: NetworkStore,
    private readonly dialogs: Dialogs,
    private readonly events: NetworkEvents,
  ) {}

  get status(): NetworksView {
    const { listed, downloads, inUse, loading, isAdding, trouble } = this
    const all = listed.map((each) => ({ ...each, download: downloads.get(each.name)?.progress }))
    return { all, inUse, loading, isAdding, trouble }
  }

  start(): void {
    this.settled = this.store
      .adoptStarter()
      .catch((error: unknown) => this.events.warn(this.events.explain(error)))
    void this.catchUp()
  }

  /** Never rejects: the dialog shows a failure. */
  async run(command: NetworkCommand): Promise<void> {
    this.trouble = undefined
    try {
      await this.carryOut(command)
    } catch (error) {
      this.trouble = this.events.explain(error)
      // A download goes on after the dialog is closed.
      if (command.type === 'download-network') this.events.warn(this.trouble)
    }
    await this.catchUp()
  }

  private async carryOut(command: NetworkCommand): Promise<void> {
    switch (command.type) {
      case 'measure-networks':
        await this.catchUp()
        return this.store.measureAll(
          command,
          (error) => (this.trouble ??= this.events.explain(error)),
        )
      case 'download-network':
        return this.download(command.name)
      case 'stop-download':
        return this.downloads.get(command.name)?.controller.abort()
      case 'add-network':
        return this.addFile()
      case 'choose-network':
        return void (await this.whileLoading(command.name, () => this.store.choose(command.name)))
      case 'remove-network':
        return this.remove(command.name)
    }
  }

  private async download(name: string): Promise<void> {
    if (this.downloads.has(name)) return
    const download: Download = { controller: new AbortController(), progress: { count: 0 } }
    const { signal } = download.controller
    const report = (progress: Progress): void => {
      download.progress = progress
      this.events.changed()
    }
    this.downloads.set(name, download)
    this.events.changed()
    try {
      await this.store.get(name, { signal, report })
      this.listed = await this.store.list()
    } catch (error) {
      if (error !== signal.reason) throw error
    } finally {
      this.downloads.delete(name)
    }
  }

  private async addFile(): Promise<void> {
    const path = await this.dialogs.chooseKataGoNetwork()
    if (path === undefined) return
    this.isAdding = true
    this.events.changed()
    await this.store.add(path).finally(() => (this.isAdding = false))
  }

  private async remove(name: string): Promise<void> {
    const question = message('prompt.remove-network', { name })
    if (await this.dialogs.ask(question, message('prompt.remove-network.detail'), ['remove']))
      await this.store.remove(name)
  }

  /** Reads the list again, which the command line may have changed too. */
  private catchUp(): Promise<void> {
    return (this.settled = this.settled
      .then(() => this.takePreferred())
      .catch((error: unknown) => {
        this.model = undefined
        this.inUse = EMBEDDED
        const warning = message('network.falls-back', { reason: this.events.explain(error) })
        this.events.warn((this.trouble = warning))
      })
      .finally(() => this.events.settled()))
  }

  private async takePreferred(): Promise<void> {
    this.listed = await this.store.list()
    const name = this.listed.find(({ isPreferred }) => isPreferred)?.name ?? EMBEDDED
    this.model = await this.whileLoading(name, () => this.store.open(name))
    this.inUse = name
    this.listed = await this.store.list()
  }

  private whileLoading<T>(name: string, load: () => Promise<T>): Promise<T> {
    if (name !== this.inUse) this.loading = name
    this.events.changed()
    return load().finally(() => (this.loading = undefined))
  }
}
