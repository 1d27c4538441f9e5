import type { Engine, SearchRequest, Snapshot } from '../engine/engine'
import { searchSettings } from '../engine/settings'
import { testQuery } from '../external/test-query'
import { fnv1a64 } from '../results/fingerprint'

const SEARCHES = [
  { network: true, visits: 24 },
  { network: false, visits: 400 },
]

/** A digest of two small seeded searches. Builds that share it search alike, so their visits add up. */
export async function searchSignature(builtIn: Engine): Promise<string> {
  const findings: unknown[] = []
  const jobs = SEARCHES.map(({ network, visits }) => {
    const request: SearchRequest = {
      ...testQuery({ side: 9 }),
      settings: searchSettings({ network }),
    }
    return {
      request,
      visits,
      onDone: ({ engine, candidates }: Snapshot) => findings.push(engine, candidates),
    }
  })
  await builtIn.runBatch(jobs, 1)
  return fnv1a64(JSON.stringify(findings))
}
