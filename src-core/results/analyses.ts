// A position's analysis as the record keeps it; docs/search.md specifies the format.
import * as z from 'zod'
import { MAX_VISITS, describeEngine } from '../engine/descriptor'
import type { Analysis, Branch, Candidate, Evaluation } from '../engine/engine'
import { type BoardSize, type Move, formatVertex, opponent, parseVertex } from '../go/coordinates'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import type { Position } from '../record/replay'
import { formatEntry, parseEntry } from './entries'
import { fingerprintText, integerText } from './fields'
import { type Format, NEWEST_FORMAT, fingerprint, isKnownFormat, wasMisread } from './fingerprint'
import { Shelf } from './shelf'

/** These keep an entry near 3 kB, and so a 250-move game under 1 MB. */
const SAVED_CANDIDATES = 12
const SAVED_VARIATION_MOVES = 10
const SAVED_BRANCHES = 80
/** Below the first move, a branch with fewer visits tells nothing, and is searched again at once. */
const FEWEST_SAVED_VISITS = 4

const LARGEST_LEAD = 20_000

export interface SavedAnalysis {
  readonly analysis: Analysis
  /** The position, the rules or the komi has changed since. */
  readonly isStale: boolean
}

interface StoredAnalysis {
  readonly analysis: Analysis
  /** The fingerprint of the position that was searched. */
  readonly position: string
  readonly format: Format
}

/** A table's cells: no two separators meet, so none is empty. */
const table = z
  .string()
  .max(100_000)
  .regex(/^([\w.-]+([,/][\w.-]+)*)?$/)

const fieldsSchema = z.object({
  position: fingerprintText,
  engine: z.string().min(1).max(200),
  playouts: integerText(1, MAX_VISITS),
  next: integerText(0, Number.MAX_SAFE_INTEGER),
  moves: table,
  tree: table,
})

const rowsOf = (text: string): string[][] =>
  text === '' ? [] : text.split('/').map((row) => row.split(','))

/** By hand, since a schema for each of a collection's millions of cells would take minutes. */
function evaluationIn(cells: readonly string[]): Evaluation | undefined {
  const [visits, blackWinRate, blackLead] = [Number(cells[0]), Number(cells[1]), Number(cells[2])]
  const isSound =
    Number.isInteger(visits) &&
    visits >= 1 &&
    visits <= MAX_VISITS &&
    blackWinRate >= 0 &&
    blackWinRate <= 1 &&
    Math.abs(blackLead) <= LARGEST_LEAD
  return isSound ? { visits, blackWinRate, blackLead } : undefined
}

function parseAnalysis(text: string, size: BoardSize): StoredAnalysis | undefined {
  const { version, fields } = parseEntry(text)
  const parsed = fieldsSchema.safeParse(fields).data
  if (!isKnownFormat(version) || !parsed || parsed.moves === '') return undefined

  const candidates: Candidate[] = []
  for (const cells of rowsOf(parsed.moves)) {
    const evaluation = evaluationIn(cells)
    const pv = cells.slice(3).map((vertex) => parseVertex(vertex, size))
    if (!evaluation || !pv.every((move) => move !== undefined) || pv[0] === undefined)
      return undefined
    candidates.push({ move: pv[0], ...evaluation, pv })
  }
  const branches: Branch[] = []
  for (const cells of rowsOf(parsed.tree)) {
    const [evaluation, move, parent] = [
      evaluationIn(cells),
      parseVertex(cells[3] ?? '', size),
      Number(cells[4]),
    ]
    const hasParent = Number.isInteger(parent) && parent >= -1 && parent < branches.length
    if (!evaluation || move === undefined || !hasParent || cells.length > 5) return undefined
    branches.push({ parent, move, ...evaluation })
  }
  const { engine, playouts: visits, next: nextIndex } = parsed
  return {
    analysis: { engine, visits, nextIndex, candidates, branches },
    position: parsed.position,
    format: version,
  }
}

/** As much of an analysis as a record keeps. */
export function partToSave(analysis: Analysis, alsoKeep: readonly Move[]): Analysis {
  const { engine, visits, nextIndex } = analysis
  const candidates = analysis.candidates
    .filter(({ move }, rank) => rank < SAVED_CANDIDATES || alsoKeep.includes(move))
    .map((candidate) => ({ ...candidate, pv: candidate.pv.slice(0, SAVED_VARIATION_MOVES) }))
  // Another engine's branches are its variations, whose later moves have no count of their own.
  const fewest = describeEngine(engine).kind === 'external' ? 1 : FEWEST_SAVED_VISITS
  const branches: Branch[] = []
  // A transposition can give a branch more visits than its parent, so places are counted anew.
  const places = new Map([[-1, -1]])
  for (const [index, branch] of analysis.branches.slice(0, SAVED_BRANCHES).entries()) {
    const parent = places.get(branch.parent)
    if (parent === undefined || (parent !== -1 && branch.visits < fewest)) continue
    places.set(index, branches.push({ ...branch, parent, live: undefined }) - 1)
  }
  return { engine, visits, nextIndex, candidates, branches }
}

