// What has been read of each file, so that it need not be read again. The records hold all of it,
// so an index that is damaged, locked for good or can't be written is simply dropped.
import { mkdir, rm } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import type { Database } from 'node-sqlite3-wasm'
import type { FileCards } from '#core/library/entries'
import { CACHE_FOLDER } from '../paths'

export const INDEX_PATH = join(CACHE_FOLDER, 'library.sqlite')

const SET_UP = `
  PRAGMA busy_timeout = 1000;
  CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, cards TEXT NOT NULL)`

export interface Indexed extends FileCards {
  /** It changes whenever the cards might. */
  readonly stamp: string
}

export class IndexCache {
  constructor(private readonly path: string = INDEX_PATH) {}

  /** By their paths: the file itself, or all that are in the folder. */
  async under(top: string): Promise<Map<string, Indexed>> {
    const start = join(top, sep)
    const end = start.slice(0, -1) + String.fromCharCode(sep.charCodeAt(0) + 1)
    const found = await this.using((database) =>
      database
        .all('SELECT * FROM files WHERE path = ? OR (path >= ? AND path < ?)', [top, start, end])
        .map((row) => {
          const { path, stamp, cards } = row as Record<'path' | 'stamp' | 'cards', string>
          return [path, { ...(JSON.parse(cards) as FileCards), stamp }] as const
        }),
    )
    return new Map(found)
  }

  /** A path without cards is forgotten. */
  async update(changes: ReadonlyMap<string, Indexed | undefined>): Promise<void> {
    if (changes.size === 0) return
    await this.using((database) => {
      database.exec('BEGIN IMMEDIATE')
      for (const [path, indexed] of changes) {
        const cards = indexed && JSON.stringify({ games: indexed.games, isClean: indexed.isClean })
        if (cards) database.run('REPLACE INTO files VALUES (?, ?, ?)', [path, indexed.stamp, cards])
        else database.run('DELETE FROM files WHERE path = ?', [path])
      }
      database.exec('COMMIT')
    })
  }

  /** It is open only for a moment, so that it may be deleted at any time. */
  private async using<T>(work: (database: Database) => T): Promise<T | undefined> {
    // Loaded only now, since it would slow the start of every command.
    const { default: sqlite } = await import('node-sqlite3-wasm')
    try {
      await mkdir(dirname(this.path), { recursive: true })
      const database = new sqlite.Database(this.path)
      try {
        database.exec(SET_UP)
        return work(database)
      } finally {
        database.close()
      }
    } catch {
      await this.drop()
      return undefined
    }
  }

  private async drop(): Promise<void> {
    for (const ending of ['', '-journal', '.lock'])
      await rm(this.path + ending, { recursive: true, force: true }).catch(() => undefined)
  }
}
