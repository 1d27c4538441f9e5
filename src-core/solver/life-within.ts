// A proof of life takes the nearest way, which is often out of the region. But a group that reaches
// the border may yet be stopped beyond it, so a life within is worth looking for.
import { type Move, isPoint } from '../go/coordinates'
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
  const isWayOut = (move: Move): boolean => isPoint(move) && escapes.includes(move)
  let sealed: Prover | undefined
  return {
    route: prover.route,
    async prove(question, signal, onProgress) {
      const answer = await prover.prove(question, signal, onProgress)
      // To join a safe chain is no escape.
      if (!answer.usesEscape || !answer.zone?.some(isWayOut))
        return { ...answer, usesEscape: false }
      // A line that goes on from a way out might be illegal without it.
      if (question.moves.slice(0, -1).some(isWayOut)) return answer
      sealed ??= await open({ ...problem, isSealed: true })
      const inAll = (later: Answer): Answer => ({ ...later, nodes: answer.nodes + later.nodes })
      const within = inAll(
        await sealed.prove(question, deadline(SECONDS_SEALED, signal), (later) =>
          onProgress?.(inAll(later)),
        ),
      )
      const isUnfinished = !within.winner && signal.aborted
      return isUnfinished || within.winner === answer.winner
        ? { ...within, usesEscape: false }
        : { ...answer, nodes: within.nodes }
    },
    close() {
      prover.close()
      sealed?.close()
    },
  }
}
