// A problem from a collection, marked by the solver. It starts reading while the student thinks.
import { UserError } from '../errors'
import { type Move, PASS, isPoint } from '../go/coordinates'
import { type Job, withinSeconds } from '../jobs/job'
import { ProofJobs } from '../jobs/proof-jobs'
import { type Message, type Words, message } from '../messages/message'
import type { Outcome } from '../practice/answer'
import { type Puzzle, puzzleIn } from '../practice/problem-set'
import type { Memory } from '../practice/schedule'
import type { GameTree } from '../record/game-tree'
import { Replay } from '../record/replay'
import { solverObjection } from '../solver/limits'
import type { JudgedLine } from '../solver/proof-lines'
import type { Solution } from '../solver/solution'
import { describeSolution, goalOf } from '../solver/verdict'
import { unlessAborted } from '../waiting'
import { colorName, moveName } from '../wording'
import type { EngineRoles } from './engine-roles'
import type { Exercise, Lesson, OpenExercise } from './exercise'

export interface ProblemSource {
  readonly name: Words
  load(): Promise<GameTree>
  record(puzzle: Puzzle, outcome: Outcome): Promise<Memory>
}

class OpenProblem implements OpenExercise {
  readonly position: OpenExercise['position']
  readonly source: OpenExercise['source']
  private readonly proofs: ProofJobs
  private reading: { readonly solution: Promise<Solution | undefined>; stop(): void } | undefined
  private isMarkable = false

  constructor(
    private readonly puzzle: Puzzle,
    private readonly origin: ProblemSource,
    private readonly roles: () => EngineRoles,
  ) {
    const { board, problem } = puzzle
    const color = colorName(problem.position.toPlay)
    this.position = board
    this.source = {
      task: message('problem.task', { color, goal: goalOf(problem) }),
      occasion: origin.name,
      moveNumber: Replay.to(...board).moveNumber + 1,
    }
    this.proofs = new ProofJobs((each) => roles().openProver(each))
    // A failure is told when the answer is wanted.
    this.solution().catch(() => undefined)
  }

  async mark(move: Move, signal: AbortSignal): Promise<Lesson> {
    const solution = await this.markableSolution(signal)
    const line = solution && (await this.judge(solution, move, signal))
    if (!line) return this.lesson('unsure', [], signal)
    if (line.mark === 'right') return this.lesson('right', [line], signal)
    const name = moveName(move, this.puzzle.problem.position)
    return {
      outcome: 'wrong',
      feedback: [message('drill.problem.after', { move: name, outcome: line.outcome })],
      lines: [[message('drill.line.punishment', { move: name }), line.moves]],
    }
  }

  reveal(signal: AbortSignal): Promise<Lesson> {
    return this.lesson('shown', [], signal)
  }

  async record(outcome: Outcome): Promise<Memory | undefined> {
    return this.isMarkable && outcome !== 'unsure'
      ? this.origin.record(this.puzzle, outcome)
      : undefined
  }

  async rest(): Promise<void> {
    const { reading } = this
    this.reading = undefined
    reading?.stop()
    await reading?.solution.catch(() => undefined)
    if (!this.reading) this.proofs.close()
  }

  private solution(): Promise<Solution | undefined> {
    const { problem } = this.puzzle
    if (solverObjection(problem)) return Promise.resolve(undefined)
    if (!this.reading) {
      const controller = new AbortController()
      const findings = this.run(this.proofs.solve(problem), controller.signal)
      this.reading = {
        solution: findings.then(({ solution }) => solution),
        stop: () => controller.abort(),
      }
    }
    return this.reading.solution
  }

  /** Where no move is needed, or none helps, there is nothing to get right. */
  private async markableSolution(signal: AbortSignal): Promise<Solution | undefined> {
    const solution = await unlessAborted(this.solution(), signal)
    signal.throwIfAborted()
    this.isMarkable = solution !== undefined && solution.moves.length > 0
    return this.isMarkable ? solution : undefined
  }

  private async judge(
    { problem }: Solution,
    move: Move,
    signal: AbortSignal,
  ): Promise<JudgedLine | undefined> {
    const inRegion = isPoint(move) && problem.region.includes(move) ? move : PASS
    const line = await this.run(this.proofs.judge(problem, [], inRegion), signal)
    signal.throwIfAborted()
    return line && { ...line, moves: line.moves.with(0, move) }
  }

  /** With a line for each right move, after those in hand. */
  private async lesson(
    outcome: Lesson['outcome'],
    inHand: readonly JudgedLine[],
    signal: AbortSignal,
  ): Promise<Lesson> {
    const { problem, ownLine } = this.puzzle
    const markable = await this.markableSolution(signal)
    const lines = inHand.map(({ moves }) => moves)
    for (const move of markable?.moves ?? [])
      if (markable && !lines.some(([first]) => first === move))
        lines.push((await this.judge(markable, move, signal))?.moves ?? [move])
    const captioned = lines.map((moves): [Message, readonly Move[]] => [
      message('drill.line.right', { move: moveName(moves[0] ?? PASS, problem.position) }),
      moves,
    ])
    if (!markable && ownLine.length > 0) captioned.push([message('drill.line.record'), ownLine])
    const solution = await this.solution()
    const answer = solution
      ? message('drill.problem.answer', { answer: describeSolution(solution) })
      : message('drill.problem.no-proof')
    return { outcome, feedback: [answer], lines: captioned }
  }

  private run<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result> {
    const { solverSeconds } = this.roles().preferences
    return withinSeconds(solverSeconds, job)({ signal, report: () => undefined })
  }
}

export const problemExercise =
  (source: ProblemSource): Exercise =>
  async (roles) => {
    const puzzle = puzzleIn(await source.load())
    if (!puzzle) throw new UserError(message('drill.problem.not-found', { name: source.name }))
    return new OpenProblem(puzzle, source, roles)
  }
