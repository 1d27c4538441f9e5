// Puts yes-or-no questions to the solver until a position's value is known.
import { type Color, type Move, opponent } from '../go/coordinates'
import type { Answer, Problem, Prover } from './problem'

/** A proven value: the highest level that Black reaches. A ko is 0, between -1 and 1. */
export interface Reading {
  readonly level: number
  /** The best move for the side to play, if any does better than the worst there is. */
  readonly move: Move | undefined
}

export interface SolverProgress {
  readonly nodes: number
  readonly depth: number
}

export class Reader {
  nodes = 0
  /** The highest level that there is. The lowest is its negative. */
  readonly top: number

  constructor(
    readonly problem: Problem,
    readonly prover: Prover,
    private readonly onProgress: (progress: SolverProgress) => void = () => undefined,
  ) {
    this.top = problem.kind === 'score' ? problem.region.length : 1
  }

  moverAfter(moves: readonly Move[]): Color {
    const first = this.problem.position.toPlay
    return moves.length % 2 === 0 ? first : opponent(first)
  }

  /** Whether `color` could do no worse. */
  isHopeless(color: Color, level: number): boolean {
    return level === (color === 'B' ? -this.top : this.top)
  }

  /** The question that `color` wins by doing as well as `level`. */
  levelToWin(color: Color, level: number): number {
    return color === 'B' ? level : level + 1
  }

  async ask(moves: readonly Move[], level: number, signal: AbortSignal): Promise<Answer> {
    const answer = await this.prover.prove({ moves, level }, signal, ({ nodes, depths }) =>
      this.onProgress({ nodes: this.nodes + nodes, depth: depths.at(-1)?.depth ?? 0 }),
    )
    this.nodes += answer.nodes
    return answer
  }

  /** Gives nothing unless the value is proven. It steps out from `guess` ever faster, then halves. */
  async read(moves: readonly Move[], signal: AbortSignal, guess = 0): Promise<Reading | undefined> {
    const mover = this.moverAfter(moves)
    let [least, most] = [-this.top, this.top]
    let move: Move | undefined
    for (let stride = 1, level = guess + 1; least < most; stride *= 2) {
      level = Math.min(Math.max(level, least + 1), most)
      const answer = await this.ask(moves, level, signal)
      if (!answer.winner) return undefined
      if (answer.winner === mover) move = answer.move
      if (answer.winner === 'B') least = level
      else most = level - 1
      const leap = Math.min(stride, Math.ceil((most - least) / 2))
      level = answer.winner === 'B' ? least + leap : most + 1 - leap
    }
    return { level: least, move }
  }
}
