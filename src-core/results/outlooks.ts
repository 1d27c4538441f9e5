// What a search foresees after a move: the play that follows, and who ends up with each point.
// docs/review.md specifies the format.
import * as z from 'zod'
import { MAX_VISITS } from '../engine/descriptor'
import { type BoardSize, type Move, formatVertex, parseVertex } from '../go/coordinates'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { Position } from '../record/replay'
import { entryTexts, formatEntry, parseEntry, withEntryTexts } from './entries'
import { decimalText, fingerprintText, integerText } from './fields'
import { fingerprint } from './fingerprint'
import { Shelf } from './shelf'

const FORMAT = 1
/** From White's to Black's, in tenths. */
const SHARES = 'abcdefghijklmnopqrstu'
const STEPS = (SHARES.length - 1) / 2

export interface Outlook {
  /** Of the position before the move. */
  readonly fingerprint: string
  readonly engine: string
  readonly visits: number
  readonly blackLead: number
  /** The move, and the play that is expected after it. */
  readonly line: readonly [Move, ...Move[]]
  /** As in a snapshot. Empty if the engine tells none. */
  readonly ownership: readonly number[]
}

const fieldsSchema = z.strictObject({
  position: fingerprintText,
  engine: z.string().min(1).max(200),
  visits: integerText(1, MAX_VISITS),
  lead: decimalText(-20_000, 20_000),
  line: z.string().max(500),
  owners: z.string().regex(/^[a-u]*$/),
})

function parse(text: string, size: BoardSize): Outlook | undefined {
  const entry = parseEntry(text)
  const fields = fieldsSchema.safeParse(entry.fields).data
  if (entry.version !== FORMAT || !fields) return undefined
  const { position, engine, visits, lead, owners } = fields
  const [move, ...replies] = fields.line.split(',').map((vertex) => parseVertex(vertex, size))
  if (move === undefined || !replies.every((reply) => reply !== undefined)) return undefined
  if (owners !== '' && owners.length !== size.width * size.height) return undefined
  const ownership = Array.from(owners, (letter) => SHARES.indexOf(letter) / STEPS - 1)
  const line = [move, ...replies] as const
  return { fingerprint: position, engine, visits, blackLead: lead, line, ownership }
}

function format(outlook: Outlook, size: BoardSize): string {
  const { engine, visits, blackLead, line, ownership } = outlook
  return formatEntry(FORMAT, {
    position: outlook.fingerprint,
    engine,
    visits,
    lead: blackLead.toFixed(2),
    line: line.map((move) => formatVertex(move, size)).join(','),
    owners: ownership.map((share) => SHARES.charAt(Math.round((share + 1) * STEPS))).join(''),
  })
}

export const OUTLOOKS = new Shelf<Outlook>({
  property: 'YMO',
  parse,
  format,
  isExact: false,
  keyOf: ({ fingerprint: position, line, engine }) => ({ position, move: line[0], by: engine }),
  effortOf: ({ visits }) => visits,
  isSameWork: () => true,
})

/** A node's entries stand in one order, whichever search ended first. */
export function withOutlook(start: GameTree, id: NodeId, outlook: Outlook): GameTree {
  const tree = OUTLOOKS.withResults(start, id, [outlook])
  return withEntryTexts(
    tree,
    id,
    OUTLOOKS.property,
    entryTexts(tree.node(id), OUTLOOKS.property).sort(),
  )
}

export const enginesWithOutlooks = (node: GameNode, size: BoardSize): string[] =>
  OUTLOOKS.entries(node, size).flatMap(({ result }) => result?.engine ?? [])

export function outlookAfter(
  node: GameNode,
  position: Position,
  move: Move,
  engine: string,
): Outlook | undefined {
  const key = { position: fingerprint(position), move, by: engine }
  return OUTLOOKS.finder(node, position)(key)?.result
}
