// The state behind the window: the open records, and the engine's work on them. It lives in the
// main process, so a crash of the renderer loses nothing.
import { currentAnalysis } from '../analysis/saved-analysis'
import { type Engine, type GpuStatus, checkEngineCanPlay } from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import { required } from '../errors'
import { opponent } from '../go/coordinates'
import { type GameCommand, type WorkbenchCommand, isGameCommand } from '../ipc/commands'
import type { ActivityView, Notice } from '../ipc/view'
import { newGame } from '../record/edits'
import { type Position, Replay } from '../record/replay'
import { ROLLOUT_PROPERTY, entryTexts } from '../record/stored-entries'
import { EnginePlayer } from './engine-player'
import { runGameCommand } from './game-commands'
import { LiveAnalysis } from './live-analysis'
import type { OpenGame } from './open-game'
import { OpenRecord, type RecordContents } from './open-record'
import { type Preferences, restorePreferences, searchSettingsOf } from './preferences'
import { ReviewDesk } from './review-desk'
import { RolloutDesk } from './rollout-desk'
import type { Listener } from './task'

export interface Host {
  readonly engine: Engine
  readonly cores: number
  readonly cpu: string
  /** Unknown until the GPU has been looked for. */
  gpu(): GpuStatus | undefined
  /** Something that the window shows may have changed. */
  changed(): void
}

const EMPTY_GAME = { size: { width: 19, height: 19 }, handicap: 0, komi: 7.5, rules: 'Chinese' }

export class Workbench {
  records: readonly OpenRecord[] = []
  notice: Notice | undefined
  recoverable: readonly string[] = []
  readonly live: LiveAnalysis
  readonly rollouts: RolloutDesk
  private readonly review: ReviewDesk
  private readonly player: EnginePlayer
  private active: OpenRecord | undefined
  private lastId = 0

  constructor(
    private readonly host: Host,
    public preferences: Preferences,
  ) {
    const listener: Listener = {
      changed: () => host.changed(),
      failed: (message) => this.tell('error', message),
    }
    this.live = new LiveAnalysis(host.engine, listener)
    this.rollouts = new RolloutDesk(host.engine, listener)
    this.review = new ReviewDesk(host.engine, listener)
    this.player = new EnginePlayer(host.engine, { ...listener, changed: () => this.settle() })
    this.open({ games: [newGame(EMPTY_GAME)] })
  }

  get record(): OpenRecord {
    return required(this.active, 'An open record')
  }

  /** Takes the place of `replaced`, or else of a lone tab that holds nothing worth keeping. */
  open(contents: RecordContents, replaced?: OpenRecord): OpenRecord {
    const record = new OpenRecord(++this.lastId, contents)
    const isBlank = (each: OpenRecord): boolean =>
      this.records.length === 1 && !each.source && !each.isDirty
    const index = this.records.findIndex((each) => each === replaced || isBlank(each))
    this.records = index === -1 ? [...this.records, record] : this.records.with(index, record)
    this.select(record)
    return record
  }

  select(record: OpenRecord): void {
    if (record !== this.active) void this.player.stop()
    this.active = record
    this.settle()
  }

  close(record: OpenRecord): void {
    const index = this.records.indexOf(record)
    if (index === -1) return
    this.records = this.records.toSpliced(index, 1)
    const next = record === this.active ? (this.records[index] ?? this.records.at(-1)) : this.active
    if (next) this.select(next)
    else this.open({ games: [newGame(EMPTY_GAME)] })
  }

  /** Resolves once the engine has put its last results in the record, or in all of them. */
  async stopWork(record?: OpenRecord): Promise<void> {
    const isOnBoard = !record || record === this.active
    const isRolledOut = !record || record.holds(this.rollouts.game)
    const isReviewed = !record || record.holds(this.review.game)
    await Promise.all([
      isReviewed && this.review.stop(),
      isOnBoard && this.live.stop(),
      isOnBoard && this.player.stop(),
      isRolledOut && this.rollouts.stop(),
    ])
    this.host.changed()
  }

