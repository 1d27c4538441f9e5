// The window's solver: a problem posed on the board, its answers, and the moves that a student tries.
import { UserError, required } from '../errors'
import { type Color, type Move, type Point, opponent } from '../go/coordinates'
import type { NodeId } from '../record/game-tree'
import { moveOf, moverOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { solverObjection } from '../solver/limits'
import {
  type OpenProver,
  type Problem,
  type ProblemKind,
  poseProblem,
  withFirst,
} from '../solver/problem'
import { judgeFirstMoves, judgeMove } from '../solver/proof-lines'
import { withJudgedLine, withProof } from '../solver/proof-record'
import { Reader, type SolverProgress } from '../solver/reader'
import { attemptAt, formatProblem } from '../solver/saved-problem'
import { type Solution, solve } from '../solver/verdict'
import { deadline } from '../waiting'
import type { OpenGame } from './open-game'
import { type Listener, Task } from './task'

export interface SolverBudget {
  readonly threads: number
  readonly seconds: number
}

export interface PosedProblem {
  readonly game: OpenGame
  readonly node: NodeId
  readonly problem: Problem
  readonly objection: string | undefined
  readonly route: readonly Move[]
  /** By who moves first. A side is absent until its search has ended. */
  readonly solutions: Partial<Record<Color, Solution | 'unknown'>>
}

export class SolverDesk extends Task {
  posed: PosedProblem | undefined
  progress: SolverProgress | undefined
  /** Kept for its table, which makes the next question about the same problem quick. */
  private reader: Reader | undefined

  constructor(
    private readonly openProver: OpenProver,
    private readonly budget: () => SolverBudget,
    listener: Listener,
  ) {
    super(listener)
  }

  pose(game: OpenGame, kind: ProblemKind, targets: readonly Point[]): void {
    const position = Replay.to(game.tree, game.cursor).position()
    this.setProblem(game, game.cursor, poseProblem(kind, position, targets))
    this.solve()
  }

  /** Adds the points to the region, or takes them out if it has them all already. */
  adjustRegion(points: readonly Point[]): void {
    const { game, node, problem } = this.current
    const { kind, position, targets, region } = problem
    const hasAll = points.every((point) => region.includes(point))
    const adjusted = hasAll
      ? region.filter((point) => !points.includes(point))
      : [...region, ...points]
    this.setProblem(game, node, poseProblem(kind, position, targets, adjusted))
  }

  solve(): void {
    const { problem, objection } = this.current
    if (objection) return
    const { toPlay } = problem.position
    this.work(async (signal) => {
      // A score is asked for the game as it stands, and takes long enough once.
      for (const first of problem.kind === 'score' ? [toPlay] : [toPlay, opponent(toPlay)]) {
        if (signal.aborted || typeof this.posed?.solutions[first] === 'object') continue
        const reader = await this.readerFor(withFirst(problem, first))
        this.update(problem, () => ({ route: reader.prover.route }))
        const solution = (await solve(reader, deadline(this.budget().seconds, signal))) ?? 'unknown'
        this.update(problem, ({ solutions }) => ({
          solutions: { ...solutions, [first]: solution },
        }))
      }
    })
  }

  addProof(first: Color): void {
    const { game, node, problem: posed, solutions } = this.current
    const solution = solutions[first]
    if (typeof solution !== 'object') throw new UserError('There is no proof yet.')
    const problem = withFirst(posed, first)
    const { revision } = game
    this.work(async (signal) => {
      const reader = await this.readerFor(problem)
      const lines = await judgeFirstMoves(reader, solution, deadline(this.budget().seconds, signal))
      if (game.revision !== revision && !this.isAt(game, node)) return
      const [tree, host] = withProof(game.tree, node, problem, lines)
      game.edit([tree, game.cursor === node ? host : game.cursor])
      if (this.posed?.problem === posed) this.posed = undefined
    })
  }

  /** After the user has played: within a problem, judges the move and shows the answer to it. */
  answer(game: OpenGame): boolean {
    const { tree, cursor, revision } = game
    const { parent, children } = tree.node(cursor)
    const attempt = attemptAt(tree, cursor)
    const last = attempt?.moves.at(-1)
    if (!attempt || last === undefined || parent === undefined) return false
    const { problem, moves } = attempt
    if (children.length > 0) {
      if (moverOf(tree.node(cursor)) === problem.position.toPlay) game.step(1)
      return true
    }
    if (solverObjection(problem)) return false
    const played = required(moveOf(tree.node(cursor), problem.position), 'The move')
    this.work(async (stop) => {
      const reader = await this.readerFor(problem)
      const signal = deadline(this.budget().seconds, stop)
      const reading = await reader.read(moves.slice(0, -1), signal)
      const line =
        reading && (await judgeMove(reader, moves.slice(0, -1), reading.level, last, signal))
      if (stop.aborted || game.revision !== revision) return
      if (!line) throw new UserError('Unknown: the solver ran out of time on this move.')
      const shown = game.cursor
      const [judged] = withJudgedLine(game.tree, parent, played.color, {
        ...line,
        moves: line.moves.with(0, played.move),
      })
      game.edit([judged, shown])
      if (shown === cursor) game.step(1)
    })
    return true
  }

  dismiss(): void {
    this.posed = undefined
    void this.stop().then(() => this.isRunning || this.closeReader())
  }

  /** Whether the posed problem is about that node, as it now stands. */
  isAt(game: OpenGame, node: NodeId): boolean {
    const { posed } = this
    if (posed?.game !== game || posed.node !== node || !game.tree.find(node)) return false
    const position = Replay.to(game.tree, node).position()
    return formatProblem({ ...posed.problem, position }) === formatProblem(posed.problem)
  }

  private get current(): PosedProblem {
    if (!this.posed) throw new UserError('Ask the solver a question first.')
    return this.posed
  }

  private setProblem(game: OpenGame, node: NodeId, problem: Problem): void {
    void this.stop()
    this.posed = {
      game,
      node,
      problem,
      objection: solverObjection(problem),
      route: [],
      solutions: {},
    }
  }

  private update(problem: Problem, changes: (posed: PosedProblem) => Partial<PosedProblem>): void {
    if (this.posed?.problem === problem) this.posed = { ...this.posed, ...changes(this.posed) }
    this.listener.changed()
  }

  private work(run: (signal: AbortSignal) => Promise<void>): void {
    this.progress = undefined
    this.start(run)
  }

  private closeReader(): void {
    this.reader?.prover.close()
    this.reader = undefined
  }

  private async readerFor(problem: Problem): Promise<Reader> {
    if (this.reader && formatProblem(this.reader.problem) === formatProblem(problem))
      return this.reader
    this.closeReader()
    const prover = await this.openProver(problem, this.budget())
    return (this.reader = new Reader(problem, prover, (progress) => {
      this.progress = progress
      this.listener.changed()
    }))
  }
}
