// The state behind the window: the open records, and the engine's work on them. It lives in the
// main process, so a crash of the renderer loses nothing.
import { currentAnalysis } from '../analysis/saved-analysis'
import type { QueueStatus } from '../cluster/job-queue'
import { type Engine, type GpuStatus, checkEngineCanPlay } from '../engine/engine'
import { BUILT_IN, type SearchSettings } from '../engine/settings'
import { required } from '../errors'
import { opponent } from '../go/coordinates'
import { type GameCommand, type WorkbenchCommand, isGameCommand } from '../ipc/commands'
import type { ActivityView, Notice } from '../ipc/view'
import { newGame } from '../record/edits'
import { type Position, Replay } from '../record/replay'
import { ROLLOUT_PROPERTY, entryTexts } from '../record/stored-entries'
import type { OpenProver } from '../solver/problem'
import { EnginePlayer, type Thinker } from './engine-player'
import type { EngineRoster, EngineSource } from './engine-roster'
import { runGameCommand } from './game-commands'
import { LiveAnalysis } from './live-analysis'
import type { OpenGame } from './open-game'
import { OpenRecord, type RecordContents } from './open-record'
import { type Preferences, restorePreferences, searchSettingsOf } from './preferences'
import { ReviewDesk } from './review-desk'
import { RolloutDesk } from './rollout-desk'
import { type SolverBudget, SolverDesk } from './solver-desk'
import type { Listener } from './task'

export interface Host {
  readonly engines: EngineRoster
  readonly openProver: OpenProver
  /** The queue that the settings name, and the engine that works through it. */
  readonly queue: { readonly status: QueueStatus | undefined; readonly engine: Engine | undefined }
  readonly cores: number
  readonly cpu: string
  /** Unknown until the GPU has been looked for. */
  gpu(): GpuStatus | undefined
  /** The words for the user. It logs an error that nobody expected. */
  explain(error: unknown): string
  /** Something that the window shows may have changed. */
  changed(): void
}

const EMPTY_GAME = { size: { width: 19, height: 19 }, handicap: 0, komi: 7.5, rules: 'Chinese' }

export class Workbench {
  records: readonly OpenRecord[] = []
  notice: Notice | undefined
  recoverable: readonly string[] = []
  readonly live: LiveAnalysis
  /** The second engine's search, which follows the first. */
  readonly second: LiveAnalysis
  readonly rollouts: RolloutDesk
  readonly solver: SolverDesk
  private readonly review: ReviewDesk
  private readonly player: EnginePlayer
  private active: OpenRecord | undefined
  private lastId = 0

  constructor(
    readonly host: Host,
    public preferences: Preferences,
  ) {
    const listener: Listener = {
      changed: () => host.changed(),
      failed: (error) => this.tell('error', host.explain(error)),
    }
    this.live = new LiveAnalysis(host.engines, listener)
    this.second = new LiveAnalysis(host.engines, listener)
    this.rollouts = new RolloutDesk(listener)
    this.review = new ReviewDesk(listener)
    // These two move the board.
    const mover = { ...listener, changed: () => this.settle() }
    this.player = new EnginePlayer(mover)
    const budget = (): SolverBudget => ({
      threads: this.settings.threads,
      seconds: this.preferences.solverSeconds,
    })
    this.solver = new SolverDesk(host.openProver, budget, mover)
    this.open({ games: [newGame(EMPTY_GAME)] })
  }

  get record(): OpenRecord {
    return required(this.active, 'An open record')
  }

  /** Whose analysis the user has chosen to see. Unknown until that engine has started. */
  get chosenSource(): string | undefined {
    return this.sourceBehind(this.preferences.engine)
  }

