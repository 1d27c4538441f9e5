// The games that a library's files hold.
import type { Message } from '../messages/message'
import type { GameCard } from './game-card'

export interface FileCards {
  readonly games: readonly GameCard[]
  /** It is SGF that was read without a guess or a repair, so saving over it loses nothing. */
  readonly isClean: boolean
}

export interface LibraryFile extends FileCards {
  /** It stays the same while the file changes. */
  readonly id: number
  readonly path: string
  /** Its path within its folder. */
  readonly name: string
  /** Why it has no games. */
  readonly failure?: Message | undefined
}

export interface GameEntry {
  readonly file: LibraryFile
  readonly gameIndex: number
  readonly card: GameCard
}

/** A row of the list: a game, or a file that can't be read. */
export type Entry = GameEntry | (Omit<GameEntry, 'card'> & { readonly card: undefined })

export const isGame = (entry: Entry): entry is GameEntry => entry.card !== undefined

const COPY_ENDING = '.reviewed.sgf'

/** Where its review is saved: in the file, or in a copy if the file is not ours to rewrite. */
export function reviewedPath({ path, isClean }: Pick<LibraryFile, 'path' | 'isClean'>): string {
  return isClean || path.endsWith(COPY_ENDING) ? path : path.replace(/\.sgf$/, '') + COPY_ENDING
}

/** `files` are by their paths. A game that has a reviewed copy is listed as that alone. */
export function entriesOf(files: ReadonlyMap<string, LibraryFile>): Entry[] {
  return [...files.values()].flatMap((file): Entry[] => {
    if (file.failure) return [{ file, gameIndex: 0, card: undefined }]
    const copy = files.get(reviewedPath(file))
    const copied = copy && copy !== file ? new Set(copy.games.map(({ key }) => key)) : undefined
    return file.games.flatMap((card, gameIndex) =>
      copied?.has(card.key) ? [] : { file, gameIndex, card },
    )
  })
}
