// A proof of life takes the nearest way, which is often out of the region. But a group that reaches
// the border may yet be stopped beyond it, so a life within is worth looking for.
import { isPoint } from '../go/coordinates'
import { deadline } from '../waiting'
import { escapesOf } from './limits'
import type { Answer, Problem, Prover } from './problem'

const SECONDS_SEALED = 3

/** A prover whose answers use an escape only where the group can't be shown to do without. */
export async function openPreferringLifeWithin(
  problem: Problem,
  open: (problem: Problem) => Promise<Prover>,
): Promise<Prover> {
  const prover = await open(problem)
  const escapes = escapesOf(problem)
  let sealed: Prover | undefined
  return {
    route: prover.route,
    async prove(question, signal, onProgress) {
      const answer = await prover.prove(question, signal, onProgress)
      // A line that goes by a way out might be illegal without it.
      const hasLeft = question.moves.some((move) => isPoint(move) && escapes.includes(move))
      if (!answer.usesEscape || hasLeft) return answer
      sealed ??= await open({ ...problem, isSealed: true })
      const inAll = (later: Answer): Answer => ({ ...later, nodes: answer.nodes + later.nodes })
      const within = inAll(
        await sealed.prove(question, deadline(SECONDS_SEALED, signal), (later) =>
          onProgress?.(inAll(later)),
        ),
      )
      const isUnfinished = !within.winner && signal.aborted
      return isUnfinished || within.winner === answer.winner
        ? within
        : { ...answer, nodes: within.nodes }
    },
    close() {
      prover.close()
      sealed?.close()
    },
  }
}
