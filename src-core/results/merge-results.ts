// Brings the results that another copy of a game holds into ours.
import { boardSize } from '../record/game-info'
import type { GameNode, GameTree } from '../record/game-tree'
import { isSameValue } from '../record/values'
import { ANALYSES } from './analyses'
import { entryTexts } from './entries'
import { NETWORK_ROLLOUTS } from './network-rollouts'
import { OUTLOOKS } from './outlooks'
import { ROLLOUTS } from './rollouts'
import type { Shelf } from './shelf'
import { twinsIn } from './twins'

const SHELVES: readonly Shelf<unknown>[] = [ANALYSES, ROLLOUTS, NETWORK_ROLLOUTS, OUTLOOKS]

/** What the engines add to a record, as opposed to what people do. */
export const RESULT_PROPERTIES = SHELVES.map(({ property }) => property)

export const hasResults = ({ properties }: GameNode): boolean =>
  RESULT_PROPERTIES.some((name) => properties[name])

/** Under any policy. */
export const hasRollouts = ({ properties }: GameNode): boolean =>
  [ROLLOUTS, NETWORK_ROLLOUTS].some(({ property }) => properties[property])

/** Our node, the other copy's, and what both came from if that is known. */
export interface Versions {
  readonly own: GameNode
  readonly twin: GameNode
  readonly base?: GameNode | undefined
}

function withEntriesOf(
  shelf: Shelf<unknown>,
  tree: GameTree,
  { own, twin, base }: Versions,
): GameTree {
  const { property } = shelf
  const theirs = twin.properties[property]
  if (!theirs || isSameValue(theirs, own.properties[property])) return tree
  if (!own.properties[property] && !base?.properties[property])
    return tree.withProperties(own.id, { [property]: theirs })
  const size = boardSize(tree)
  // What they have left as it was, we still have, or have extended or discarded on purpose.
  const known = new Set(base && entryTexts(base, property))
  const news = shelf.entries(twin, size).filter(({ text }) => !known.has(text))
  return shelf.withMerged(tree, own.id, news)
}

/** Two results are both kept, unless one is the other taken further. */
export function withResultsAt(tree: GameTree, versions: Versions): GameTree {
  return SHELVES.reduce((merged, shelf) => withEntriesOf(shelf, merged, versions), tree)
}

/** All that the other copy holds for the positions that ours has. */
export function withResultsOf(ours: GameTree, theirs: GameTree): GameTree {
  let tree = ours
  for (const [own, twin] of twinsIn(ours, theirs)) tree = withResultsAt(tree, { own, twin })
  return tree
}
