// One trial of a rollout that another engine plays; docs/engines.md defines it.
import { UserError } from '../errors'
import { type Move, PASS } from '../go/coordinates'
import { message } from '../messages/message'
import { seededUnit } from '../random'
import type { RolloutPolicy } from '../trial/policy'
import { type TrialRequest, rulesCountedBy } from '../trial/runner'
import { type Analyser, type Variation, finalReport } from './query'

const MOST_MOVES_A_POINT = 3

/** By the square of the visits, so that a move that was only glanced at is rarely played. */
function sample(variations: readonly Variation[], unit: number): Move {
  let left = unit * variations.reduce((sum, { visits }) => sum + visits ** 2, 0)
  return variations.find(({ visits }) => (left -= visits ** 2) < 0)?.move ?? PASS
}

export interface TrialEnd {
  readonly moves: readonly Move[]
  /** The engine's opinion of the position after them. */
  readonly blackLead: number
  readonly blackWinRate: number
}

/** Gives nothing if `signal` cuts it short. */
export async function playTrial(
  analyse: Analyser,
  request: TrialRequest,
  { visits, truncation }: Extract<RolloutPolicy, { kind: 'external' }>,
  index: number,
  signal: AbortSignal | undefined,
): Promise<TrialEnd | undefined> {
  const { position, move, seed } = request
  const moves: Move[] = move === null ? [] : [move]
  const limit = truncation || MOST_MOVES_A_POINT * position.width * position.height
  for (let played = 0; ; played++) {
    const query = {
      history: { start: position, moves: [...moves] },
      komi: position.komi,
      rules: rulesCountedBy(request),
      visits,
      priority: 'background' as const,
    }
    const variations = (await finalReport(analyse, query, signal))?.variations ?? []
    if (signal?.aborted) return undefined
    const [best] = variations
    if (!best) throw new UserError(message('engine.no-move-in-trial'))
    const isOver = best.move === PASS && moves.at(-1) === PASS
    if (isOver || played === limit)
      return { moves, blackLead: best.blackLead, blackWinRate: best.blackWinRate }
    // Only the engine's first choice may be a pass, so that no game ends by bad luck.
    const stones = variations.filter((variation) => variation.move !== PASS)
    moves.push(best.move === PASS ? PASS : sample(stones, seededUnit(seed, index, played)))
  }
}
