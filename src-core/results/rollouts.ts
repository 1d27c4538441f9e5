// Rollouts as the record keeps them; docs/rollouts.md specifies the format.
import { z } from 'zod'
import { required } from '../errors'
import { type BoardSize, type Move, formatVertex, parseVertex } from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import type { GameNode, NodeId } from '../record/game-tree'
import type { Position } from '../record/replay'
import { type PolicySpelling, describePolicy, policyKey, policySpelled } from '../trial/policy'
import { FIRST_CHECKPOINT, MAX_TRIALS, type Sums, type Tally, isConsistent } from '../trial/tally'
import { formatEntry, parseEntry } from './entries'
import { decimalText, fingerprintText, integerText, rowsText } from './fields'
import { type Format, NEWEST_FORMAT, fingerprint, isKnownFormat } from './fingerprint'
import { type ResultKey, Shelf, type Stored, keyText } from './shelf'

/** What a rollout was begun for. */
export interface Basis {
  readonly format: Format
  readonly fingerprint: string
  /** What is taken from a trial's score to give Black's lead. */
  readonly komi: number
}

export const basisIn = (format: Format, position: Position): Basis => ({
  format,
  fingerprint: fingerprint(position, format),
  komi: format === 1 ? position.releasedKomi : position.komi,
})

export function fits({ format, fingerprint, komi }: Basis, position: Position): boolean {
  const current = basisIn(format, position)
  return fingerprint === current.fingerprint && komi === current.komi
}

/** Everything needed to run the next trial, and all that the earlier ones gave. */
export interface Rollout extends Basis {
  /** Null for a rollout of the position itself. */
  readonly move: Move | null
  readonly policy: PolicySpelling
  readonly seed: number
  readonly tally: Tally
}

/** Why an entry is kept but never extended. */
export type Lock = 'newer' | 'damaged' | 'unknown-policy' | 'stale' | 'second'

export interface RolloutEntry {
  /** The entry as it is stored. */
  readonly text: string
  /** Absent if the entry can't be read. */
  readonly rollout: Rollout | undefined
  readonly lock: Lock | undefined
}

const count = integerText(0, MAX_TRIALS)
const sumCells = [
  count,
  count,
  integerText(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  integerText(0, Number.MAX_SAFE_INTEGER),
] as const

const fieldsSchema = z.strictObject({
  position: fingerprintText,
  move: z.string(),
  komi: decimalText(-1e6, 1e6),
  policy: z.string().min(1).max(260),
  version: integerText(1, 1e6),
  truncation: integerText(0, 1e6),
  seed: integerText(0, Number.MAX_SAFE_INTEGER),
  trials: count,
  sums: rowsText(z.tuple(sumCells)),
  checkpoints: rowsText(z.tuple(sumCells)),
  groups: rowsText(z.array(integerText(0, 2 * MAX_TRIALS))),
})

function parseRollout(text: string, size: BoardSize): Rollout | undefined {
  const { version, fields } = parseEntry(text)
  const parsed = fieldsSchema.safeParse(fields).data
  const move = parsed?.move === 'none' ? null : parseVertex(parsed?.move ?? '', size)
  if (!isKnownFormat(version) || !parsed?.sums[0] || move === undefined) return undefined
  const sums = (
    trials: number,
    [blackWins, draws, score, scoreSquares]: (typeof parsed.sums)[0],
  ): Sums => ({
    trials,
    blackWins,
    draws,
    score,
    scoreSquares,
  })
  const tally: Tally = {
    ...sums(parsed.trials, parsed.sums[0]),
    checkpoints: parsed.checkpoints.map((cells, i) => sums(FIRST_CHECKPOINT * 2 ** i, cells)),
    groups: parsed.groups.flat(),
  }
  if (!isConsistent(tally)) return undefined
  const [name = '', engine] = parsed.policy.split(/@(.*)/)
  const policy = { name, version: parsed.version, truncation: parsed.truncation, engine }
  return {
    format: version,
    fingerprint: parsed.position,
    move,
    komi: parsed.komi,
    policy,
    seed: parsed.seed,
    tally,
  }
}

function formatRollout(rollout: Rollout, size: BoardSize): string {
  const { move, policy, tally } = rollout
  const cells = (sums: Sums): string =>
    [sums.blackWins, sums.draws, sums.score, sums.scoreSquares].join(',')
  return formatEntry(rollout.format, {
    position: rollout.fingerprint,
    move: move === null ? 'none' : formatVertex(move, size),
    komi: rollout.komi,
    policy: policy.engine === undefined ? policy.name : `${policy.name}@${policy.engine}`,
    version: policy.version,
    truncation: policy.truncation,
    seed: rollout.seed,
    trials: tally.trials,
    sums: cells(tally),
    checkpoints: tally.checkpoints.map(cells).join('/'),
    groups: tally.groups.join(','),
  })
}

export const ROLLOUTS = new Shelf<Rollout>({
  property: 'YMR',
  parse: parseRollout,
  format: formatRollout,
  isExact: true,
  keyOf: rolloutKey,
  effortOf: ({ tally }) => tally.trials,
  isSameWork: (a, b) => a.seed === b.seed,
})

export function rolloutKey({
  fingerprint,
  komi,
  move,
  policy,
}: Omit<Rollout, 'seed' | 'tally'>): ResultKey {
  return { position: `${fingerprint} ${komi}`, move, by: policyKey(policy) }
}

/** At most one of a position's usable rollouts has each. */
export const subjectKey = ({ move, policy }: Pick<Rollout, 'move' | 'policy'>): string =>
  `${move} ${policyKey(policy)}`

/** Tells a rollout from all others in its game, however far it is extended. */
export const rolloutName = (node: NodeId, rollout: Rollout): string =>
  `${node} ${keyText(rolloutKey(rollout))}`

export function rolloutEntries(node: GameNode, position: Position): RolloutEntry[] {
  const entries = ROLLOUTS.entries(node, position)
  const seen = new Set<string>()
  const lockOn = ({ text, result: rollout }: Stored<Rollout>): Lock | undefined => {
    if (!rollout) return (parseEntry(text).version ?? 0) > NEWEST_FORMAT ? 'newer' : 'damaged'
    if (!policySpelled(rollout.policy)) return 'unknown-policy'
    if (!fits(rollout, position)) return 'stale'
    const key = subjectKey(rollout)
    if (seen.has(key)) return 'second'
    seen.add(key)
    return undefined
  }
  return entries.map((entry) => ({ text: entry.text, rollout: entry.result, lock: lockOn(entry) }))
}

/** The node's rollouts that can be extended: at most one for each move and policy. */
export function usableRollouts(node: GameNode, position: Position): Rollout[] {
  return rolloutEntries(node, position).flatMap(({ rollout, lock }) =>
    rollout && !lock ? [rollout] : [],
  )
}

export function describeLock(lock: Lock, rollout: Pick<Rollout, 'policy'> | undefined): Message {
  if (lock !== 'unknown-policy') return message(`lock.${lock}`)
  return message('lock.unknown-policy', {
    policy: describePolicy(required(rollout, 'The rollout').policy),
  })
}

export function describeSubject(move: Move | null, size: BoardSize): Words {
  return move === null ? message('rollout.of-position') : formatVertex(move, size)
}
