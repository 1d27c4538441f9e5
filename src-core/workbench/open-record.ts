import { required } from '../errors'
import type { Origin } from '../formats/origin'
import type { Games } from '../formats/read-record'
import { type Message, type Words, message } from '../messages/message'
import { describePlayers, gameInfo } from '../record/game-info'
import { OpenGame } from './open-game'

export interface RecordContents {
  readonly games: Games
  readonly warnings?: readonly Message[]
  readonly origin?: Origin | undefined
  /** For what exists nowhere else, such as recovered work. */
  readonly isUnsaved?: boolean
}

/** A tab of the window: a file's games, one of which is on the board. */
export class OpenRecord {
  origin: Origin | undefined
  warnings: readonly Message[]
  private readonly loaded: Games
  private readonly visited = new Map<number, OpenGame>()
  private saved: Games | undefined
  private index = 0

  constructor(
    readonly id: number,
    { games, warnings = [], origin, isUnsaved = false }: RecordContents,
  ) {
    this.loaded = games
    this.saved = isUnsaved ? undefined : games
    this.origin = origin
    this.warnings = warnings
  }

  get gameIndex(): number {
    return this.index
  }

  get game(): OpenGame {
    const game =
      this.visited.get(this.index) ?? new OpenGame(required(this.loaded[this.index], 'The game'))
    this.visited.set(this.index, game)
    return game
  }

  get games(): Games {
    const [first, ...rest] = this.loaded.map((tree, index) => this.visited.get(index)?.tree ?? tree)
    return [required(first, 'A game'), ...rest]
  }

  get isDirty(): boolean {
    return (
      !this.saved ||
      [...this.visited].some(([index, { tree }]) => !tree.isSameAs(this.saved?.[index]))
    )
  }

  get title(): Words {
    return (
      this.origin?.path.split(/[\\/]/).at(-1) ??
      (describePlayers(gameInfo(this.game.tree)) || message('record.new-game'))
    )
  }

  holds(game: OpenGame | undefined): boolean {
    return [...this.visited.values()].some((each) => each === game)
  }

  selectGame(index: number): void {
    if (this.loaded[index]) this.index = index
  }

  /** `games` is what was written, which the engine may have added to since. */
  markSaved(games: Games, origin: Origin): void {
    this.saved = games
    this.origin = origin
  }
}
