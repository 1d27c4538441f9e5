// All that engines do in the window: it starts each kind of work, stops it, and tells what is going on.
import { EMBEDDED_ENGINE } from '../engine/descriptor'
import { checkEngineCanPlay } from '../engine/engine'
import { UserError } from '../errors'
import type { Color, Move } from '../go/coordinates'
import type { WorkCommand } from '../ipc/commands'
import type { Preferences } from '../ipc/preferences'
import type { ActivityView } from '../ipc/view'
import { JobList, type Listener } from '../jobs/job-list'
import type { Language } from '../messages/languages'
import { message } from '../messages/message'
import { playMoves } from '../record/edits'
import { moverOf } from '../record/nodes'
import { type Position, Replay } from '../record/replay'
import { currentAnalysis } from '../results/analyses'
import type { RolloutChoice } from '../rollout/choice'
import { EngineGame } from './engine-game'
import { opinionOf } from '../solver/opinion'
import { EnginePlayer } from './engine-player'
import { EngineRoles } from './engine-roles'
import { GameSolver } from './game-solver'
import type { Host } from './host'
import { LiveAnalysis } from './live-analysis'
import { LiveCount } from './live-count'
import { LiveInstinct } from './live-instinct'
import { MoveGrader } from './move-grader'
import type { OpenGame } from './open-game'
import type { OpenRecord } from './open-record'
import { opponentFor, usersSideAt } from './opponent'
import { RecordJobs } from './record-jobs'
import type { Sitting } from './sitting'
import type { SittingHost } from './sitting-host'

/** What the user has in front of them. */
export interface Focus {
  readonly record: OpenRecord
  readonly records: readonly OpenRecord[]
  readonly preferences: Preferences
  readonly language: Language
}

/** All other work would give an answer away. */
const WHILE_ASKED: readonly WorkCommand['type'][] = ['sitting', 'stop-jobs', 'stop-everything']

export class EngineWork {
  readonly live: LiveAnalysis
  /** The second engine's search, which follows the first. */
  readonly second: LiveAnalysis
  readonly glance: LiveInstinct
  readonly count: LiveCount
  /** The library's are in no one game. */
  readonly jobs: JobList<OpenGame | undefined>
  readonly forSittings: SittingHost
  readonly recordJobs: RecordJobs
  private readonly solvers = new WeakMap<OpenGame, GameSolver>()
  private readonly player: EnginePlayer
  private readonly grader: MoveGrader

  constructor(
    private readonly host: Host,
    private readonly focus: Focus,
    listener: Listener,
  ) {
    const following = { ...listener, changed: () => this.follow() }
    this.forSittings = {
      ...following,
      roles: () => this.roles,
      countedLead: () => this.count.view(this.game)?.outcome?.count.blackLead,
    }
    this.live = new LiveAnalysis(host.engines, listener)
    this.second = new LiveAnalysis(host.engines, listener)
    this.glance = new LiveInstinct(host.examiner.evaluate, listener)
    this.count = new LiveCount(host.examiner, following)
    this.grader = new MoveGrader(this.live, listener)
    this.jobs = new JobList(listener)
    this.recordJobs = new RecordJobs(this.jobs, listener)
    this.player = new EnginePlayer(following)
  }

  /** That of the game on the board. */
  get solver(): GameSolver {
    const { game, host, focus, jobs } = this
    const solver =
      this.solvers.get(game) ??
      new GameSolver(game, {
        jobs,
        openProver: (problem) => this.roles.openProver(problem),
        opinionOf: (problem, signal) =>
          opinionOf(host.examiner, this.roles.forTeaching, problem, signal),
        seconds: () => focus.preferences.solverSeconds,
        language: () => focus.language,
        isOnBoard: (each) => each === this.game,
        changed: () => this.follow(),
      })
    this.solvers.set(game, solver)
    return solver
  }

  get roles(): EngineRoles {
    return new EngineRoles(this.host, this.focus.preferences)
  }

