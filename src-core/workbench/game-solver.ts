// The solver in one game of the window: a problem posed on the board, its answers, and the moves
// that a student tries.
import { checkEngineCanPlay } from '../engine/engine'
import { UserError, required } from '../errors'
import { type Color, type Point, opponent } from '../go/coordinates'
import { type Job, type JobContext, withinSeconds } from '../jobs/job'
import type { JobList } from '../jobs/job-list'
import { type Findings, ProofJobs } from '../jobs/proof-jobs'
import type { Language } from '../messages/languages'
import { type Message, message } from '../messages/message'
import type { NodeId } from '../record/game-tree'
import { moveOf, moverOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { findProblem } from '../solver/find-problem'
import { solverObjection } from '../solver/limits'
import type { Opinion } from '../solver/opinion'
import {
  type Problem,
  type ProblemKind,
  type Prover,
  groupTargets,
  poseProblem,
  withFirst,
} from '../solver/problem'
import { withJudgedLine, withProof } from '../solver/proof-record'
import { attemptAt, problemText } from '../solver/saved-problem'
import type { Solution } from '../solver/solution'
import type { OpenGame } from './open-game'
import { placeOnBoard } from './record-jobs'

export interface PosedProblem {
  readonly node: NodeId
  readonly problem: Problem
  readonly objection: Message | undefined
  readonly route: readonly Point[]
  /** By who moves first. A side is absent until its search has ended. */
  readonly solutions: Partial<Record<Color, Solution | 'unknown'>>
  /** Where there is no proof. */
  readonly opinions: Partial<Record<Color, Opinion>>
}

/** What the solver of a game needs of its surroundings. */
export interface SolverHost {
  readonly jobs: JobList<OpenGame | undefined>
  openProver(problem: Problem): Promise<Prover>
  opinionOf(problem: Problem, signal: AbortSignal): Promise<Opinion | undefined>
  /** For each question. */
  seconds(): number
  /** Of the notes that go into the record. */
  language(): Language
  isOnBoard(game: OpenGame): boolean
  /** The board may have moved too. */
  changed(): void
}

/** A score is asked for the game as it stands, and takes long enough once. */
export function firstMovers({ kind, position: { toPlay } }: Problem): Color[] {
  return kind === 'score' ? [toPlay] : [toPlay, opponent(toPlay)]
}

export class GameSolver {
  posed: PosedProblem | undefined
  private readonly proofs: ProofJobs
  private jobsAtWork = 0

  constructor(
    private readonly game: OpenGame,
    private readonly host: SolverHost,
  ) {
    this.proofs = new ProofJobs((problem) => host.openProver(problem))
  }

  pose(kind: ProblemKind, targets: readonly Point[]): void {
    const { tree, cursor } = this.game
    const position = Replay.to(tree, cursor).position()
    const stones =
      kind === 'life' ? targets.flatMap((stone) => groupTargets(position, stone)) : targets
    this.setProblem(cursor, poseProblem(kind, position, stones))
    this.solve()
  }

  /** Poses the problem that the position seems to hold. */
  find(): void {
    const { tree, cursor } = this.game
    const position = Replay.to(tree, cursor).position()
    checkEngineCanPlay(position)
    const found = findProblem(tree, cursor)
    if (!found) throw new UserError(message('problem.none-found'))
    this.setProblem(cursor, { ...found, position })
    this.solve()
  }

  /** Adds the points to the region, or takes them out if it has them all already. */
  adjustRegion(points: readonly Point[]): void {
    const { node, problem } = this.current
    const { kind, position, targets, region } = problem
    const hasAll = points.every((point) => region.includes(point))
    const adjusted = hasAll
      ? region.filter((point) => !points.includes(point))
      : [...region, ...points]
    this.setProblem(node, poseProblem(kind, position, targets, adjusted))
  }

  solve(): void {
    const { problem, objection } = this.current
    if (objection && problem.kind !== 'life') return
    this.start(async (context) => {
      for (const first of firstMovers(problem)) {
        if (context.signal.aborted || typeof this.posed?.solutions[first] === 'object') continue
        if (objection || !(await this.prove(problem, first, context)))
          await this.askNetwork(problem, first, context.signal)
      }
    })
  }

  addProof(first: Color): void {
    const { game } = this
    const { node, problem: posed, solutions } = this.current
    const solution = solutions[first]
    if (typeof solution !== 'object') throw new UserError(message('proof.none-yet'))
    const { revision } = game
    this.start(async (context) => {
      const lines = await this.inTime(this.proofs.explain(solution), context)
      if (game.revision !== revision && !this.isAt(node)) return
      const [tree, host] = withProof(game.tree, node, solution.problem, lines, this.host.language())
      game.edit([tree, game.cursor === node ? host : game.cursor])
      if (this.posed?.problem === posed) this.posed = undefined
    })
  }

  /** After the user has played: within a problem, judges the move and shows the answer to it. */
  answer(): void {
    const { game } = this
    const { tree, cursor, revision } = game
    const { parent, children } = tree.node(cursor)
    const attempt = attemptAt(tree, cursor)
    const last = attempt?.moves.at(-1)
    if (!attempt || last === undefined || parent === undefined) return
    const { problem, moves } = attempt
    if (children.length > 0) {
      if (moverOf(tree.node(cursor)) === problem.position.toPlay) game.step(1)
      return
    }
    if (solverObjection(problem)) return
    const played = required(moveOf(tree.node(cursor), problem.position), 'The move')
    this.start(async (context) => {
      const line = await this.inTime(this.proofs.judge(problem, moves.slice(0, -1), last), context)
      if (context.signal.aborted || game.revision !== revision) return
      if (!line) throw new UserError(message('proof.out-of-time'))
      const shown = game.cursor
      const asPlayed = { ...line, moves: line.moves.with(0, played.move) }
      const [judged] = withJudgedLine(
        game.tree,
        parent,
        played.color,
        asPlayed,
        this.host.language(),
      )
      game.edit([judged, shown])
      if (shown === cursor) game.step(1)
    })
  }

  dismiss(): void {
    this.posed = undefined
    void this.stop().then(() => this.rest())
  }

  /** Frees the solver's table, which is large, unless a job needs it. */
  rest(): void {
    if (this.jobsAtWork === 0) this.proofs.close()
  }

  /** Whether the posed problem is about that node, as it now stands. */
  isAt(node: NodeId): boolean {
    const { posed, game } = this
    if (posed?.node !== node || !game.tree.find(node)) return false
    const position = Replay.to(game.tree, node).position()
    return problemText({ ...posed.problem, position }) === problemText(posed.problem)
  }

  private async prove(problem: Problem, first: Color, context: JobContext): Promise<boolean> {
    const show = (route: readonly Point[], solution: Solution | 'unknown' | undefined): void =>
      this.update(problem, ({ solutions }) => ({
        route,
        solutions: solution ? { ...solutions, [first]: solution } : solutions,
      }))
    const onNews = ({ route, solution }: Findings): void => show(route, solution)
    const job = this.proofs.solve(withFirst(problem, first), onNews)
    const { route, solution } = await this.inTime(job, context)
    show(route, solution ?? 'unknown')
    return solution !== undefined
  }

  private async askNetwork(problem: Problem, first: Color, signal: AbortSignal): Promise<void> {
    const opinion = await this.host.opinionOf(withFirst(problem, first), signal)
    if (opinion)
      this.update(problem, ({ opinions }) => ({ opinions: { ...opinions, [first]: opinion } }))
  }

  private get current(): PosedProblem {
    if (!this.posed) throw new UserError(message('problem.not-posed'))
    return this.posed
  }

  private setProblem(node: NodeId, problem: Problem): void {
    void this.stop()
    this.posed = {
      node,
      problem,
      objection: solverObjection(problem),
      route: [],
      solutions: {},
      opinions: {},
    }
  }

  private update(problem: Problem, changes: (posed: PosedProblem) => Partial<PosedProblem>): void {
    if (this.posed?.problem === problem) this.posed = { ...this.posed, ...changes(this.posed) }
    this.host.changed()
  }

  private inTime<Result>(job: Job<Result>, context: JobContext): Promise<Result> {
    return withinSeconds(this.host.seconds(), job)(context)
  }

  private start(job: Job<void>): void {
    const { game, host } = this
    const label = { kind: 'proof', game, place: placeOnBoard(game), topic: 'problem' } as const
    this.jobsAtWork++
    void host.jobs
      .start(label, (context) => job(context).finally(() => host.changed()))
      .then(() => {
        this.jobsAtWork--
        if (!host.isOnBoard(game)) this.rest()
      })
  }

  private stop(): Promise<void> {
    return this.host.jobs.stop(({ kind, game }) => kind === 'proof' && game === this.game)
  }
}
