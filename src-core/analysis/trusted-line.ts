import type { Analysis } from '../engine/engine'
import type { Move } from '../go/coordinates'

/** The end of a variation rests on a visit or two, and is often a move that nobody would play. */
const FEWEST_VISITS = 4
const MOST_MOVES = 9

/** A candidate's variation, as far as the search has really read it. */
export function trustedLine({ candidates, branches }: Analysis, move: Move): [Move, ...Move[]] {
  const replies = candidates.find((each) => each.move === move)?.pv.slice(1, MOST_MOVES) ?? []
  const below = (parent: number, next: Move): number =>
    branches.findIndex((branch) => branch.parent === parent && branch.move === next)
  const line: [Move, ...Move[]] = [move]
  let place = below(-1, move)
  for (const reply of replies) {
    if (place !== -1) place = below(place, reply)
    if ((branches[place]?.visits ?? 0) < FEWEST_VISITS) break
    line.push(reply)
  }
  return line
}
