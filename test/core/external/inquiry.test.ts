import { expect, test } from 'vitest'
import { prepareSearch } from '#core/analysis/analyse'
import type { Analysis } from '#core/engine/engine'
import { Inquiry } from '#core/external/inquiry'
import type { Analyser } from '#core/external/query'
import { ROOT } from '#core/record/game-tree'
import { FakeEngine } from '../../support/fake-host'
import { SETTINGS, gameOf, move } from '../../support/games'

const BEST = { move: move('E5'), visits: 5, blackWinRate: 0.5, blackLead: 0, pv: [move('E5')] }

/** An engine so slow that a live search never gets past its first report. */
const slowEngine: Analyser = async ({ priority }, signal, onReport) => {
  onReport({ visits: 5, variations: [{ ...BEST, pvVisits: [] }], ownership: [] })
  if (priority === 'foreground') await new Promise((end) => signal?.addEventListener('abort', end))
}

test.each<[string, Analysis | undefined]>([
  ['none', undefined],
  ['a deeper one', { engine: 'any', visits: 900, nextIndex: 0, candidates: [BEST], branches: [] }],
])(
  'live analysis shows the played move within a few visits (saved analysis: %s)',
  async (_, saved) => {
    const { request } = prepareSearch(
      new FakeEngine(),
      { tree: gameOf('A1') },
      { node: ROOT, settings: SETTINGS },
    )
    const inquiry = new Inquiry(slowEngine, 'any', { ...request, saved })
    const stop = new AbortController()
    const ended = inquiry.run(1e9, 'foreground', stop.signal)
    await expect
      .poll(() => inquiry.snapshot().candidates.map((each) => each.move))
      .toEqual([move('E5'), move('A1')])
    stop.abort()
    await ended
  },
)
