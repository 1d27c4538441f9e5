// Why an entry of trials is kept but never extended.
import { parseEntry } from './entries'
import type { Stored } from './shelf'

export type Lock = 'newer' | 'damaged' | 'unknown-policy' | 'stale' | 'second'

export interface Checked<Rollout> {
  /** The entry as it is stored. */
  readonly text: string
  /** Absent if the entry can't be read. */
  readonly rollout: Rollout | undefined
  readonly lock: Lock | undefined
}

interface Checks<Rollout> {
  readonly newestFormat: number
  knowsPolicy(rollout: Rollout): boolean
  fits(rollout: Rollout): boolean
  /** Only the first with each can be extended. */
  subjectOf(rollout: Rollout): string
}

export function withLocks<Rollout>(
  entries: readonly Stored<Rollout>[],
  checks: Checks<Rollout>,
): Checked<Rollout>[] {
  const seen = new Set<string>()
  const lockOn = ({ text, result: rollout }: Stored<Rollout>): Lock | undefined => {
    if (!rollout) return (parseEntry(text).version ?? 0) > checks.newestFormat ? 'newer' : 'damaged'
    if (!checks.knowsPolicy(rollout)) return 'unknown-policy'
    if (!checks.fits(rollout)) return 'stale'
    const subject = checks.subjectOf(rollout)
    if (seen.has(subject)) return 'second'
    seen.add(subject)
    return undefined
  }
  return entries.map((entry) => ({ text: entry.text, rollout: entry.result, lock: lockOn(entry) }))
}

export const unlocked = <Rollout>(entries: readonly Checked<Rollout>[]): Rollout[] =>
  entries.flatMap(({ rollout, lock }) => (rollout && !lock ? [rollout] : []))
