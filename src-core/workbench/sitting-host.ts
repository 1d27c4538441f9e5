import type { Listener } from '../jobs/job-list'
import { Tutor } from '../practice/tutor'
import type { Edited } from '../record/edits'
import type { EngineRoles } from './engine-roles'

/** What a sitting needs of the work around it. */
export interface SittingHost extends Listener {
  roles(): EngineRoles
  /** Black's lead by the count that is on show. */
  countedLead(): number | undefined
}

/** Yomi's own network is the tutor whichever engine analyses, since only that can compare moves. */
export async function consultTutor<Result>(
  roles: EngineRoles,
  [tree, node]: Edited,
  signal: AbortSignal,
  ask: (tutor: Tutor) => Promise<Result>,
): Promise<Result> {
  const engine = await roles.thinker(null).supplier(signal)
  return ask(new Tutor(engine, roles.forTeaching, tree, node, signal)).finally(engine.hurry?.())
}
