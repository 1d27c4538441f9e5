import type { Engine, SearchRequest, Snapshot } from '../engine/engine'
import type { Model } from '../engine/model'
import { searchSettings } from '../engine/settings'
import { testQuery } from '../external/test-query'
import { JAPANESE, rulesOf } from '../go/rules'
import { fnv1a64 } from '../results/fingerprint'

const NETWORK_SEARCH = { network: true, visits: 24 }
const PLAYOUT_SEARCH = { network: false, visits: 400 }

/** Digests of small seeded searches. Builds that share one search alike, so their visits add up. */
export class Signatures {
  private readonly known = new Map<string | undefined, string>()

  constructor(private readonly builtIn: Engine) {}

  /** Of the search with this model, or else of all that need none. */
  async of(model: Model | undefined): Promise<string> {
    const signature = this.known.get(model?.name) ?? (await this.search(model))
    this.known.set(model?.name, signature)
    return signature
  }

  private async search(model: Model | undefined): Promise<string> {
    const findings: unknown[] = []
    const searches = model ? [NETWORK_SEARCH] : [NETWORK_SEARCH, PLAYOUT_SEARCH]
    const jobs = searches.map(({ network, visits }) => {
      const request: SearchRequest = {
        ...testQuery({ side: 9 }),
        rules: rulesOf(JAPANESE),
        settings: searchSettings({ network }, model),
      }
      return {
        request,
        visits,
        onDone: ({ engine, candidates }: Snapshot) => findings.push(engine, candidates),
      }
    })
    await this.builtIn.runBatch(jobs, 1)
    return fnv1a64(JSON.stringify(findings))
  }
}
