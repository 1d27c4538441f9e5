// The addon's solver, in slices.
import { UserError } from '#core/errors'
import { Board } from '#core/go/board'
import { chainAt } from '#core/go/chains'
import { message } from '#core/messages/message'
import { exitsOf } from '#core/solver/limits'
import {
  type Answer,
  type Problem,
  type Prover,
  type ProverOptions,
  ownerOf,
} from '#core/solver/problem'
import type { NativeEngine } from './addon'
import { hasCode } from './failures'

const SLICE_MILLISECONDS = 120
/** Clearing a large table would take longer than solving a small problem. */
const TABLE_MEGABYTES = { small: 8, large: 256 }
const MOST_POINTS_OF_SMALL = 11

export type RunSlice = <T>(signal: AbortSignal, work: () => Promise<T>) => Promise<T>

/** The addon has no use for a question that is answered before any move. */
function alreadyLinked(problem: Problem): Prover | undefined {
  const [first, second] = problem.targets
  if (first === undefined || second === undefined) return undefined
  if (!chainAt(Board.withStones(problem.position), first).includes(second)) return undefined
  const answer: Answer = { winner: ownerOf(problem), nodes: 0, depths: [] }
  return { route: [], prove: () => Promise.resolve(answer), close: () => undefined }
}

/** A move that is legal on the whole board may not be within the problem. */
function explainRefusal(error: unknown): never {
  if (!hasCode(error, 'ILLEGAL_MOVE')) throw error
  throw new UserError(message('proof.captures-safe-stones'))
}

export async function openNativeProver(
  native: NativeEngine,
  id: number,
  runSlice: RunSlice,
  problem: Problem,
  { threads, cooperation = 'root' }: ProverOptions,
): Promise<Prover> {
  const { position, region } = problem
  const stones = new Set([...position.black, ...position.white])
  const isSmall = region.filter((point) => !stones.has(point)).length <= MOST_POINTS_OF_SMALL
  const tableMegabytes = TABLE_MEGABYTES[isSmall ? 'small' : 'large']
  return (
    alreadyLinked(problem) ?? {
      route: await native.openSolver(id, {
        ...problem,
        deadEnds: exitsOf(problem).deadEnds,
        tableMegabytes,
      }),
      async prove({ moves, level }, signal, onProgress) {
        const koMaster = level > 0 ? 'W' : 'B'
        await native
          .askSolver(id, { moves, threshold: level, koMaster, cooperation })
          .catch(explainRefusal)
        for (;;) {
          const allowance = { threads, milliseconds: SLICE_MILLISECONDS }
          const answer = await runSlice(signal, () => native.continueSolver(id, allowance))
          if (answer.winner ?? (answer.isExhausted || signal.aborted)) return answer
          onProgress?.(answer)
        }
      },
      close: () => void native.release(id),
    }
  )
}
