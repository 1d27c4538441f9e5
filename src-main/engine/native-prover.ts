// The addon's solver, in slices.
import { readFile } from 'node:fs/promises'
import { UserError } from '#core/errors'
import { Board } from '#core/go/board'
import { chainAt } from '#core/go/chains'
import { message } from '#core/messages/message'
import { exitsOf, stakesOf } from '#core/solver/frame'
import {
  type Answer,
  type Problem,
  type Prover,
  type ProverOptions,
  ownerOf,
  targetStones,
} from '#core/solver/problem'
import { threatsEndWithGame } from '#core/solver/verdict'
import { GUIDE_PATH } from '../paths'
import type { NativeEngine, NativeProblem } from './addon'
import { hasCode } from './failures'

const SLICE_MILLISECONDS = 120
/** Clearing a large table would take longer than solving a small problem. */
const TABLE_MEGABYTES = { small: 8, large: 256 }
const MOST_POINTS_OF_SMALL = 11

export type RunSlice = <T>(signal: AbortSignal, work: () => Promise<T>) => Promise<T>

/** The addon has no use for a question that is answered before any move. */
function alreadyLinked(problem: Problem): Prover | undefined {
  const [first, second] = problem.targets
  if (problem.kind !== 'connection' || first === undefined || second === undefined) return undefined
  if (!chainAt(Board.withStones(problem.position), first).includes(second)) return undefined
  const answer: Answer = { winner: ownerOf(problem), nodes: 0, depths: [] }
  return { route: [], prove: () => Promise.resolve(answer), close: () => undefined }
}

/** A move that is legal on the whole board may not be within the problem. */
function explainRefusal(error: unknown): never {
  if (!hasCode(error, 'ILLEGAL_MOVE')) throw error
  throw new UserError(message('proof.captures-safe-stones'))
}

async function toNativeProblem(problem: Problem): Promise<NativeProblem> {
  const { kind, position, targets, region } = problem
  const board = Board.withStones(position)
  const isSmall = region.filter((point) => !board.at(point)).length <= MOST_POINTS_OF_SMALL
  const tableMegabytes = TABLE_MEGABYTES[isSmall ? 'small' : 'large']
  const ground = { position, region, owner: ownerOf(problem), tableMegabytes }
  if (kind !== 'life') return { ...ground, targets, deadEnds: [] }
  const group = targetStones(problem)
  const { enough, trunk } = stakesOf(board, group)
  const { escapes, deadEnds } = exitsOf(board, group, region)
  const guide = await readFile(GUIDE_PATH)
  return {
    ...ground,
    targets: trunk.slice(0, 1),
    deadEnds: problem.isSealed ? [...deadEnds, ...escapes] : deadEnds,
    life: { group, enough, threatsEndWithGame: threatsEndWithGame(problem), guide },
  }
}

export async function openNativeProver(
  native: NativeEngine,
  id: number,
  runSlice: RunSlice,
  problem: Problem,
  { threads, cooperation = 'root' }: ProverOptions,
): Promise<Prover> {
  return (
    alreadyLinked(problem) ?? {
      route: await native.openSolver(id, await toNativeProblem(problem)),
      async prove(question, signal, onProgress) {
        await native.askSolver(id, { ...question, cooperation }).catch(explainRefusal)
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
