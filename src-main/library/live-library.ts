// The window's library: any number of folders, each followed as it changes.
import { realpath } from 'node:fs/promises'
import { basename, relative, sep } from 'node:path'
import type { AsyncSubscription, BackendType } from '@parcel/watcher'
import { UserError, errorClause } from '#core/errors'
import type { Listener } from '#core/jobs/job-list'
import { type Entry, type LibraryFile, entriesOf } from '#core/library/entries'
import { message } from '#core/messages/message'
import type { Progress } from '#core/progress'
import type { LibraryState } from '#core/workbench/library-views'
import { isFolder } from '../files/batch-files'
import { isHidden } from './find-records'
import type { IndexCache } from './index-cache'
import { LibraryFolder, isWithin } from './library-folder'

/** Named, or the library would first try to run Watchman. */
const BACKENDS: Partial<Record<NodeJS.Platform, BackendType>> = {
  linux: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
}
/** With more changes than this, looking through the whole folder is quicker. */
const MOST_SINGLE_CHANGES = 50
/** While files are being read, the list is made anew no more often than this. */
const LISTING_MILLISECONDS = 1000

interface Watched {
  readonly folder: LibraryFolder
  readonly closing: AbortController
  readonly subscription: Promise<AsyncSubscription | void>
  /** The paths that have changed since they were last looked at. */
  readonly stale: Set<string>
}

export class LiveLibrary implements LibraryState {
  entries: readonly Entry[] = []
  folders: LibraryState['folders'] = []
  indexing: Progress | undefined
  /** Resolves once the changes that are known by now are in `entries`. */
  settled: Promise<void> = Promise.resolve()
  private watched: readonly Watched[] = []
  private listedAt = 0

  constructor(
    private readonly cache: IndexCache,
    private readonly listener: Listener,
  ) {}

  get files(): Map<string, LibraryFile> {
    return new Map(this.watched.flatMap(({ folder }) => [...folder.files]))
  }

  /** A folder takes the place of those within it. One that is missing stays, as its disk may return. */
  async add(given: string): Promise<void> {
    // The system reports changes by their real paths.
    const path = await realpath(given).catch(() => given)
    if (this.watched.some(({ folder }) => isWithin(folder.path, path))) return
    for (const { folder } of this.watched)
      if (isWithin(path, folder.path)) void this.remove(folder.path)
    const watched: Watched = {
      folder: new LibraryFolder(path, this.cache),
      closing: new AbortController(),
      stale: new Set(),
      subscription: this.watch(path, (paths) => this.catchUp(watched, paths)).catch(
        (error: unknown) => this.listener.failed(error),
      ),
    }
    this.setWatched([...this.watched, watched])
    this.indexing ??= { count: 0 }
    this.catchUp(watched, [path])
  }

  async remove(path: string): Promise<void> {
    const leaving = this.watched.find(({ folder }) => folder.path === path)
    this.setWatched(this.watched.filter((each) => each !== leaving))
    leaving?.closing.abort()
    await (await leaving?.subscription)?.unsubscribe().catch(() => undefined)
  }

  async close(): Promise<void> {
    await Promise.all(this.folders.map(({ path }) => this.remove(path)))
    await this.settled
  }

  private async watch(
    path: string,
    changed: (paths: string[]) => void,
  ): Promise<AsyncSubscription> {
    if (!(await isFolder(path))) throw new UserError(message('library.not-a-folder', { path }))
    const isShown = (each: string): boolean => !relative(path, each).split(sep).some(isHidden)
    try {
      const { subscribe } = await import('@parcel/watcher')
      // An error means that changes were missed.
      return await subscribe(
        path,
        (error, events) =>
          changed(error ? [path] : events.map((each) => each.path).filter(isShown)),
        { backend: BACKENDS[process.platform] },
      )
    } catch (error) {
      throw new UserError(message('library.not-watched', { path, reason: errorClause(error) }))
    }
  }

  private catchUp(
    { folder, closing, subscription, stale }: Watched,
    paths: readonly string[],
  ): void {
    for (const path of paths) stale.add(path)
    const report = (progress: Progress): void => {
      // A single file is read too soon to be worth a bar.
      if (progress.count > 1) this.indexing = progress
      if (performance.now() - this.listedAt > LISTING_MILLISECONDS) this.list()
      else this.listener.changed()
    }
    const work = async (): Promise<void> => {
      await subscription
      const tops = stale.size > MOST_SINGLE_CHANGES ? [folder.path] : [...stale]
      stale.clear()
      for (const top of tops) await folder.refresh({ signal: closing.signal, report }, top)
      this.indexing = undefined
      if (tops.length > 0) this.list()
    }
    this.settled = this.settled.then(work).catch((error: unknown) => this.listener.failed(error))
  }

  private setWatched(watched: readonly Watched[]): void {
    this.watched = watched
    this.folders = watched.map(({ folder: { path } }) => ({ path, name: basename(path) || path }))
    this.list()
  }

  private list(): void {
    this.entries = entriesOf(this.files)
    this.listedAt = performance.now()
    this.listener.changed()
  }
}
