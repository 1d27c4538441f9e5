// Why a move lost what it did, as far as the record can tell.
import { trustedLine } from '../analysis/trusted-line'
import { outranks } from '../engine/descriptor'
import { required } from '../errors'
import { areWithin } from '../go/coordinates'
import type { GameTree } from '../record/game-tree'
import { type Position, Replay } from '../record/replay'
import { currentAnalysis } from '../results/analyses'
import { type Outlook, enginesWithOutlooks, outlookAfter } from '../results/outlooks'
import type { Loss } from './assessment'
import { type Cause, causeOf } from './cause'

export interface Explanation {
  readonly position: Position
  /** The played move, and how it is answered. */
  readonly punishment: Outlook['line']
  readonly betterLine: Outlook['line']
  /** All that the better move has had. */
  readonly visits: number
  /** Otherwise the lines are the review's own, and there is no cause yet. */
  readonly hasLookedAhead: boolean
  readonly cause: Cause | undefined
}

/** A move further than this from all before it starts something else. */
const LINES_AWAY = 4

/** The first reply may be anywhere, as it may take the point that was missed. */
export function untilTenuki([move, ...replies]: Outlook['line']): Outlook['line'] {
  const end = replies.findIndex(
    (reply, i) =>
      i > 0 &&
      ![move, ...replies.slice(0, i)].some((earlier) => areWithin(LINES_AWAY, earlier, reply)),
  )
  return [move, ...(end === -1 ? replies : replies.slice(0, end))]
}

/** `loss` is by `family`, whose analysis the position therefore has. */
export function explain(tree: GameTree, loss: Loss, family: string): Explanation {
  const node = tree.node(loss.before)
  const position = Replay.to(tree, loss.before).withTurn(loss.color).position()
  const analysis = required(currentAnalysis(node, position, family), 'The analysis')
  // The reviewer may be gone, and then any engine that is no weaker will do.
  const [played, best] =
    [analysis.engine, ...enginesWithOutlooks(node, position)]
      .filter((engine) => !outranks(analysis.engine, engine))
      .map((engine) =>
        [loss.move, loss.best].map((move) => outlookAfter(node, position, move, engine)),
      )
      .find((pair) => pair.every(Boolean)) ?? []
  return {
    position,
    punishment: untilTenuki(played?.line ?? trustedLine(analysis, loss.move)),
    betterLine: untilTenuki(best?.line ?? trustedLine(analysis, loss.best)),
    visits: (analysis.candidates[0]?.visits ?? 0) + (best?.visits ?? 0),
    hasLookedAhead: Boolean(played && best),
    cause: played && best && causeOf(position, played, best, loss.points),
  }
}
