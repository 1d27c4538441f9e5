// Where each pane stands beside the board, for each kind of work.
import type { Arrangement, Pane } from '#core/ipc/panes'
import { type Message, message } from '#core/messages/message'

export interface Split {
  readonly direction: 'horizontal' | 'vertical'
  /** Each with its share of the room. */
  readonly parts: readonly (readonly [part: Pane | Split, weight: number])[]
}

const rows = (...parts: Split['parts']): Split => ({ direction: 'vertical', parts })
const columns = (...parts: Split['parts']): Split => ({ direction: 'horizontal', parts })

export const SPLITS: Readonly<Record<Arrangement, Split>> = {
  reviewing: rows(
    ['graph', 17],
    [columns(['review', 33], ['why', 67]), 55],
    ['rollouts', 36],
    ['search-tree', 28],
    [columns(['candidates', 62], [rows(['comment', 52], ['game-tree', 48]), 38]), 28],
  ),
  analysing: rows(
    [columns(['candidates', 67], ['review', 33]), 32],
    ['search-tree', 34],
    ['rollouts', 44],
    ['why', 50],
    [columns(['graph', 60], ['comment', 40]), 21],
    ['game-tree', 14],
  ),
  editing: rows(
    ['game-tree', 32],
    ['comment', 48],
    [columns(['candidates', 67], ['review', 33]), 36],
    [columns(['search-tree', 50], ['why', 50]), 50],
    ['rollouts', 44],
    ['graph', 20],
  ),
}

export const PANE_NAMES: Readonly<Record<Pane, Message>> = {
  review: message('window.review.name'),
  why: message('window.why.name'),
  candidates: message('window.candidates.name'),
  'search-tree': message('window.search-tree.name'),
  rollouts: message('window.rollouts.name'),
  graph: message('window.graph.name'),
  'game-tree': message('window.game-tree.name'),
  comment: message('window.comment.name'),
}

/** A part with nothing left in it gives its room to the others. */
export function without({ direction, parts }: Split, folded: readonly Pane[]): Split {
  return {
    direction,
    parts: parts.flatMap(([part, weight]): Split['parts'] => {
      if (typeof part === 'string') return folded.includes(part) ? [] : [[part, weight]]
      const rest = without(part, folded)
      return rest.parts.length > 0 ? [[rest, weight]] : []
    }),
  }
}
