// Rollouts as the record keeps them; docs/rollouts.md specifies the format.
import * as z from 'zod'
import { required } from '../errors'
import { type BoardSize, type Move, formatVertex, parseVertex } from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import type { GameNode, NodeId } from '../record/game-tree'
import type { Position } from '../record/replay'
import {
  type PolicySpelling,
  describePolicy,
  keepsFractions,
  policyKey,
  policySpelled,
} from '../trial/policy'
import { FIRST_CHECKPOINT, MAX_TRIALS, type Sums, type Tally, isConsistent } from '../trial/tally'
import { moveName } from '../wording'
import { formatEntry, parseEntry } from './entries'
import { decimalText, fingerprintText, integerText, rowsText } from './fields'
import { type Format, fingerprint, isKnownFormat } from './fingerprint'
import { type Checked, type Lock, unlocked, withLocks } from './locks'
import { type ResultKey, Shelf, keyText } from './shelf'
import { FRACTIONS, WHOLE } from './sum-notations'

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

/** Format 2's basis, with sums in fixed point. */
const FRACTIONS_FORMAT = 3

const unsigned = integerText(0, Number.MAX_SAFE_INTEGER)
const sumCells = [
  unsigned,
  unsigned,
  integerText(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  unsigned,
] as const

const fieldsSchema = z.strictObject({
  position: fingerprintText,
  move: z.string(),
  komi: decimalText(-1e6, 1e6),
  policy: z.string().min(1).max(260),
  version: integerText(1, 1e6),
  truncation: integerText(0, 1e6),
  seed: unsigned,
  trials: integerText(0, MAX_TRIALS),
  sums: rowsText(z.tuple(sumCells)),
  checkpoints: rowsText(z.tuple(sumCells)),
  groups: rowsText(z.array(unsigned)),
})

function parseRollout(text: string, size: BoardSize): Rollout | undefined {
  const { version, fields } = parseEntry(text)
  const [format, notation] = version === FRACTIONS_FORMAT ? [2, FRACTIONS] : [version, WHOLE]
  const parsed = fieldsSchema.safeParse(fields).data
  const move = parsed?.move === 'none' ? null : parseVertex(parsed?.move ?? '', size)
  if (!isKnownFormat(format) || !parsed?.sums[0] || move === undefined) return undefined
  const tally: Tally = {
    ...notation.read(parsed.trials, parsed.sums[0]),
    checkpoints: parsed.checkpoints.map((cells, i) =>
      notation.read(FIRST_CHECKPOINT * 2 ** i, cells),
    ),
    groups: parsed.groups.flat().map((cell) => cell / notation.partsOfAWin),
  }
  const [name = '', engine] = parsed.policy.split(/@(.*)/)
  const policy = { name, version: parsed.version, truncation: parsed.truncation, engine }
  if (!isConsistent(tally) || (notation === FRACTIONS) !== hasFractions(policy)) return undefined
  const { position: fingerprint, komi, seed } = parsed
  return { format, fingerprint, move, komi, policy, seed, tally }
}

const hasFractions = (policy: PolicySpelling): boolean =>
  keepsFractions(policy) && policySpelled(policy) !== undefined

function formatRollout(rollout: Rollout, size: BoardSize): string {
  const { move, policy, tally } = rollout
  const [format, notation] = hasFractions(policy)
    ? [FRACTIONS_FORMAT, FRACTIONS]
    : [rollout.format, WHOLE]
  const cells = (sums: Sums): string => notation.write(sums).join(',')
  return formatEntry(format, {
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
    groups: tally.groups.map((halfWins) => halfWins * notation.partsOfAWin).join(','),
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

export function rolloutEntries(node: GameNode, position: Position): Checked<Rollout>[] {
  return withLocks<Rollout>(ROLLOUTS.entries(node, position), {
    newestFormat: FRACTIONS_FORMAT,
    knowsPolicy: ({ policy }) => policySpelled(policy) !== undefined,
    fits: (rollout) => fits(rollout, position),
    subjectOf: subjectKey,
  })
}

/** The node's rollouts that can be extended: at most one for each move and policy. */
export const usableRollouts = (node: GameNode, position: Position): Rollout[] =>
  unlocked(rolloutEntries(node, position))

export function describeLock(lock: Lock, rollout: Pick<Rollout, 'policy'> | undefined): Message {
  if (lock !== 'unknown-policy') return message(`lock.${lock}`)
  return message('lock.unknown-policy', {
    policy: describePolicy(required(rollout, 'The rollout').policy),
  })
}

export function describeSubject(move: Move | null, size: BoardSize): Words {
  return move === null ? message('rollout.of-position') : moveName(move, size)
}
