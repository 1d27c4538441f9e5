// The state behind the window: the open records, the preferences, and the work going on in them. It
// lives in the main process, so a crash of the renderer loses nothing.
import { checkEngineTakes } from '../engine/engine'
import { UserError, required } from '../errors'
import type { Color } from '../go/coordinates'
import {
  type Draft,
  type GameCommand,
  type WorkCommand,
  type WorkbenchCommand,
  isGameCommand,
  isWorkCommand,
} from '../ipc/commands'
import { type Preferences, languageOf, restorePreferences } from '../ipc/preferences'
import type { Notice } from '../ipc/view'
import type { Language } from '../messages/languages'
import { type Message, message } from '../messages/message'
import { newGame, setComment } from '../record/edits'
import { commentOf } from '../record/nodes'
import { DrillSitting } from './drill-sitting'
import { EngineWork } from './engine-work'
import type { Exercise } from './exercise'
import { runGameCommand } from './game-commands'
import { GuessSitting, questionsOn } from './guess-sitting'
import type { Host } from './host'
import { OpenRecord, type RecordContents } from './open-record'
import { opponentFor, withPlayers } from './opponent'

const EMPTY_GAME = { size: { width: 19, height: 19 }, handicap: 0, komi: 7.5, rules: 'Chinese' }

export class Workbench {
  records: readonly OpenRecord[] = []
  notice: Notice | undefined
  recoverable: readonly string[] = []
  draft: Draft = {}
  /** It lies over the records, until one of those is chosen. */
  isLibraryShown = false
  readonly work: EngineWork
  private active: OpenRecord | undefined
  private lastId = 0

  constructor(
    readonly host: Host,
    public preferences: Preferences,
  ) {
    this.work = new EngineWork(host, this, {
      changed: () => host.changed(),
      failed: (error) => this.tell('error', host.explain(error)),
    })
    this.open({ games: [newGame(EMPTY_GAME)] })
  }

  get record(): OpenRecord {
    return required(this.active, 'An open record')
  }

  get language(): Language {
    return languageOf(this.preferences, this.host.systemLanguage)
  }

  /** Takes the place of `replaced`, or else of a lone tab that holds nothing worth keeping. */
  open(contents: RecordContents, replaced?: OpenRecord): OpenRecord {
    const record = new OpenRecord(++this.lastId, contents)
    const isBlank = (each: OpenRecord): boolean =>
      this.records.length === 1 && !each.origin && !each.isDirty && !each.sitting
    const index = this.records.findIndex((each) => each === replaced || isBlank(each))
    const leaving = this.records[index]
    if (leaving) void this.work.stop(leaving)
    this.records = index === -1 ? [...this.records, record] : this.records.with(index, record)
    this.select(record)
    return record
  }

  select(record: OpenRecord): void {
    if (this.active && record !== this.active) this.work.leaveGame()
    this.active = record
    this.isLibraryShown = false
    this.work.follow()
  }

  close(record: OpenRecord): void {
    const index = this.records.indexOf(record)
    if (index === -1) return
    void this.work.stop(record)
    this.records = this.records.toSpliced(index, 1)
    const next = record === this.active ? (this.records[index] ?? this.records.at(-1)) : this.active
    if (next) this.select(next)
    else this.open({ games: [newGame(EMPTY_GAME)] })
  }

  tell(kind: Notice['kind'], text: Message): void {
    this.notice = { id: (this.notice?.id ?? 0) + 1, kind, text }
    this.host.changed()
  }

  offerRecovery(titles: readonly string[]): void {
    this.recoverable = titles
    this.host.changed()
  }

  /** Throws a UserError if the command can't be carried out. */
  run(command: GameCommand | WorkCommand | WorkbenchCommand): void {
    const { work, record } = this
    const [move, ...more] = command.type === 'play' ? command.moves : []
    if (move !== undefined && more.length === 0 && record.sitting?.play(move)) return work.follow()
    if (isGameCommand(command)) runGameCommand(record.game, command, work.roles.firstFamily)
    else if (isWorkCommand(command)) work.run(command)
    else this.runOwn(command)
    if (command.type === 'play') work.takeUpMove()
    work.follow()
  }

  /** In the tab of the last drills, if that is still open. */
  drill(exercises: readonly Exercise[]): void {
    const replaced = this.records.find(({ sitting }) => sitting instanceof DrillSitting)
    const board = this.open(
      { games: [newGame(EMPTY_GAME)], scratchTitle: message('drill.title') },
      replaced,
    )
    this.work.seat(new DrillSitting(board, exercises, this.work.forSittings))
    this.work.follow()
  }

  private guess(side: Color | undefined): void {
    const { sitting, game } = this.record
    if (sitting instanceof GuessSitting && sitting.hidesAnswers) return sitting.changeSide(side)
    const questions = questionsOn(game.tree, game.line(), game.cursor)
    if (!questions.some(({ color }) => color === (side ?? color)))
      throw new UserError(message('workbench.nothing-to-guess'))
    const board = this.open({ games: [game.tree], scratchTitle: message('guess.title') })
    this.work.seat(new GuessSitting(board, game.tree, questions, side, this.work.forSittings))
  }

  private newGame(command: Extract<WorkbenchCommand, { type: 'new-game' }>): void {
    const { playsAs, size } = command
    const tree = newGame(command)
    if (!playsAs) return void this.open({ games: [tree] })
    checkEngineTakes(size)
    const opponent = opponentFor(playsAs, this.work.roles)
    this.open({ games: [withPlayers(tree, opponent, this.preferences.playerName, new Date())] })
    this.work.startGame(playsAs)
  }

  private comment({
    record: id,
    gameIndex,
    node,
    text,
  }: Extract<WorkbenchCommand, { type: 'comment' }>): void {
    const record = this.records.find((each) => each.id === id)
    if (!record?.games[gameIndex]?.find(node)) return
    const game = record.gameAt(gameIndex)
    if (text === commentOf(game.tree.node(node))) return
    game.edit([setComment(game.tree, node, text), game.cursor], { mergeKey: `comment ${node}` })
  }

  private runOwn(command: WorkbenchCommand): void {
    const { record, work } = this
    switch (command.type) {
      case 'new-game':
        return this.newGame(command)
      case 'show-library':
        this.isLibraryShown = command.isShown
        return
      case 'guess':
        return this.guess(command.side)
      case 'select-record':
        return this.select(this.records.find(({ id }) => id === command.id) ?? record)
      case 'select-game':
        work.leaveGame()
        if (command.index !== record.gameIndex) work.seat(undefined)
        return record.selectGame(command.index)
      case 'comment':
        return this.comment(command)
      case 'dismiss-warnings':
        record.warnings = []
        return
      case 'preview':
        this.draft = command
        return
      case 'set-preferences':
        this.preferences = restorePreferences({ ...this.preferences, ...command.changes })
        return work.switchAnalysis()
    }
  }
}