function formatAnalysis({ analysis, position, format }: StoredAnalysis, size: BoardSize): string {
  const row = ({ visits, blackWinRate, blackLead }: Evaluation, moves: readonly Move[]): string =>
    [
      visits,
      +blackWinRate.toFixed(4),
      +blackLead.toFixed(2),
      ...moves.map((move) => formatVertex(move, size)),
    ].join(',')
  return formatEntry(format, {
    position,
    engine: analysis.engine,
    playouts: analysis.visits,
    next: analysis.nextIndex,
    moves: analysis.candidates.map((candidate) => row(candidate, candidate.pv)).join('/'),
    tree: analysis.branches
      .map((branch) => `${row(branch, [branch.move])},${branch.parent}`)
      .join('/'),
  })
}

export const ANALYSES = new Shelf<StoredAnalysis>({
  property: 'YMA',
  parse: parseAnalysis,
  format: formatAnalysis,
  isExact: false,
  keyOf: ({ analysis, position }) => ({ position, move: null, by: analysis.engine }),
  effortOf: ({ analysis }) => analysis.visits,
  isSameWork: () => true,
})

const effortOf = ({ engine, visits }: Analysis): number => visits * describeEngine(engine).visitCost
const strengthOf = ({ engine }: Analysis): number => describeEngine(engine).strength

const storedAt = (node: GameNode, size: BoardSize): StoredAnalysis[] =>
  ANALYSES.entries(node, size).flatMap(({ result }) => result ?? [])

const fits = ({ format, position: savedFor }: StoredAnalysis, position: Position): boolean =>
  savedFor === fingerprint(position, format) && !(format === 1 && wasMisread(position))

/** The node's readable analyses: those that still fit first, then the strongest model's, then the deepest. */
export function savedAnalyses(node: GameNode, position: Position): SavedAnalysis[] {
  // A review keeps such an analysis where a move was made out of turn.
  const isForOtherSide = (stored: StoredAnalysis): boolean =>
    fits(stored, { ...position, toPlay: opponent(position.toPlay), ko: undefined })
  return storedAt(node, position)
    .filter((stored) => fits(stored, position) || !isForOtherSide(stored))
    .map((stored) => ({ analysis: stored.analysis, isStale: !fits(stored, position) }))
    .sort(
      (a, b) =>
        Number(a.isStale) - Number(b.isStale) ||
        strengthOf(b.analysis) - strengthOf(a.analysis) ||
        effortOf(b.analysis) - effortOf(a.analysis),
    )
}

export const isBy = (analysis: Analysis, engineOrFamily: string): boolean =>
  analysis.engine === engineOrFamily || describeEngine(analysis.engine).family === engineOrFamily

/** Those that still fit the position, the best first. */
export function currentAnalyses(node: GameNode, position: Position): Analysis[] {
  return savedAnalyses(node, position).flatMap(({ analysis, isStale }) => (isStale ? [] : analysis))
}

/** The analysis that still fits the position: the best of the named engine or family, or of all. */
export function currentAnalysis(
  node: GameNode,
  position: Position,
  engine?: string,
): Analysis | undefined {
  return currentAnalyses(node, position).find((each) => engine === undefined || isBy(each, engine))
}

/** Takes the place of the same engine's analysis of the same position, unless that went deeper. */
export function withAnalysis(
  tree: GameTree,
  id: NodeId,
  position: Position,
  analysis: Analysis,
  alsoKeep: readonly Move[] = [],
): GameTree {
  const earlier = currentAnalysis(tree.node(id), position, analysis.engine)
  if (analysis.candidates.length === 0 || analysis.visits <= (earlier?.visits ?? 0)) return tree
  const format =
    storedAt(tree.node(id), position).find(
      (stored) => stored.analysis.engine === analysis.engine && fits(stored, position),
    )?.format ?? NEWEST_FORMAT
  const stored = {
    analysis: partToSave(analysis, alsoKeep),
    position: fingerprint(position, format),
    format,
  }
  return ANALYSES.withResults(tree, id, [stored])
}
