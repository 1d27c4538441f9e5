// A move's trials under the `network` policy, as the record keeps them; docs/comparing.md specifies
// the format.
import * as z from 'zod'
import { OWN_ENGINE_NAME } from '../engine/descriptor'
import { type BoardSize, type Move, formatVertex, parseVertex } from '../go/coordinates'
import type { GameNode } from '../record/game-tree'
import type { Position } from '../record/replay'
import type { PolicySpelling } from '../trial/policy'
import { MOST_READINGS, NETWORK_POLICY, type Reading, isPossibleReading } from '../trial/reading'
import { formatEntry, parseEntry } from './entries'
import { fingerprintText, integerText, rowsText } from './fields'
import { fingerprint } from './fingerprint'
import { type Checked, unlocked, withLocks } from './locks'
import { type ResultKey, Shelf } from './shelf'

const FORMAT = 1

export interface NetworkRollout {
  readonly fingerprint: string
  readonly move: Move
  /** The engine's name, which holds a hash of its weights. */
  readonly network: string
  /** Of the policy. */
  readonly version: number
  readonly seed: number
  /** Of trials 0 to N − 1. */
  readonly readings: readonly Reading[]
}

const sum = integerText(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)

const fieldsSchema = z.strictObject({
  position: fingerprintText,
  move: z.string(),
  network: z.string().regex(OWN_ENGINE_NAME),
  version: integerText(1, 1e6),
  seed: integerText(0, Number.MAX_SAFE_INTEGER),
  trials: integerText(0, MOST_READINGS),
  sums: rowsText(z.tuple([sum, sum, sum])),
})

function parse(text: string, size: BoardSize): NetworkRollout | undefined {
  const entry = parseEntry(text)
  const parsed = fieldsSchema.safeParse(entry.fields).data
  const move = parseVertex(parsed?.move ?? '', size)
  if (entry.version !== FORMAT || !parsed || move === undefined) return undefined
  const { position, network, version, seed, trials, sums } = parsed
  const readings = sums.map(([winRate, lead, swing], index) => {
    const before = sums[index - 1] ?? [0, 0, 0]
    return { winRate: winRate - before[0], lead: lead - before[1], swing: swing - before[2] }
  })
  if (readings.length !== trials || !readings.every(isPossibleReading)) return undefined
  return { fingerprint: position, move, network, version, seed, readings }
}

function format(rollout: NetworkRollout, size: BoardSize): string {
  const { network, version, seed, readings } = rollout
  const total = { winRate: 0, lead: 0, swing: 0 }
  const sums = readings.map(({ winRate, lead, swing }) =>
    [(total.winRate += winRate), (total.lead += lead), (total.swing += swing)].join(','),
  )
  return formatEntry(FORMAT, {
    position: rollout.fingerprint,
    move: formatVertex(rollout.move, size),
    network,
    version,
    seed,
    trials: readings.length,
    sums: sums.join('/'),
  })
}

export const networkRolloutKey = (rollout: NetworkRollout): ResultKey => ({
  position: rollout.fingerprint,
  move: rollout.move,
  by: `${rollout.network} ${rollout.version}`,
})

export const NETWORK_ROLLOUTS = new Shelf<NetworkRollout>({
  property: 'YMC',
  parse,
  format,
  isExact: true,
  keyOf: networkRolloutKey,
  effortOf: ({ readings }) => readings.length,
  isSameWork: (a, b) => a.seed === b.seed,
})

export const policyOf = ({ version }: NetworkRollout): PolicySpelling => ({
  name: NETWORK_POLICY.name,
  version,
  truncation: 0,
})

export function networkRolloutEntries(
  node: GameNode,
  position: Position,
): Checked<NetworkRollout>[] {
  return withLocks(NETWORK_ROLLOUTS.entries(node, position), {
    newestFormat: FORMAT,
    knowsPolicy: ({ version }) => version === NETWORK_POLICY.version,
    fits: (rollout) => rollout.fingerprint === fingerprint(position),
    subjectOf: ({ move, network }) => `${move} ${network}`,
  })
}

/** Those that can be extended, by the named network or by any: at most one for each move and network. */
export function usableNetworkRollouts(
  node: GameNode,
  position: Position,
  network?: string,
): NetworkRollout[] {
  return unlocked(networkRolloutEntries(node, position)).filter(
    (rollout) => rollout.network === (network ?? rollout.network),
  )
}
