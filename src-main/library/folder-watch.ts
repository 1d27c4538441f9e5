// Tells which paths within a folder have changed.
import { relative, sep } from 'node:path'
import type { AsyncSubscription, BackendType } from '@parcel/watcher'
import { UserError, errorClause } from '#core/errors'
import { message } from '#core/messages/message'
import { isFolder } from '../files/batch-files'
import { isHidden } from './find-records'

/** Named, or the library would first try to run Watchman. */
const BACKENDS: Partial<Record<NodeJS.Platform, BackendType>> = {
  linux: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
}

const QUIET_MILLISECONDS = 3000

export class FolderWatch {
  private subscription: AsyncSubscription | undefined
  private secondLook: NodeJS.Timeout | undefined

  constructor(
    private readonly path: string,
    private readonly changed: (paths: string[]) => void,
  ) {}

  /** Call this again when a folder has come in: on Linux, those within it are not watched till then. */
  async renew(): Promise<void> {
    const { path } = this
    await this.stop()
    if (!(await isFolder(path))) throw new UserError(message('library.not-a-folder', { path }))
    // A lock is a folder, which comes and goes at every save.
    const isShown = (each: string): boolean =>
      !each.endsWith('.lock') && !relative(path, each).split(sep).some(isHidden)
    try {
      const { subscribe } = await import('@parcel/watcher')
      // An error means that changes were missed.
      this.subscription = await subscribe(
        path,
        (error, events) =>
          this.tell(error ? [path] : events.map((each) => each.path).filter(isShown)),
        { backend: BACKENDS[process.platform] },
      )
    } catch (error) {
      throw new UserError(message('library.not-watched', { path, reason: errorClause(error) }))
    }
  }

  async stop(): Promise<void> {
    clearTimeout(this.secondLook)
    const { subscription } = this
    this.subscription = undefined
    // It fails for a folder that has been deleted.
    await subscription?.unsubscribe().catch(() => undefined)
  }

  /** The library loses a change that comes just as it hands others over, so all is looked at after. */
  private tell(paths: string[]): void {
    if (paths.length === 0) return
    clearTimeout(this.secondLook)
    this.secondLook = setTimeout(() => this.changed([this.path]), QUIET_MILLISECONDS).unref()
    this.changed(paths)
  }
}
