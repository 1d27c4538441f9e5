// An agreement on the dead stones, with whose word it is.
import type { Stones } from '../go/board'
import type { GameNode } from '../record/game-tree'
import type { Agreement } from './count'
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
