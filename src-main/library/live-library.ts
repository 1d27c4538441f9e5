// The window's library: any number of folders, each followed as it changes.
import { realpath } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Listener } from '#core/jobs/job-list'
import { type Entry, type LibraryFile, entriesOf } from '#core/library/entries'
import type { Progress } from '#core/progress'
import type { LibraryState } from '#core/workbench/library-views'
import { isFolder } from '../files/batch-files'
import { FolderWatch } from './folder-watch'
import type { IndexCache } from './index-cache'
import { LibraryFolder, isWithin } from './library-folder'

/** With more changes than this, looking through the whole folder is quicker. */
const MOST_SINGLE_CHANGES = 50
/** While files are being read, the list is made anew no more often than this. */
const LISTING_MILLISECONDS = 1000

interface Watched {
  readonly folder: LibraryFolder
  readonly closing: AbortController
  readonly watch: FolderWatch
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
    for (const { folder } of this.watched) if (isWithin(path, folder.path)) this.remove(folder.path)
    const watched: Watched = {
      folder: new LibraryFolder(path, this.cache),
      closing: new AbortController(),
      stale: new Set(),
      watch: new FolderWatch(path, (paths) => this.catchUp(watched, paths)),
    }
    this.setWatched([...this.watched, watched])
    this.indexing ??= { count: 0 }
    this.catchUp(watched, [path])
  }

  remove(path: string): void {
    const leaving = this.watched.find(({ folder }) => folder.path === path)
    if (!leaving) return
    leaving.closing.abort()
    this.indexing = undefined
    this.setWatched(this.watched.filter((each) => each !== leaving))
    this.inTurn(() => leaving.watch.stop())
  }

  close(): Promise<void> {
    for (const { path } of this.folders) this.remove(path)
    return this.settled
  }

  private catchUp({ folder, closing, watch, stale }: Watched, paths: readonly string[]): void {
    for (const path of paths) stale.add(path)
    const { signal } = closing
    const report = (progress: Progress): void => {
      // A single file is read too soon to be worth a bar.
      if (progress.count > 1) this.indexing = progress
      if (performance.now() - this.listedAt > LISTING_MILLISECONDS) this.list()
      else this.listener.changed()
    }
    this.inTurn(async () => {
      const changed = [...stale]
      stale.clear()
      if (changed.length === 0 || signal.aborted) return
      const isWhole =
        changed.length > MOST_SINGLE_CHANGES ||
        changed.includes(folder.path) ||
        (await Promise.all(changed.map(isFolder))).includes(true)
      if (isWhole) await watch.renew().catch((error: unknown) => this.listener.failed(error))
      for (const top of isWhole ? [folder.path] : changed)
        await folder.refresh({ signal, report }, top)
      this.indexing = undefined
      this.list()
    })
  }

  private inTurn(work: () => Promise<void>): void {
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
