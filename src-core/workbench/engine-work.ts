// All that engines do in the window: it starts each kind of work, stops it, and tells what is going on.
import { currentAnalysis } from '../analysis/saved-analysis'
import { checkEngineCanPlay } from '../engine/engine'
import { required } from '../errors'
import { opponent } from '../go/coordinates'
import type { WorkCommand } from '../ipc/commands'
import type { Preferences } from '../ipc/preferences'
import type { ActivityView } from '../ipc/view'
import { playMoves } from '../record/edits'
import { type Position, Replay } from '../record/replay'
import { ROLLOUT_PROPERTY, entryTexts } from '../record/stored-entries'
import { EnginePlayer } from './engine-player'
import { EngineRoles } from './engine-roles'
import type { Host } from './host'
import { LiveAnalysis } from './live-analysis'
import type { OpenGame } from './open-game'
import type { OpenRecord } from './open-record'
import { ReviewDesk } from './review-desk'
import { RolloutDesk } from './rollout-desk'
import { type SolverBudget, SolverDesk } from './solver-desk'
import type { Listener } from './task'

/** What the user has in front of them. */
export interface Focus {
  readonly record: OpenRecord
  readonly preferences: Preferences
}

export class EngineWork {
  readonly live: LiveAnalysis
  /** The second engine's search, which follows the first. */
  readonly second: LiveAnalysis
  readonly rollouts: RolloutDesk
  readonly solver: SolverDesk
  private readonly review: ReviewDesk
  private readonly player: EnginePlayer

  constructor(
    private readonly host: Host,
    private readonly focus: Focus,
    listener: Listener,
  ) {
    this.live = new LiveAnalysis(host.engines, listener)
    this.second = new LiveAnalysis(host.engines, listener)
    this.rollouts = new RolloutDesk(listener)
    this.review = new ReviewDesk(listener)
    // These two move the board.
    const mover = { ...listener, changed: () => this.follow() }
    const budget = (): SolverBudget => ({
      threads: this.roles.settings.threads,
      seconds: focus.preferences.solverSeconds,
    })
    this.player = new EnginePlayer(mover)
    this.solver = new SolverDesk(host.openProver, budget, mover)
  }

  get roles(): EngineRoles {
    return new EngineRoles(this.host, this.focus.preferences)
  }

  /** Call this whenever the board may have changed. */
  follow(): void {
    const { settings, first, second } = this.roles
    this.live.follow(this.game, settings, first)
    this.second.follow(this.game, settings, second)
    if (!this.live.isOn) void this.second.stop()
    this.host.changed()
  }

  /** Only at the user's request, so that a second engine that has failed stays off. */
  switchAnalysis(isOn: boolean = this.live.isOn): void {
    const { live, second } = this
    this.follow()
    if (isOn !== live.isOn) live.setOn(isOn)
    if ((isOn && this.roles.isComparing) !== second.isOn) second.setOn(!second.isOn)
  }

  /** Ends what makes no sense once another game is on the board. */
  leaveGame(): void {
    void this.player.stop()
    this.solver.dismiss()
  }

  /** A problem answers the user's move, and otherwise an opponent may. */
  answerMove(): void {
    const { game, roles } = this
    if (!this.solver.answer(game)) this.player.answerIfDue(game, roles.thinker(roles.opponent))
  }

  /** Resolves once the engines have put their last results in the record, or in all of them. */
  async stop(record?: OpenRecord): Promise<void> {
    const isOnBoard = !record || record === this.focus.record
    const onBoard = isOnBoard ? [this.live, this.second, this.player, this.solver] : []
    const behind = [this.rollouts, this.review].filter(({ game }) => !record || record.holds(game))
    await Promise.all([...onBoard, ...behind].map((each) => each.stop()))
    this.host.changed()
  }

  activity(): ActivityView {
    const { live, rollouts, review, player, solver, host } = this
    return {
      analyst: this.roles.analyst,
      isAnalysing: live.isOn,
      restriction: live.restriction,
      visitsPerSecond: live.isOn ? (live.results?.visitsPerSecond ?? 0) : 0,
      visitsAfresh: live.isOn ? live.results?.snapshot.visitsAfresh : undefined,
      memoryBytes: live.results?.snapshot.memoryBytes ?? 0,
      threads: this.roles.settings.threads,
      cpu: host.cpu,
      gpu: host.gpu(),
      isRollingOut: rollouts.isRunning,
      rolloutProgress: rollouts.isRunning ? rollouts.progress : undefined,
      isReviewing: review.isRunning,
      reviewProgress: review.progress,
      isSolving: solver.isRunning,
      solverProgress: solver.progress,
      isThinking: player.isThinking,
      opponent: player.color,
    }
  }

  /** Throws a UserError if the command can't be carried out. */
  run(command: WorkCommand): void {
    const { game, roles, live, rollouts, player, solver } = this
    const { preferences } = this.focus
    switch (command.type) {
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
        return rollouts.start(game, command.choice, preferences, roles)
      case 'restart-rollout':
        rollouts.discardMove(game, command.move)
        return rollouts.start(game, [command.move], preferences, roles)
      case 'discard-rollout': {
        const entries = entryTexts(game.tree.node(game.cursor), ROLLOUT_PROPERTY)
        return rollouts.discardEntry(game, required(entries[command.index], 'The rollout'))
      }
      case 'stop-rollouts':
        return void rollouts.stop()
      case 'review':
        this.positionForEngine()
        return this.review.review(game, command.scope, roles)
      case 'stop-review':
        return void this.review.stop()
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
        return void this.stop()
    }
  }

  private get game(): OpenGame {
    return this.focus.record.game
  }

  private positionForEngine(): Position {
    const position = Replay.to(this.game.tree, this.game.cursor).position()
    checkEngineCanPlay(position)
    return position
  }

  /** Plays the best move on show, or thinks of one if there is none. */
  private playEngineMove(): void {
    const { game, roles } = this
    const saved = currentAnalysis(
      game.tree.node(game.cursor),
      this.positionForEngine(),
      roles.firstFamily,
    )
    const best = (this.live.results?.snapshot ?? saved)?.candidates[0]
    if (!best) return this.player.move(game, roles.thinker(roles.first))
    game.edit(playMoves(game.tree, game.cursor, [best.move]))
    this.answerMove()
  }
}
