// Other engines report a variation per candidate and no tree, so the tree is drawn from those.
import type { Analysis, Branch } from '../engine/engine'
import type { Report, Variation } from './query'

const MOST_VARIATIONS = 12
const MOST_MOVES = 12

interface Link extends Omit<Branch, 'parent'> {
  readonly above: Link | undefined
}

/** Every move of a variation carries its candidate's figures, as the engine gives no others. */
function linksOf({ pv, pvVisits, visits, blackWinRate, blackLead }: Variation): Link[] {
  const links: Link[] = []
  for (const [depth, move] of pv.slice(0, MOST_MOVES).entries()) {
    const above = links.at(-1)
    const own = above ? Math.min(Math.max(pvVisits[depth] ?? 1, 1), above.visits) : visits
    links.push({ above, move, visits: own, blackWinRate, blackLead })
  }
  return links
}

export function analysisOf(engine: string, { visits, variations }: Report): Analysis {
  const links = variations
    .slice(0, MOST_VARIATIONS)
    .flatMap(linksOf)
    .sort((a, b) => b.visits - a.visits)
  return {
    engine,
    visits,
    nextIndex: 0,
    candidates: variations.map(({ move, visits, blackWinRate, blackLead, pv }) => ({
      move,
      visits,
      blackWinRate,
      blackLead,
      pv,
    })),
    branches: links.map(({ above, ...link }) => ({
      ...link,
      parent: above ? links.indexOf(above) : -1,
    })),
  }
}
