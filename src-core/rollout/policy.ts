/** How the games of a rollout are played. A released version of a policy never changes. */
export interface RolloutPolicy {
  /** "light", "tactical" or "search:N". A saved rollout may name one that we don't know. */
  readonly name: string
  readonly version: number
  /** For "search:N", how many moves are searched before a playout finishes the game; 0 for all. */
  readonly truncation: number
}

export const MAX_SEARCH_PLAYOUTS = 100_000
export const MAX_TRUNCATION = 2000
export const DEFAULT_POLICY: RolloutPolicy = { name: 'tactical', version: 1, truncation: 0 }

/** The N of "search:N". */
export function searchPlayouts(name: string): number | undefined {
  const playouts = Number(/^search:([1-9]\d*)$/.exec(name)?.[1])
  return playouts <= MAX_SEARCH_PLAYOUTS ? playouts : undefined
}

export function isKnownPolicy({ name, version, truncation }: RolloutPolicy): boolean {
  if (version !== 1) return false
  if (searchPlayouts(name) !== undefined) return truncation <= MAX_TRUNCATION
  return (name === 'light' || name === 'tactical') && truncation === 0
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

/** Two policies with one description play the same games. */
export function describePolicy({ name, version, truncation }: RolloutPolicy): string {
  return `${name} v${version}${truncation > 0 ? `, first ${truncation} moves` : ''}`
}
