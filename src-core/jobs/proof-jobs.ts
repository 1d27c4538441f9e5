// The solver's jobs. They share its table, which makes the next question about a problem quick.
import { type Move, type Point, isPoint } from '../go/coordinates'
import { solveWithEscapes } from '../solver/escapes'
import { openPreferringLifeWithin } from '../solver/life-within'
import type { Problem, Prover } from '../solver/problem'
import { type JudgedLine, judgeFirstMoves, judgeMove } from '../solver/proof-lines'
import { Reader } from '../solver/reader'
import { problemText } from '../solver/saved-problem'
import type { Solution } from '../solver/solution'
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

  /** `onNews` hears of the route before the search, and of the value before the other moves. */
  solve(asked: Problem, onNews?: (findings: Findings) => void): Job<Findings> {
    return this.reading(asked, async (first, signal) => {
      const route = first.prover.route.filter(isPoint)
      onNews?.({ solution: undefined, route, nodes: 0 })
      const readers = new Set([first])
      const open = async (problem: Problem): Promise<Reader> => {
        const reader = await this.readerFor(problem)
        readers.add(reader)
        return reader
      }
      const findings = (solution: Solution | undefined): Findings => ({
        solution,
        route,
        nodes: [...readers].reduce((sum, { nodes }) => sum + nodes, 0),
      })
      const tell = (value: Solution): void => onNews?.(findings(value))
      return findings(await solveWithEscapes(asked, open, signal, tell))
    })
  }

  /** The variations that show why the solution holds. */
  explain(solution: Solution): Job<JudgedLine[]> {
    return this.reading(solution.problem, (reader, signal) =>
      judgeFirstMoves(reader, solution, signal),
    )
  }

  /** Judges `move`, played after `before`. Gives nothing unless there is a proof in time. */
  judge(problem: Problem, before: readonly Move[], move: Move): Job<JudgedLine | undefined> {
    return this.reading(problem, async (reader, signal) => {
      const reading = await reader.read(before, signal)
      return reading && judgeMove(reader, before, reading, move, signal)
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
    const { reader } = this
    if (reader && problemText(reader.problem) === problemText(problem)) return reader
    this.close()
    const prover = await openPreferringLifeWithin(problem, this.openProver)
    return (this.reader = new Reader(problem, prover, ({ nodes, depth }) =>
      this.report?.({ count: nodes, depth }),
    ))
  }
}