  /** Call this whenever the board may have changed. */
  follow(): void {
    const { settings, first, second, model } = this.roles
    const { record, preferences } = this.focus
    this.count.follow(this.game, model)
    record.sitting?.follow()
    const isHidden = record.sitting?.hidesAnswers ?? false
    if (isHidden && this.live.isOn) void this.live.stop()
    this.live.follow(this.game, settings, first)
    this.second.follow(this.game, settings, second)
    this.glance.follow(this.game, model, preferences.showPolicy && !isHidden)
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

  /** Call this before another game comes on the board. Jobs go on. */
  leaveGame(): void {
    void this.player.stop()
    this.solver.rest()
  }

  /** After a move of the user's that no sitting has taken. A problem answers it. */
  takeUpMove(): void {
    const { game, roles } = this
    if (!this.focus.record.sitting?.hidesAnswers)
      this.grader.grade(game, roles.thinker(roles.first))
    this.solver.answer()
  }

  /** Puts `sitting` in the place of the one that the tab on the board has. */
  seat(sitting: Sitting | undefined): void {
    const { record } = this.focus
    void record.sitting?.stop()
    record.sitting = sitting
  }

  /** From the position on the board. Throws a UserError if the engine can't play there. */
  startGame(user: Color): void {
    this.positionForEngine()
    void this.live.stop()
    this.seat(new EngineGame(this.game, opponentFor(user, this.roles), this.forSittings))
  }

  /** Resolves once the engines have put their last results in the record, or in all of them. */
  async stop(record?: OpenRecord): Promise<void> {
    const isOnBoard = !record || record === this.focus.record
    const followers = isOnBoard
      ? [this.live, this.second, this.player, this.count, this.grader]
      : []
    const records = record ? [record] : this.focus.records
    await Promise.all([
      ...records.flatMap(({ sitting }) => sitting?.stop() ?? []),
      ...followers.map((each) => each.stop()),
      this.jobs.stop(({ game }) => !record || record.holds(game)),
    ])
    this.host.changed()
  }

  activity(): ActivityView {
    const { live, player, host } = this
    return {
      analyst: this.roles.analyst,
      comparer: this.roles.model?.name ?? EMBEDDED_ENGINE,
      isAnalysing: live.isOn,
      isAtRest: [live, this.second, this.grader].every(({ isAtRest }) => isAtRest),
      restriction: live.restriction,
      visitsPerSecond: live.isOn ? (live.results?.visitsPerSecond ?? 0) : 0,
      visitsAfresh: live.isOn ? live.results?.snapshot.visitsAfresh : undefined,
      memoryBytes: live.results?.snapshot.memoryBytes ?? 0,
      threads: this.roles.settings.threads,
      cpu: host.cpu,
      gpu: host.gpu(),
      isThinking: player.isThinking,
    }
  }

  /** Throws a UserError if the command can't be carried out. */
  run(command: WorkCommand): void {
    const { game, roles, live, recordJobs, solver, count } = this
    const { sitting } = this.focus.record
    if (sitting?.hidesAnswers && !WHILE_ASKED.includes(command.type))
      throw new UserError(message('workbench.answer-first'))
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
        if (sitting instanceof EngineGame) return this.seat(undefined)
        if (sitting) throw new UserError(message('workbench.board-is-for-practice'))
        return this.startGame(usersSideAt(Replay.to(game.tree, game.cursor)))
      case 'sitting':
        return sitting?.act(command.action)
      case 'compare':
        this.goToQuestion(command.choice)
        return recordJobs.compare(game, command.choice, roles)
      case 'discard-comparison':
        return recordJobs.discardComparison(game, command.index)
      case 'roll-out':
        this.goToQuestion(command.choice)
        return recordJobs.rollOut(game, command.choice, roles)
      case 'restart-rollout': {
        const move = recordJobs.discard(game, command.index)?.move
        if (move !== undefined)
          recordJobs.rollOut(game, { kind: 'moves', moves: [move] }, roles, true)
        return
      }
      case 'discard-rollout':
        return void recordJobs.discard(game, command.index)
      case 'review':
        this.positionForEngine()
        recordJobs.review(game, command.scope, roles)
        if (sitting instanceof EngineGame && sitting.isOver) this.seat(undefined)
        return
      case 'explain':
        return recordJobs.explain(game, command.nodes, roles)
      case 'show-analyst':
        game.chosenAnalyst = { family: command.family, whileUsing: roles.firstFamily }
        if (command.family !== roles.firstFamily) live.dismiss()
        return
      case 'pose-problem':
        return solver.pose(command.kind, command.targets)
      case 'find-problem':
        return solver.find()
      case 'adjust-region':
        return solver.adjustRegion(command.points)
      case 'solve':
        return solver.solve()
      case 'add-proof':
        return solver.addProof(command.first)
      case 'dismiss-problem':
        return solver.dismiss()
      case 'toggle-counting':
        return count.toggle()
      case 'turn-group':
        return count.turnGroup(game, command.point)
      case 'propose-dead':
        return count.isOn ? count.propose(game) : undefined
      case 'record-count':
        return count.record(game)
      case 'stop-jobs':
        return void this.jobs.stop(({ id }) => command.ids.includes(id))
      case 'stop-everything':
        return void this.stop()
    }
  }

  private get game(): OpenGame {
    return this.focus.record.game
  }

  /**
   * "The played move" is the next one, unless the user has just played or the line ends here. Then it
   * is the last that a person made, and the board goes back to where that was chosen.
   */
  private goToQuestion({ kind }: RolloutChoice): void {
    const { game } = this
    const { tree, cursor } = game
    const { sitting } = this.focus.record
    const engineColor = sitting instanceof EngineGame && sitting.opponent.color
    if (kind !== 'played' || !(game.hasJustPlayed || game.line().end === cursor)) return
    const movers = tree.pathTo(cursor).slice(-2).map(moverOf)
    const steps = movers.at(-1) === engineColor ? 2 : 1
    if (movers.at(-steps)) game.step(-steps)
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
    const play = (move: Move): void => {
      if (this.focus.record.sitting?.play(move)) return
      game.edit(playMoves(game.tree, game.cursor, [move]))
      this.solver.answer()
    }
    if (best) play(best.move)
    else this.player.move(game, roles.thinker(roles.first), play)
  }
}
