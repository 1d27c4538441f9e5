import { isExternal } from '../engine/settings'

/** How the games of a rollout are played. A released version of a policy never changes. */
export interface RolloutPolicy {
  /** "light", "tactical" or "search:N". A saved rollout may name one that we don't know. */
  readonly name: string
  readonly version: number
  /** For "search:N", how many moves are searched before a playout finishes the game; 0 for all. */
  readonly truncation: number
  /** The external engine that does the searching. Its games are not exactly repeatable. */
  readonly engine?: string | undefined
}

export const MAX_SEARCH_PLAYOUTS = 100_000
export const MAX_TRUNCATION = 2000
export const DEFAULT_POLICY: RolloutPolicy = { name: 'tactical', version: 1, truncation: 0 }

/** The N of "search:N". */
export function searchPlayouts(name: string): number | undefined {
  const playouts = Number(/^search:([1-9]\d*)$/.exec(name)?.[1])
  return playouts <= MAX_SEARCH_PLAYOUTS ? playouts : undefined
}

export function isKnownPolicy({ name, version, truncation, engine }: RolloutPolicy): boolean {
  if (version !== 1) return false
  if (searchPlayouts(name) !== undefined) return truncation <= MAX_TRUNCATION
  return (name === 'light' || name === 'tactical') && truncation === 0 && engine === undefined
}

/** The newest version of a policy. Truncation applies to "search:N" alone. */
export function policyNamed(name: string, truncation = 0): RolloutPolicy | undefined {
  const policy = {
    name,
    version: 1,
    truncation: searchPlayouts(name) === undefined ? 0 : truncation,
  }
  return isKnownPolicy(policy) ? policy : undefined
}

/** `policy`, with its searching done by the named engine if that is an external one. */
export function searchedBy(engine: string, policy: RolloutPolicy): RolloutPolicy {
  return isExternal(engine) && searchPlayouts(policy.name) !== undefined
    ? { ...policy, engine }
    : policy
}

/** Two policies with one description play the same games, or games of the same kind. */
export function describePolicy({ name, version, truncation, engine }: RolloutPolicy): string {
  const own = `${name} v${version}${truncation > 0 ? `, first ${truncation} moves` : ''}`
  return engine === undefined ? own : `${own}, by ${engine}, not exactly repeatable`
}
