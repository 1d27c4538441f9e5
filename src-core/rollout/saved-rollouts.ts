// Rollouts as the record keeps them; docs/rollouts.md specifies the format.
import { z } from 'zod'
import { type BoardSize, type Move, formatVertex, parseVertex } from '../go/coordinates'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { Position } from '../record/replay'
import {
  ROLLOUT_PROPERTY,
  entryTexts,
  fingerprint,
  formatEntry,
  parseEntry,
  withEntryTexts,
} from '../record/stored-entries'
import { decimalText, fingerprintText, integerText, rowsText } from '../record/stored-fields'
import { type PolicySpelling, describePolicy, policySpelled } from '../trial/policy'
import { FIRST_CHECKPOINT, MAX_TRIALS, type Sums, type Tally, isConsistent } from '../trial/tally'

const FORMAT_VERSION = 1

/** Everything needed to run the next trial, and all that the earlier ones gave. */
export interface Rollout {
  readonly fingerprint: string
  /** Null for a rollout of the position itself. */
  readonly move: Move | null
  readonly komi: number
  readonly policy: PolicySpelling
  readonly seed: number
  readonly tally: Tally
}

export interface RolloutEntry {
  /** The entry as it is stored. */
  readonly text: string
  /** Absent if the entry can't be read. */
  readonly rollout: Rollout | undefined
  /** Why the entry is kept but never extended. */
  readonly lock: string | undefined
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
  const parsed = version === FORMAT_VERSION ? fieldsSchema.safeParse(fields).data : undefined
  const move = parsed?.move === 'none' ? null : parseVertex(parsed?.move ?? '', size)
  if (!parsed?.sums[0] || move === undefined) return undefined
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
  return { fingerprint: parsed.position, move, komi: parsed.komi, policy, seed: parsed.seed, tally }
}

export function formatRollout(rollout: Rollout, size: BoardSize): string {
  const { move, policy, tally } = rollout
  const cells = (sums: Sums): string =>
    [sums.blackWins, sums.draws, sums.score, sums.scoreSquares].join(',')
  return formatEntry(FORMAT_VERSION, {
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

function lockOn(
  text: string,
  rollout: Rollout | undefined,
  position: Position,
): string | undefined {
  if (!rollout) {
    const isNewer = (parseEntry(text).version ?? 0) > FORMAT_VERSION
    return isNewer ? 'it was saved by a newer Yomi' : 'its saved values are damaged'
  }
  if (!policySpelled(rollout.policy))
    return `this Yomi doesn't know its policy, ${describePolicy(rollout.policy)}`
  const isStale = rollout.fingerprint !== fingerprint(position) || rollout.komi !== position.komi
  return isStale ? 'the position, rules or komi have changed since' : undefined
}

export function rolloutEntries(node: GameNode, position: Position): RolloutEntry[] {
  const seen = new Set<Move | null>()
  return entryTexts(node, ROLLOUT_PROPERTY).map((text) => {
    const rollout = parseRollout(text, position)
    const lock = lockOn(text, rollout, position)
    if (!rollout || lock) return { text, rollout, lock }
    // Merging two copies of a record can bring two rollouts of one move together.
    if (seen.has(rollout.move))
      return { text, rollout, lock: 'another rollout of this move comes first' }
    seen.add(rollout.move)
    return { text, rollout, lock }
  })
}

/** The node's rollouts that can be extended: at most one for each move. */
export function usableRollouts(node: GameNode, position: Position): Rollout[] {
  return rolloutEntries(node, position).flatMap(({ rollout, lock }) =>
    rollout && !lock ? [rollout] : [],
  )
}

export function describeSubject(move: Move | null, size: BoardSize): string {
  return move === null ? 'position' : formatVertex(move, size)
}

/**
 * Puts `replacement` where the entry `text` stands, or at the end if there is no `text`. Without a
 * replacement the entry goes.
 */
export function replaceRolloutEntry(
  tree: GameTree,
  id: NodeId,
  text: string | undefined,
  replacement: string | undefined,
): GameTree {
  const texts = entryTexts(tree.node(id), ROLLOUT_PROPERTY)
  const index = text === undefined ? -1 : texts.indexOf(text)
  texts.splice(
    index === -1 ? texts.length : index,
    1,
    ...(replacement === undefined ? [] : [replacement]),
  )
  return withEntryTexts(tree, id, ROLLOUT_PROPERTY, texts)
}

/** The same for a rollout and for whatever it is started again as. */
export function rolloutSlot(text: string): string {
  const { version, fields } = parseEntry(text)
  return `${version} ${fields.position} ${fields.move}`
}
