// The solver's jobs. They share its table, which makes the next question about a problem quick.
import { type Move, type Point, isPoint } from '../go/coordinates'
import type { Problem, Prover } from '../solver/problem'
import { type JudgedLine, judgeFirstMoves, judgeMove } from '../solver/proof-lines'
import { Reader } from '../solver/reader'
import { problemText } from '../solver/saved-problem'
import { type Solution, solve } from '../solver/verdict'
import type { Job, JobContext } from './job'

export interface Findings {
  /** Absent unless there was a proof in time. */
  readonly solution: Solution | undefined
  /** The shortest way between two chains that are to connect. */
  readonly route: readonly Point[]
  readonly nodes: number
}

/** Its jobs run one at a time. */
export class ProofJobs {
  private reader: Reader | undefined
  private report: JobContext['report'] | undefined

  constructor(private readonly openProver: (problem: Problem) => Promise<Prover>) {}

  /** `onRoute` hears of the route before the search begins. */
  solve(problem: Problem, onRoute?: (route: readonly Point[]) => void): Job<Findings> {
    return this.reading(problem, async (reader, signal) => {
      const route = reader.prover.route.filter(isPoint)
      onRoute?.(route)
      return { solution: await solve(reader, signal), route, nodes: reader.nodes }
    })
  }

  /** The variations that show why the solution holds. */
  explain(problem: Problem, solution: Solution): Job<JudgedLine[]> {
    return this.reading(problem, (reader, signal) => judgeFirstMoves(reader, solution, signal))
  }

  /** Judges `move`, played after `before`. Gives nothing unless there is a proof in time. */
  judge(problem: Problem, before: readonly Move[], move: Move): Job<JudgedLine | undefined> {
    return this.reading(problem, async (reader, signal) => {
      const reading = await reader.read(before, signal)
      return reading && judgeMove(reader, before, reading.level, move, signal)
    })
  }

  /** Frees the table. A later job makes another. */
  close(): void {
    this.reader?.prover.close()
    this.reader = undefined
  }

  private reading<Result>(
    problem: Problem,
    read: (reader: Reader, signal: AbortSignal) => Promise<Result>,
  ): Job<Result> {
    return async ({ signal, report }) => {
      this.report = report
      return read(await this.readerFor(problem), signal)
    }
  }

  private async readerFor(problem: Problem): Promise<Reader> {
    if (this.reader && problemText(this.reader.problem) === problemText(problem)) return this.reader
    this.close()
    const prover = await this.openProver(problem)
    return (this.reader = new Reader(problem, prover, ({ nodes, depth }) =>
      this.report?.({ count: nodes, depth }),
    ))
  }
}