  tell(kind: Notice['kind'], text: string): void {
    this.notice = { id: (this.notice?.id ?? 0) + 1, kind, text }
    this.host.changed()
  }

  offerRecovery(titles: readonly string[]): void {
    this.recoverable = titles
    this.host.changed()
  }

  activity(): ActivityView {
    const { live, rollouts, review, player } = this
    return {
      isAnalysing: live.isOn,
      restriction: live.restriction,
      playoutsPerSecond: live.isOn ? (live.results?.playoutsPerSecond ?? 0) : 0,
      memoryBytes: live.results?.snapshot.memoryBytes ?? 0,
      threads: this.settings.threads,
      cpu: this.host.cpu,
      gpu: this.host.gpu(),
      isRollingOut: rollouts.isRunning,
      rolloutProgress: rollouts.isRunning ? rollouts.progress : undefined,
      isReviewing: review.isRunning,
      reviewProgress: review.progress,
      isThinking: player.isThinking,
      opponent: player.color,
    }
  }

  /** Throws a UserError if the command can't be carried out. */
  run(command: GameCommand | WorkbenchCommand): void {
    if (isGameCommand(command)) runGameCommand(this.game, command)
    else this.runOwn(command)
    if (command.type === 'play') {
      this.player.answerIfDue(this.game, this.settings, this.preferences.secondsPerMove)
    }
    this.settle()
  }

  private get game(): OpenGame {
    return this.record.game
  }

  private get settings(): SearchSettings {
    return searchSettingsOf(this.preferences, this.host.cores)
  }

  private settle(): void {
    this.live.follow(this.game, this.settings)
    this.host.changed()
  }

  private positionForEngine(): Position {
    const position = Replay.to(this.game.tree, this.game.cursor).position()
    checkEngineCanPlay(position)
    return position
  }

  /** Plays the best move on show, or thinks of one if there is none. */
  private playEngineMove(): void {
    const { game } = this
    const saved = currentAnalysis(game.tree.node(game.cursor), this.positionForEngine())
    const best = (this.live.results?.snapshot ?? saved)?.candidates[0]
    if (!best) return this.player.move(game, this.settings, this.preferences.secondsPerMove)
    this.run({ type: 'play', moves: [best.move] })
  }

  private runOwn(command: WorkbenchCommand): void {
    const { game, record, live, rollouts, player } = this
    switch (command.type) {
      case 'new-game':
        return void this.open({ games: [newGame(command)] })
      case 'select-record':
        return this.select(this.records.find(({ id }) => id === command.id) ?? record)
      case 'select-game':
        void player.stop()
        return record.selectGame(command.index)
      case 'dismiss-warnings':
        record.warnings = []
        return
      case 'set-preferences':
        this.preferences = restorePreferences({ ...this.preferences, ...command.changes })
        return
      case 'toggle-analysis':
        if (!live.isOn) this.positionForEngine()
        return live.setOn(!live.isOn)
      case 'restrict':
        return live.restrict({ mode: command.mode, points: command.points })
      case 'open-branch':
        return live.openBranch(command.path)
      case 'step-search':
        return live.stepOnce()
      case 'engine-move':
        return this.playEngineMove()
      case 'toggle-opponent':
        if (player.color) return void player.stop()
        player.color = opponent(this.positionForEngine().toPlay)
        return
      case 'roll-out':
        return rollouts.start(game, command.choice, this.preferences, this.settings)
      case 'restart-rollout':
        rollouts.discardMove(game, command.move)
        return rollouts.start(game, [command.move], this.preferences, this.settings)
      case 'discard-rollout':
        return rollouts.discardEntry(
          game,
          required(
            entryTexts(game.tree.node(game.cursor), ROLLOUT_PROPERTY)[command.index],
            'The rollout',
          ),
        )
      case 'review':
        this.positionForEngine()
        return this.review.review(game, command.scope, this.settings)
      case 'stop-review':
        return void this.review.stop()
      case 'stop-rollouts':
        return void rollouts.stop()
      case 'stop-everything':
        return void this.stopWork()
    }
  }
}
