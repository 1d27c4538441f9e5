// Works out what the window shows of the library, and keeps what the user has asked to see of it.
import { figure } from '../export/figure'
import {
  type GamePreview,
  type LibraryRow,
  type LibraryView,
  type LibraryViews,
  type PlayerView,
  ROWS_A_PAGE,
  listedAs,
} from '../ipc/library-view'
import { backlogOf } from '../library/backlog'
import type { Entry } from '../library/entries'
import { NEWEST_FIRST, matching, sorted } from '../library/listing'
import { meanLoss } from '../library/review-card'
import {
  cellsOf,
  describeCostlyMove,
  describeCount,
  describeFile,
  describeOccasion,
  describePool,
} from '../library/rows'
import { type PlayerGame, gamesOf, playersIn, statisticsOf } from '../library/statistics'
import { inClauses } from '../messages/joining'
import { message } from '../messages/message'
import { type Deck, deckOf } from '../practice/deck'
import type { Memories } from '../practice/schedule'
import { describePlayers, describeRules, gameInfo } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import { Line } from '../record/line'
import { Memos } from './memos'
import type { Workbench } from './workbench'

const NAMES_OFFERED = 300
const GAMES_PLOTTED = 300

/** What the main process knows of the library. `entries` is a new array after each change. */
export interface LibraryState extends Pick<LibraryView, 'folders' | 'indexing'> {
  readonly entries: readonly Entry[]
}

function rowOf(entry: Entry): LibraryRow {
  const { card, file } = entry
  return {
    game: listedAs(entry),
    file: describeFile(entry),
    cells: card && cellsOf(card),
    failure: file.failure,
  }
}

export function previewOfGame(entry: Entry, tree: GameTree): GamePreview {
  const info = gameInfo(tree)
  const line = Line.main(tree)
  const moves = message('library.moves', { count: line.movesIn(tree) })
  return {
    game: listedAs(entry),
    title: describePlayers(info) || describeFile(entry),
    details: inClauses(
      [info.event, info.date, describeRules(info), moves, info.result].filter(Boolean),
    ),
    image: figure(tree, line.end),
  }
}

export class LibraryViewBuilder extends Memos {
  query = NEWEST_FIRST
  /** The first row that the window wants. */
  first = 0
  /** Whose reviews the user has chosen to have summed up. */
  analyst: string | undefined
  preview: GamePreview | undefined

  constructor(
    private readonly workbench: Workbench,
    private readonly state: LibraryState,
    private readonly progress: { readonly memories: Memories },
  ) {
    super()
  }

  /** In their order on the screen. */
  get listed(): readonly Entry[] {
    const { query } = this
    const { entries } = this.state
    const all = this.memo('sorted', [entries, query.sort, query.isDescending], () =>
      sorted(entries, query),
    )
    return this.memo('listed', [all, query.search], () => matching(all, query.search))
  }

  /** Of all the player's games, whatever has been searched for. */
  get deck(): Deck {
    const { entries } = this.state
    const { memories } = this.progress
    const [player, now] = [this.player, new Date()]
    return this.memo('deck', [entries, player, memories, now.toDateString()], () =>
      deckOf(gamesOf(entries, player), memories, now),
    )
  }

  build(): LibraryViews {
    if (!this.workbench.isLibraryShown)
      return { library: undefined, gamePreview: undefined, player: undefined }
    const { listed, player, analyst, deck } = this
    return {
      library: this.listView(),
      gamePreview: this.preview,
      player: this.memo('player', [listed, player, analyst, deck], () =>
        player === '' ? undefined : this.playerView(gamesOf(listed, player)),
      ),
    }
  }

  private get names(): readonly string[] {
    const { entries } = this.state
    return this.memo('names', [entries], () =>
      playersIn(entries)
        .slice(0, NAMES_OFFERED)
        .map(({ name }) => name),
    )
  }

  private get player(): string {
    return this.workbench.preferences.libraryPlayer || (this.names[0] ?? '')
  }

  private listView(): LibraryView {
    const { listed, query } = this
    const { folders, indexing } = this.state
    const { analyst } = this.workbench.work.roles
    const first = Math.max(Math.min(this.first, listed.length - ROWS_A_PAGE), 0)
    const totals = this.memo('totals', [listed, analyst.name], () => ({
      length: listed.length,
      summary: describeCount(listed),
      problems: listed.filter(({ card }) => card?.problem !== undefined).length,
      backlog: [...backlogOf(listed, analyst).values()].flat().length,
    }))
    return this.memo('list', [totals, query, first, folders, indexing], () => {
      const rows = listed.slice(first, first + ROWS_A_PAGE).map(rowOf)
      return { ...totals, folders, indexing, query, first, rows }
    })
  }

  private playerView(games: readonly PlayerGame[]): PlayerView {
    const statistics = statisticsOf(games, this.analyst)
    const { analysts, analyst, phases, history, costliest } = statistics
    const { due, fresh, ...later } = this.deck
    const placeOf = (
      game: PlayerGame,
    ): Pick<PlayerView['history'][number], 'game' | 'occasion'> => ({
      game: listedAs(game.entry),
      occasion: describeOccasion(game),
    })
    return {
      name: this.player,
      names: this.names,
      pool: describePool(statistics),
      analysts,
      analyst,
      phases,
      history: history.slice(-GAMES_PLOTTED).map((each) => ({
        ...placeOf(each),
        day: each.entry.card.day,
        loss: meanLoss(each) ?? 0,
      })),
      costliest: costliest.map((each) => {
        const { moveNumber, points, grade } = each
        return { ...placeOf(each), text: describeCostlyMove(each), moveNumber, points, grade }
      }),
      drills: { ...later, due: due.length, fresh: fresh.length },
    }
  }
}
