// How the games of a rollout are played. A released version of a policy never changes.
import { type Rules, countsPlainArea } from '../go/rules'
import { type Message, message } from '../messages/message'

export const PLAYOUT_POLICIES = ['tactical', 'light'] as const
export type PlayoutPolicyName = (typeof PLAYOUT_POLICIES)[number]

export const MAX_SEARCH_VISITS = 100_000
export const MAX_TRUNCATION = 2000

/**
 * Version 1 counts plain area. Version 2 plays the same way, and counts by the rules. Version 3 is for
 * another engine's truncated games alone, and keeps its last opinion in fractions.
 */
export const VERSIONS = [1, 2, 3] as const
type Version = (typeof VERSIONS)[number]

export const keepsFractions = ({ version }: { readonly version: number }): boolean => version === 3

interface Searched {
  readonly version: Version
  /** For each move. */
  readonly visits: number
  /** How many moves are searched before the game is finished off; 0 for all. */
  readonly truncation: number
}

export type RolloutPolicy =
  | { readonly kind: 'playouts'; readonly version: Version; readonly name: PlayoutPolicyName }
  | ({ readonly kind: 'search' } & Searched)
  /** Searched by another program, whose games are not exactly repeatable. */
  | ({ readonly kind: 'external'; readonly engine: string } & Searched)

/** A policy as records, queue jobs and JSON spell it. It may be one that this Yomi doesn't know. */
export interface PolicySpelling {
  /** Such as "light" or "search:64". */
  readonly name: string
  readonly version: number
  readonly truncation: number
  readonly engine?: string | undefined
}

export const DEFAULT_POLICY: RolloutPolicy = { kind: 'playouts', version: 1, name: 'tactical' }

export function spellingOf(policy: RolloutPolicy): PolicySpelling {
  const { version } = policy
  if (policy.kind === 'playouts') return { name: policy.name, version, truncation: 0 }
  const searched = { name: `search:${policy.visits}`, version, truncation: policy.truncation }
  return policy.kind === 'external' ? { ...searched, engine: policy.engine } : searched
}

const endsInOpinion = ({ engine, truncation }: PolicySpelling): boolean =>
  engine !== undefined && truncation > 0

/** Gives nothing for a policy that this Yomi doesn't know. */
export function policySpelled(spelling: PolicySpelling): RolloutPolicy | undefined {
  const { name, truncation, engine } = spelling
  const version = VERSIONS.find((each) => each === spelling.version)
  if (version === undefined || truncation > MAX_TRUNCATION) return undefined
  if (keepsFractions(spelling) && !endsInOpinion(spelling)) return undefined
  const visits = Number(/^search:([1-9]\d*)$/.exec(name)?.[1])
  if (visits <= MAX_SEARCH_VISITS) {
    const searched = { version, visits, truncation } as const
    return engine === undefined
      ? { kind: 'search', ...searched }
      : { kind: 'external', engine, ...searched }
  }
  const playouts = PLAYOUT_POLICIES.find((each) => each === name)
  if (!playouts || truncation > 0 || engine !== undefined) return undefined
  return { kind: 'playouts', version, name: playouts }
}

/** The oldest version that counts right, since more workers can play it. */
export function underRules(policy: RolloutPolicy, rules: Rules): RolloutPolicy {
  if (endsInOpinion(spellingOf(policy))) return { ...policy, version: 3 }
  return { ...policy, version: countsPlainArea(rules) ? 1 : 2 }
}

/** In version 1. Only a searched policy takes notice of `truncation`. */
export function policyNamed(name: string, truncation = 0): RolloutPolicy | undefined {
  const policy = policySpelled({ name, version: 1, truncation: 0 })
  return policy?.kind === 'search' ? policySpelled({ name, version: 1, truncation }) : policy
}

/** Two policies with one key play the same games, or games of the same kind. */
export function policyKey({ name, version, truncation, engine = '' }: PolicySpelling): string {
  return [name, version, truncation, engine].join(' ')
}

export function describePolicy({ name, version, truncation, engine }: PolicySpelling): Message {
  const own =
    truncation > 0
      ? message('policy.truncated', { name, version, truncation })
      : message('policy.whole', { name, version })
  return engine === undefined ? own : message('policy.external', { policy: own, engine })
}
