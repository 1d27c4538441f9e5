import { required } from '../errors'
import type { Origin } from '../formats/origin'
import type { Games } from '../formats/read-record'
import { type Message, type Words, message } from '../messages/message'
import type { Edited } from '../record/edits'
import { describePlayers, gameInfo } from '../record/game-info'
import { ROOT } from '../record/game-tree'
import { nearestLine, nodePathOf, parseNodePath } from '../record/node-path'
import { mergeRecords } from '../results/merge-records'
import { pairGames } from '../results/twins'
import { OpenGame } from './open-game'
import type { Sitting } from './sitting'

export interface RecordContents {
  readonly games: Games
  readonly warnings?: readonly Message[]
  readonly origin?: Origin | undefined
  /** For what exists nowhere else, such as recovered work. */
  readonly isUnsaved?: boolean
  /** Makes it a board for practice, which holds nothing to save. */
  readonly scratchTitle?: Words
}

/** Where the user is in a record, in terms that hold when it is read again. */
export interface Place {
  readonly gameIndex: number
  /** The node path of the line that is being followed. */
  readonly path: string
  /** How many nodes down it the board is. */
  readonly depth: number
}

/** A tab of the window: a file's games, one of which is on the board. */
export class OpenRecord {
  origin: Origin | undefined
  warnings: readonly Message[]
  sitting: Sitting | undefined
  private readonly scratchTitle: Words | undefined
  private loaded: Games
  private readonly visited = new Map<number, OpenGame>()
  private saved: Games | undefined
  private index = 0

  constructor(
    readonly id: number,
    { games, warnings = [], origin, isUnsaved = false, scratchTitle }: RecordContents,
  ) {
    this.scratchTitle = scratchTitle
    this.loaded = games
    this.saved = isUnsaved ? undefined : games
    this.origin = origin
    this.warnings = warnings
  }

  get gameCount(): number {
    return this.loaded.length
  }

  get gameIndex(): number {
    return this.index
  }

  get game(): OpenGame {
    return this.gameAt(this.index)
  }

  get place(): Place {
    const { tree, cursor } = this.game
    const path = nodePathOf(tree, this.game.line().end)
    return { gameIndex: this.index, path, depth: tree.pathTo(cursor).length - 1 }
  }

  get games(): Games {
    const [first, ...rest] = this.loaded.map((tree, index) => this.visited.get(index)?.tree ?? tree)
    return [required(first, 'A game'), ...rest]
  }

  get isDirty(): boolean {
    if (this.scratchTitle && !this.origin) return false
    return (
      this.saved?.length !== this.loaded.length ||
      [...this.visited].some(([index, { tree }]) => !tree.isSameAs(this.saved?.[index]))
    )
  }

  get title(): Words {
    return (
      this.origin?.path.split(/[\\/]/).at(-1) ??
      this.scratchTitle ??
      (describePlayers(gameInfo(this.game.tree)) || message('record.new-game'))
    )
  }

  holds(game: OpenGame | undefined): boolean {
    return [...this.visited.values()].some((each) => each === game)
  }

  gameAt(index: number): OpenGame {
    const game = this.visited.get(index) ?? new OpenGame(required(this.loaded[index], 'The game'))
    this.visited.set(index, game)
    return game
  }

  /** Or as near as it can, if the record has changed. */
  returnTo({ gameIndex, path, depth }: Place): void {
    this.selectGame(gameIndex)
    const { game } = this
    const line = nearestLine(game.tree, parseNodePath(path) ?? [])
    game.goTo(line.end)
    game.goTo(line.ids[depth] ?? line.end)
  }

  /** Puts another game in the place of all that it holds. It has no file from then on. */
  show([tree, cursor]: Edited): void {
    this.loaded = [tree]
    this.visited.clear()
    this.disown()
    this.game.goTo(cursor)
  }

  selectGame(index: number): void {
    if (this.loaded[index]) this.index = index
  }

  canTakeIn(theirs: Games): boolean {
    return pairGames(this.games, theirs, this.saved).some(Boolean)
  }

  /** Adds what another program has put in the file, as an edit that can be undone. */
  takeIn(theirs: Games): void {
    const ours = this.games
    const merged =
      mergeRecords(ours, theirs, this.saved && { base: this.saved, takesDeletions: false }) ?? ours
    this.loaded = [...this.loaded, ...merged.slice(ours.length)]
    for (const [index, own] of ours.entries()) {
      const tree = merged[index] ?? own
      if (tree === own) continue
      const game = this.gameAt(index)
      game.edit([tree, own.pathTo(game.cursor).findLast(({ id }) => tree.find(id))?.id ?? ROOT])
    }
  }

  /** For a record whose file has become another's: it is now unsaved work without a file. */
  disown(): void {
    this.origin = this.saved = undefined
  }

  /** `games` is what was written, which the engine may have added to since. */
  markSaved(games: Games, origin: Origin): void {
    this.saved = games
    this.origin = origin
  }
}
