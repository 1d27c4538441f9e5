// Sets the embedded network, the catalogue and the user's own files in one list.
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { EMBEDDED_ENGINE, describeEngine } from '#core/engine/descriptor'
import { EMBEDDED, type NetworkListing } from '#core/engine/networks'
import { required } from '#core/errors'
import { VERSION } from '#core/version'
import { NETWORK_PATH } from '../paths'
import { sha256Of } from '../setup/digest'
import { PUBLISHED, RECOMMENDED } from './catalogue'
import type { InstalledNetwork, NetworkIndex } from './network-folder'

/** A speed holds for one processor and one release's kernels. */
export const thisMachine = (): string => `${cpus()[0]?.model ?? process.arch}, Yomi ${VERSION}`

function embeddedNetwork(): InstalledNetwork {
  const file = readFileSync(NETWORK_PATH)
  const engine = EMBEDDED_ENGINE
  return { name: EMBEDDED, title: engine, engine, bytes: file.length, sha256: sha256Of(file) }
}

export function listingOf(index: NetworkIndex): NetworkListing[] {
  const installed = [embeddedNetwork(), ...index.installed]
  const strengthOf = ({ engine }: InstalledNetwork): number => describeEngine(engine).strength
  const chosen = installed.find(({ name }) => name === index.chosen)
  // Of two equals, the one that was added later.
  const preferred = chosen ?? installed.toSorted((a, b) => strengthOf(a) - strengthOf(b)).at(-1)
  const speeds = index.speeds[thisMachine()] ?? {}

  const names = new Set([EMBEDDED, ...[...PUBLISHED, ...installed].map(({ name }) => name)])
  return Array.from(names, (name) => {
    const published = PUBLISHED.find((each) => each.name === name)
    const present = installed.find((each) => each.name === name)
    const { title, bytes, sha256 } = required(published ?? present, 'The network')
    return {
      name,
      title,
      origin: name === EMBEDDED ? 'embedded' : published ? 'published' : 'added',
      isInstalled: present !== undefined,
      isChosen: name === chosen?.name,
      isPreferred: name === preferred?.name,
      isRecommended: published === RECOMMENDED,
      bytes,
      sha256,
      elo: published?.elo,
      engine: present?.engine,
      speed: present && speeds[present.engine],
    }
  })
}
