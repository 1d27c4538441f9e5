// An agreement on the dead stones, with whose word it is.
import { engineObjection } from '../engine/engine'
import type { Model } from '../engine/model'
import type { Stones } from '../go/board'
import type { GameNode } from '../record/game-tree'
import type { Position } from '../record/replay'
import type { Agreement } from './count'
import { type Examiner, examine } from './examine'
import type { Life } from './life'
import { markedAgreement } from './marks'

export interface Finding extends Agreement, Life {
  readonly source: 'marks' | 'proposal' | 'user' | 'none'
}

/** For a board that the engine can't judge. */
export const NO_FINDING: Finding = { source: 'none', dead: [], unsure: [] }

export function recordedFinding(node: GameNode, position: Stones): Finding | undefined {
  const marked = markedAgreement(node, position)
  return marked && { ...marked, source: 'marks', unsure: [] }
}

export async function proposeDead(
  examiner: Examiner,
  position: Position,
  model: Model | undefined,
  signal?: AbortSignal,
): Promise<Finding> {
  if (engineObjection(position)) return NO_FINDING
  return { ...(await examine(examiner, position, model, signal)), source: 'proposal' }
}
