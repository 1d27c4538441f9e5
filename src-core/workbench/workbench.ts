// The state behind the window: the open records, the preferences, and the work going on in them. It
// lives in the main process, so a crash of the renderer loses nothing.
import { required } from '../errors'
import {
  type Draft,
  type GameCommand,
  type WorkCommand,
  type WorkbenchCommand,
  isGameCommand,
  isWorkCommand,
} from '../ipc/commands'
import { type Preferences, restorePreferences } from '../ipc/preferences'
import type { Notice } from '../ipc/view'
import type { Message } from '../messages/message'
import { newGame, setComment } from '../record/edits'
import { commentOf } from '../record/nodes'
import { EngineWork } from './engine-work'
import { runGameCommand } from './game-commands'
import type { Host } from './host'
import { OpenRecord, type RecordContents } from './open-record'

const EMPTY_GAME = { size: { width: 19, height: 19 }, handicap: 0, komi: 7.5, rules: 'Chinese' }

export class Workbench {
  records: readonly OpenRecord[] = []
  notice: Notice | undefined
  recoverable: readonly string[] = []
  draft: Draft = {}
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

  /** Takes the place of `replaced`, or else of a lone tab that holds nothing worth keeping. */
  open(contents: RecordContents, replaced?: OpenRecord): OpenRecord {
    const record = new OpenRecord(++this.lastId, contents)
    const isBlank = (each: OpenRecord): boolean =>
      this.records.length === 1 && !each.origin && !each.isDirty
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
    if (isGameCommand(command)) runGameCommand(record.game, command, work.roles.firstFamily)
    else if (isWorkCommand(command)) work.run(command)
    else this.runOwn(command)
    if (command.type === 'play') {
      work.gradeMove()
      work.answerMove()
    }
    work.follow()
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
        return void this.open({ games: [newGame(command)] })
      case 'select-record':
        return this.select(this.records.find(({ id }) => id === command.id) ?? record)
      case 'select-game':
        work.leaveGame()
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
