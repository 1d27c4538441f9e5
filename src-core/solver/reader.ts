// Puts yes-or-no questions to the solver until a position's value is known.
import { type Color, type Move, type Point, opponent } from '../go/coordinates'
import { levelsOf, outrightWinner } from './levels'
import { escapesOf } from './limits'
import { type Answer, type Problem, type Prover, ownerOf } from './problem'

/** A proven value: the highest level that Black reaches. */
export interface Reading {
  readonly level: number
  /** The best move for the side to play, if any does better than the worst there is. */
  readonly move: Move | undefined
  /** Where a group may have to reach out of the region, to do that well. */
  readonly escapes: readonly Point[]
}

/** An escape that the position's value does without has not been read out. */
export const restsOnNewEscape = ({ escapes }: Reading, { usesEscape }: Answer): boolean =>
  usesEscape === true && escapes.length === 0

export interface SolverProgress {
  readonly nodes: number
  readonly depth: number
}

export class Reader {
  nodes = 0

  constructor(
    readonly problem: Problem,
    readonly prover: Prover,
    private readonly onProgress: (progress: SolverProgress) => void = () => undefined,
  ) {}

  moverAfter(moves: readonly Move[]): Color {
    const first = this.problem.position.toPlay
    return moves.length % 2 === 0 ? first : opponent(first)
  }

  /** Whether `color` could do no worse. */
  isHopeless(color: Color, level: number): boolean {
    return outrightWinner(this.problem, level) === opponent(color)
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

  /**
   * Gives nothing unless the value is proven. For a score it steps out from 0 ever faster, then
   * halves. For life it goes from no threats to the most, since few problems are kos.
   */
  async read(moves: readonly Move[], signal: AbortSignal): Promise<Reading | undefined> {
    const mover = this.moverAfter(moves)
    const isLife = this.problem.kind === 'life'
    let [least, most] = levelsOf(this.problem)
    let move: Move | undefined
    let escapes: Point[] = []
    for (let stride = 1, level = isLife ? 0 : 1; least < most; stride *= 2) {
      level = Math.min(Math.max(level, least + 1), most)
      const answer = await this.ask(moves, level, signal)
      if (!answer.winner) return undefined
      if (answer.winner === mover) move = answer.move
      if (answer.winner === ownerOf(this.problem)) escapes = this.escapesIn(answer)
      if (answer.winner === 'B') least = level
      else most = level - 1
      const leap = isLife ? Infinity : Math.min(stride, Math.ceil((most - least) / 2))
      level = answer.winner === 'B' ? least + leap : most + 1 - leap
    }
    return { level: least, move, escapes }
  }

  escapesIn({ usesEscape, zone = [] }: Answer): Point[] {
    return usesEscape ? escapesOf(this.problem).filter((point) => zone.includes(point)) : []
  }
}