  get secondSource(): string | undefined {
    return this.isComparing ? this.sourceBehind(this.preferences.secondEngine) : undefined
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
    if (record !== this.active) {
      void this.player.stop()
      this.solver.dismiss()
    }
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
      isOnBoard && this.second.stop(),
      isOnBoard && this.player.stop(),
      isOnBoard && this.solver.stop(),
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
      visitsAfresh: live.isOn ? live.results?.snapshot.visitsAfresh : undefined,
      memoryBytes: live.results?.snapshot.memoryBytes ?? 0,
      threads: this.settings.threads,
      cpu: this.host.cpu,
      gpu: this.host.gpu(),
      isRollingOut: rollouts.isRunning,
      rolloutProgress: rollouts.isRunning ? rollouts.progress : undefined,
      isReviewing: review.isRunning,
      reviewProgress: review.progress,
      isSolving: this.solver.isRunning,
      solverProgress: this.solver.progress,
      isThinking: player.isThinking,
      opponent: player.color,
    }
  }

  /** Throws a UserError if the command can't be carried out. */
  run(command: GameCommand | WorkbenchCommand): void {
    if (isGameCommand(command)) runGameCommand(this.game, command, this.chosenSource)
    else this.runOwn(command)
    if (command.type === 'play' && !this.solver.answer(this.game))
      this.player.answerIfDue(this.game, this.thinker(this.preferences.opponentEngine))
    this.settle()
  }

  private get game(): OpenGame {
    return this.record.game
  }

  private get settings(): SearchSettings {
    return searchSettingsOf(this.preferences, this.host.cores)
  }

  /** For rollouts and reviews. Workers have only the built-in engine. */
  private get engine(): EngineSource {
    const {
      engines,
      queue: { engine: queued },
    } = this.host
    const name = this.listed(this.preferences.engine)
    return queued && name === null ? () => Promise.resolve(queued) : engines.source(name)
  }

  private get isComparing(): boolean {
    const { comparesEngines, engine, secondEngine } = this.preferences
    return comparesEngines && this.listed(engine) !== this.listed(secondEngine)
  }

  /** An engine that has been taken off the list gives way to the built-in one. */
  private listed(name: string | null): string | null {
    return this.host.engines.profile(name)?.name ?? null
  }

  private sourceBehind(name: string | null): string | undefined {
    return this.listed(name) === null ? BUILT_IN : this.host.engines.identityOf(name)
  }

  private thinker(engine: string | null): Thinker {
    const { settings, preferences } = this
    return {
      source: this.host.engines.source(engine),
      settings,
      seconds: preferences.secondsPerMove,
    }
  }

  /** Only at the user's request, so that a second engine that has failed stays off. */
  private switchAnalysis(isOn: boolean): void {
    this.settle()
    if (isOn !== this.live.isOn) this.live.setOn(isOn)
    if ((isOn && this.isComparing) !== this.second.isOn) this.second.setOn(!this.second.isOn)
  }

  private settle(): void {
    const { game, settings, preferences } = this
    this.live.follow(game, settings, this.listed(preferences.engine))
    this.second.follow(game, settings, this.listed(preferences.secondEngine))
    if (!this.live.isOn) void this.second.stop()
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
    const saved = currentAnalysis(
      game.tree.node(game.cursor),
      this.positionForEngine(),
      this.chosenSource,
    )
    const best = (this.live.results?.snapshot ?? saved)?.candidates[0]
    if (!best) return this.player.move(game, this.thinker(this.preferences.engine))
    this.run({ type: 'play', moves: [best.move] })
  }

  private runOwn(command: WorkbenchCommand): void {
    const { game, record, live, rollouts, player, solver } = this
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
        return this.switchAnalysis(live.isOn)
      case 'toggle-analysis':
        if (!live.isOn) this.positionForEngine()
        return this.switchAnalysis(!live.isOn)
      case 'restrict':
        for (const each of [live, this.second])
          each.restrict({ mode: command.mode, points: command.points })
        return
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
        return rollouts.start(this.engine, game, command.choice, this.preferences, this.settings)
      case 'restart-rollout':
        rollouts.discardMove(game, command.move)
        return rollouts.start(this.engine, game, [command.move], this.preferences, this.settings)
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
        return this.review.review(this.engine, game, command.scope, this.settings)
      case 'stop-review':
        return void this.review.stop()
      case 'stop-rollouts':
        return void rollouts.stop()
      case 'pose-problem':
        return solver.pose(game, command.kind, command.targets)
      case 'adjust-region':
        return solver.adjustRegion(command.points)
      case 'solve':
        return solver.solve()
      case 'add-proof':
        return solver.addProof(command.first)
      case 'stop-solver':
        return void solver.stop()
      case 'dismiss-problem':
        return solver.dismiss()
      case 'stop-everything':
        return void this.stopWork()
    }
  }
}
