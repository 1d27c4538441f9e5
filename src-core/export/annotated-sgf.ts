// Turns a record's saved analysis into comments, marks and variations that any viewer shows.
import { currentAnalysis } from '../analysis/saved-analysis'
import type { Analysis } from '../engine/engine'
import { type Move, formatVertex, isPoint } from '../go/coordinates'
import type { GameNode, GameTree } from '../record/game-tree'
import { labelsOf } from '../record/markup'
import { moveOf } from '../record/nodes'
import { type Position, Replay } from '../record/replay'
import { ANALYSIS_PROPERTY, ROLLOUT_PROPERTY } from '../record/stored-entries'
import { type Rollout, usableRollouts } from '../rollout/saved-rollouts'
import { Annotator } from './annotations'
import {
  type Letters,
  analysisNote,
  describeEvaluation,
  describeRollout,
  rolloutNote,
} from './notes'

const LETTERED_CANDIDATES = 3

export interface SgfExportOptions {
  /** Keeps the data that lets analysis and rollouts be extended, at many times the size. */
  readonly resumable: boolean
}

interface Findings {
  readonly node: GameNode
  readonly position: Position
  readonly analysis: Analysis | undefined
  readonly rollouts: readonly Rollout[]
}

function findingsIn(tree: GameTree): Findings[] {
  const found: Findings[] = []
  for (const node of tree.walk()) {
    if (!node.properties[ANALYSIS_PROPERTY] && !node.properties[ROLLOUT_PROPERTY]) continue
    const position = Replay.to(tree, node.id).position()
    const analysis = currentAnalysis(node, position)
    const rollouts = usableRollouts(node, position).filter(({ tally }) => tally.trials > 0)
    if (analysis ?? rollouts.length > 0) found.push({ node, position, analysis, rollouts })
  }
  return found
}

function candidateMoves({ analysis, rollouts }: Findings): Move[] {
  const searched = analysis?.candidates.slice(0, LETTERED_CANDIDATES).map(({ move }) => move) ?? []
  return [...new Set([...searched, ...rollouts.flatMap(({ move }) => move ?? [])])]
}

/** Goes round the user's own labels. A move that can't have a letter gets an empty one. */
function letterCandidates(annotator: Annotator, findings: Findings): Letters {
  const { id } = findings.node
  const theirs = labelsOf(annotator.tree.node(id), findings.position)
  const free = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ').filter(
    (letter) => !theirs.some(({ text }) => text.toUpperCase() === letter),
  )
  const letters = new Map<Move, string>()
  for (const move of candidateMoves(findings)) {
    const letter =
      isPoint(move) && !theirs.some(({ point }) => point === move) ? free.shift() : undefined
    if (isPoint(move) && letter) annotator.label(id, move, letter)
    letters.set(move, letter ?? '')
  }
  return letters
}

function addVariations(annotator: Annotator, findings: Findings, moves: readonly Move[]): void {
  const { node, position, analysis, rollouts } = findings
  const { tree } = annotator
  const played = tree
    .node(node.id)
    .children.map((child) => moveOf(tree.node(child), position)?.move)
  // At a line's end, a variation would read as the game's continuation. An empty node keeps it apart.
  if (played.length === 0 && moves.length > 0) annotator.placeholder(node.id)
  for (const move of moves.filter((each) => !played.includes(each))) {
    const candidate = analysis?.candidates.find((each) => each.move === move)
    const rollout = rollouts.find((each) => each.move === move)
    const first = annotator.variation(node.id, position.toPlay, candidate?.pv ?? [move])
    if (first === undefined) continue
    const name = formatVertex(move, position)
    annotator.comment(first, [
      candidate ? [`${name} by the search: ${describeEvaluation(candidate)}`] : [],
      rollout ? [`${name} rolled out: ${describeRollout(rollout)}`] : [],
    ])
  }
}

function annotateNode(annotator: Annotator, findings: Findings): void {
  const { node, position, analysis, rollouts } = findings
  const letters = letterCandidates(annotator, findings)
  annotator.comment(node.id, [
    analysis ? analysisNote(analysis, position, letters) : [],
    rollouts.length > 0 ? rolloutNote(rollouts, position, letters) : [],
  ])
  const best = analysis?.candidates.slice(0, 1).map(({ move }) => move) ?? []
  addVariations(annotator, findings, [
    ...new Set([...best, ...rollouts.flatMap(({ move }) => move ?? [])]),
  ])
}

/** Several readers fail on a digit in a property's name, as in LizzieYzy's LZ2. */
function withoutUnportable(start: GameTree, { resumable }: SgfExportOptions): GameTree {
  const isDropped = (name: string): boolean =>
    /\d/.test(name) || (!resumable && (name === ANALYSIS_PROPERTY || name === ROLLOUT_PROPERTY))
  let tree = start
  for (const { id, properties } of start.walk()) {
    const dropped = Object.keys(properties).filter(isDropped)
    if (dropped.length > 0)
      tree = tree.withProperties(id, Object.fromEntries(dropped.map((name) => [name, []])))
  }
  return tree
}

/** Annotating again replaces the earlier notes wherever the record has analysis to make new ones. */
export function annotate(tree: GameTree, options: SgfExportOptions): GameTree {
  const annotator = new Annotator(tree)
  const findings = findingsIn(tree)
  for (const { node } of findings) annotator.clear(node.id)
  for (const each of findings) annotateNode(annotator, each)
  return withoutUnportable(annotator.tree, options)
}
