// The games in one folder and those below it.
import { basename, relative, resolve, sep } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { UserError } from '#core/errors'
import { hasRecordExtension } from '#core/formats/record-names'
import type { JobContext } from '#core/jobs/job'
import type { FileCards, LibraryFile } from '#core/library/entries'
import { CARD_FORMAT, type GameCard, cardOf } from '#core/library/game-card'
import { secondsLeftAt } from '#core/progress'
import { VERSION } from '#core/version'
import { fileError } from '../files/file-errors'
import { openRecordFile } from '../files/record-files'
import { isZipWithout } from '../files/zip-archive'
import { type Found, recordsAt } from './find-records'
import type { IndexCache, Indexed } from './index-cache'

/** So much reading may be lost to a crash. */
const FILES_A_COMMIT = 500
const NO_CARDS: FileCards = { games: [], isClean: false }

let lastId = 0

export const isWithin = (folder: string, path: string): boolean =>
  path.startsWith(folder) &&
  (path === folder || path[folder.length] === sep || folder.endsWith(sep))

async function readCards(path: string): Promise<FileCards> {
  // A zip of other things is no failure.
  if (/\.zip$/i.test(path) && (await isZipWithout(path, hasRecordExtension))) return NO_CARDS
  const { games: trees, warnings, origin } = await openRecordFile(path)
  const games: GameCard[] = []
  for (const tree of trees) {
    games.push(cardOf(tree))
    await nextTurn()
  }
  const isSgf = origin.format === 'sgf' && /\.sgf$/i.test(path)
  const isClean = isSgf && !origin.isEncodingInDoubt && warnings.length === 0
  return { games, isClean }
}

export class LibraryFolder {
  readonly path: string
  /** By their paths. */
  readonly files = new Map<string, LibraryFile & { readonly stamp: string }>()

  constructor(
    path: string,
    private readonly cache: IndexCache,
  ) {
    this.path = resolve(path)
  }

  /** Catches up with a file or a folder within it, and gives the number of files that it had to read. */
  async refresh({ signal, report }: JobContext, top: string = this.path): Promise<number> {
    const [found, indexed] = await Promise.all([recordsAt(top), this.cache.under(top)])
    const present = new Set(found.map(({ path }) => path))
    const changes = new Map<string, Indexed | undefined>()
    for (const path of indexed.keys()) if (!present.has(path)) changes.set(path, undefined)
    for (const path of this.files.keys())
      if (isWithin(top, path) && !present.has(path)) this.files.delete(path)

    const unread = found.flatMap((each) => this.takeKnown(each, indexed.get(each.path)))
    const started = performance.now()
    let count = 0
    for (const { path, stamp } of unread) {
      if (signal.aborted) break
      try {
        const cards = { ...(await readCards(path)), stamp }
        this.put(path, cards)
        changes.set(path, cards)
      } catch (error) {
        this.put(path, { ...NO_CARDS, stamp }, error instanceof UserError ? error.cause : error)
      }
      const share = ++count / unread.length
      report({ count, share, secondsLeft: secondsLeftAt(share, started), subject: path })
      if (count % FILES_A_COMMIT > 0) continue
      await this.cache.update(changes)
      changes.clear()
    }
    await this.cache.update(changes)
    return count
  }

  /** Gives back a file that must be read. */
  private takeKnown(found: Found, indexed: Indexed | undefined): { path: string; stamp: string }[] {
    const { path } = found
    if ('error' in found) {
      this.put(path, { ...NO_CARDS, stamp: '' }, found.error)
      return []
    }
    // Another release may read the same bytes better.
    const stamp = `${VERSION} ${CARD_FORMAT} ${found.stamp}`
    if (this.files.get(path)?.stamp === stamp) return []
    if (indexed?.stamp !== stamp) return [{ path, stamp }]
    this.put(path, indexed)
    return []
  }

  private put(path: string, contents: Indexed, error?: unknown): void {
    const id = this.files.get(path)?.id ?? ++lastId
    const name = relative(this.path, path) || basename(path)
    const failure = error === undefined ? undefined : fileError('open', name, error).words
    this.files.set(path, { ...contents, id, path, name, failure })
  }
}
