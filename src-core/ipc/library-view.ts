// What the window shows of the library. It gets the rows that are in sight, and never the whole list.
import * as z from 'zod'
import type { Grade } from '../compare/grades'
import type { SvgNode } from '../drawing/svg'
import type { Entry } from '../library/entries'
import type { Column, Query } from '../library/listing'
import type { PlayerStatistics } from '../library/statistics'
import type { Message, Words } from '../messages/message'
import type { Progress } from '../progress'

/** The page knows a file by its number alone. */
export const listedGameSchema = z.strictObject({ file: z.int(), gameIndex: z.int().min(0) })
export type ListedGame = Readonly<z.infer<typeof listedGameSchema>>

export const listedAs = ({ file, gameIndex }: Entry): ListedGame => ({ file: file.id, gameIndex })

export const ROWS_A_PAGE = 300

export interface LibraryRow {
  readonly game: ListedGame
  readonly file: Words
  /** Absent for a file that can't be read. */
  readonly cells: Readonly<Record<Exclude<Column, 'file'>, Words>> | undefined
  readonly failure: Message | undefined
}

export interface LibraryView {
  readonly folders: readonly { readonly name: string; readonly path: string }[]
  /** While files are being read. */
  readonly indexing: Progress | undefined
  readonly query: Query
  /** How many rows match it. */
  readonly length: number
  readonly summary: Message
  /** How many of those games "Review all" would work on. */
  readonly backlog: number
  /** How many of those listed pose a problem. */
  readonly problems: number
  /** The index of the first of `rows`. */
  readonly first: number
  readonly rows: readonly LibraryRow[]
}

export interface GamePreview {
  readonly game: ListedGame
  readonly title: Words
  readonly details: Message
  /** Its last position. */
  readonly image: SvgNode
}

export interface PlayerView extends Pick<PlayerStatistics, 'analysts' | 'analyst' | 'phases'> {
  readonly name: string
  /** The commonest names. */
  readonly names: readonly string[]
  readonly pool: Message
  readonly history: readonly {
    readonly game: ListedGame
    readonly occasion: Message
    readonly day: string
    readonly loss: number
  }[]
  readonly costliest: readonly {
    readonly game: ListedGame
    readonly occasion: Message
    readonly text: Message
    readonly moveNumber: number
    readonly points: number
    readonly grade: Grade | undefined
  }[]
  readonly drills: Readonly<Record<'due' | 'fresh' | 'resting' | 'unchecked', number>> & {
    readonly nextDue: string | undefined
  }
}

/** All are absent unless the library is on show. */
export interface LibraryViews {
  readonly library: LibraryView | undefined
  readonly gamePreview: GamePreview | undefined
  readonly player: PlayerView | undefined
}
