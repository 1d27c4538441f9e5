// Turns a record's saved analysis into comments, marks and variations that any viewer shows.
import { type Contest, leadingContest, networkOpinionsAt } from '../compare/findings'
import { isMistake } from '../compare/grades'
import { describeEngine, noiseBetween } from '../engine/descriptor'
import type { Analysis, Candidate } from '../engine/engine'
import { type Move, isPoint } from '../go/coordinates'
import type { Language } from '../messages/languages'
import { type Message, message } from '../messages/message'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { labelsOf } from '../record/markup'
import { moveOf } from '../record/nodes'
import { type Position, replayer } from '../record/replay'
import { currentAnalysis } from '../results/analyses'
import { RESULT_PROPERTIES, hasResults } from '../results/merge-results'
import { usableNetworkRollouts } from '../results/network-rollouts'
import { type Rollout, usableRollouts } from '../results/rollouts'
import { type Judgement, describeLoss, judge, pointsLost } from '../review/judgement'
import { moveName } from '../wording'
import { Annotator } from './annotations'
import { annotateKeyMoments } from './brief-notes'
import {
  type Letters,
  VISITS_TO_RECOMMEND,
  analysisNote,
  contestNote,
  describeEvaluation,
  describeRollout,
  rolloutNote,
} from './notes'

const LETTERED_CANDIDATES = 3
/** With more analysed positions than this, only the mistakes get branches. */
const FEW_POSITIONS = 10
/** A move is marked as a tesuji when every other loses this much, beyond the noise. */
const ONLY_MOVE_POINTS = 6

export interface SgfExportOptions {
  /** Keeps the data that lets analysis and rollouts be extended, at many times the size. */
  readonly resumable: boolean
  /** Tells of the key moments alone. */
  readonly isBrief?: boolean | undefined
  /** Whose analysis to tell of, where a position has several. */
  readonly family: string
  /** Its moves count as the played ones. Elsewhere, and by default, the record's own continuations do. */
  readonly line?: Line | undefined
  readonly language?: Language | undefined
}

interface Findings {
  readonly node: GameNode
  readonly position: Position
  readonly analysis: Analysis | undefined
  readonly rollouts: readonly Rollout[]
  /** The strongest network's that has a verdict. */
  readonly contest: Contest | undefined
}

function findingsIn(tree: GameTree, family: string): Findings[] {
  const found: Findings[] = []
  const replayTo = replayer(tree)
  for (const node of tree.walk()) {
    if (!hasResults(node)) continue
    const position = replayTo(node.id).position()
    const analysis = currentAnalysis(node, position, family) ?? currentAnalysis(node, position)
    const rollouts = usableRollouts(node, position).filter(({ tally }) => tally.trials > 0)
    const contest = leadingContest(node, position)
    if (analysis ?? contest ?? rollouts.length > 0)
      found.push({ node, position, analysis, rollouts, contest })
  }
  return found
}

const rolledOut = ({ rollouts, contest }: Findings): Move[] =>
  [...(contest?.rollouts ?? []), ...rollouts].flatMap(({ move }) => move ?? [])

function candidateMoves(findings: Findings): Move[] {
  const { analysis } = findings
  const searched = (analysis?.candidates.slice(0, LETTERED_CANDIDATES) ?? [])
    .filter(({ visits }, rank) => rank === 0 || visits >= VISITS_TO_RECOMMEND)
    .map(({ move }) => move)
  return [...new Set([...searched, ...rolledOut(findings)])]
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
    const name = moveName(move, position)
    annotator.comment(first, [
      candidate
        ? [
            message('note.searched-variation', {
              move: name,
              evaluation: describeEvaluation(candidate),
            }),
          ]
        : [],
      rollout
        ? [message('note.rolled-out-variation', { move: name, result: describeRollout(rollout) })]
        : [],
    ])
  }
}

/** The node's moves in the record, each with what the search made of it. */
function judgedChildren(
  tree: GameTree,
  { node, position, analysis }: Findings,
): [NodeId, Judgement][] {
  return node.children.flatMap((id): [NodeId, Judgement][] => {
    const child = tree.find(id)
    const played = child && moveOf(child, position)
    const judgement =
      analysis &&
      played?.color === position.toPlay &&
      judge(analysis, played.color, played.move, position, usableNetworkRollouts(node, position))
    return judgement ? [[id, judgement]] : []
  })
}

function markMove(
  annotator: Annotator,
  id: NodeId,
  judgement: Judgement,
  { analysis, position }: Findings,
): void {
  const { best, played, grade } = judgement
  const second = analysis?.candidates[1]
  const margin = second
    ? pointsLost(position.toPlay, best, second) -
      noiseBetween(describeEngine(analysis.engine), best, second, position)
    : 0
  annotator.judge(id, played === best && margin >= ONLY_MOVE_POINTS ? 'only-move' : grade)
}

/** V is SGF's own estimate of the score. Sabaki and Ogatak draw their graphs from the rest. */
function markStanding(
  annotator: Annotator,
  id: NodeId,
  { blackWinRate, blackLead }: Candidate,
): void {
  annotator.set(id, 'V', blackLead.toFixed(1))
  annotator.set(id, 'SBKV', (100 * blackWinRate).toFixed(2))
  annotator.set(id, 'SBKS', blackLead.toFixed(2))
  annotator.set(id, 'OGSC', blackLead.toFixed(1))
}

function annotateAll(
  annotator: Annotator,
  found: readonly Findings[],
  line: Line | undefined,
): void {
  const notes = new Map<NodeId, Message[][]>()
  const note = (id: NodeId, lines: Message[]): void =>
    void notes.set(id, [...(notes.get(id) ?? []), lines])
  for (const findings of found) {
    const { node, position, analysis, rollouts, contest } = findings
    const letters = letterCandidates(annotator, findings)
    if (analysis) note(node.id, analysisNote(analysis, position, letters))
    if (contest) note(node.id, contestNote(contest, position, letters))
    if (rollouts.length > 0)
      note(node.id, rolloutNote(rollouts, position, letters, networkOpinionsAt(node, position)))

    const children = judgedChildren(annotator.tree, findings)
    for (const [id, judgement] of children) {
      const { played, best, pointsLost: points, grade } = judgement
      note(id, [describeLoss({ move: played.move, best: best.move, points, grade }, position)])
      markMove(annotator, id, judgement, findings)
      markStanding(annotator, id, played)
    }
    const next = line?.after(node.id)
    const nextGrade = children.find(([id]) => id === (next ?? id))?.[1].grade
    const asked = rolledOut(findings)
    const showsBest =
      found.length <= FEW_POSITIONS || isMistake(nextGrade) || asked.length + rollouts.length > 0
    const best = showsBest ? (analysis?.candidates.slice(0, 1) ?? []) : []
    addVariations(annotator, findings, [...new Set([...best.map(({ move }) => move), ...asked])])
  }
  for (const [id, paragraphs] of notes) annotator.comment(id, paragraphs)
}

/** Several readers fail on a digit in a property's name, as in LizzieYzy's LZ2. */
function withoutUnportable(start: GameTree, { resumable }: SgfExportOptions): GameTree {
  const isDropped = (name: string): boolean =>
    /\d/.test(name) || (!resumable && RESULT_PROPERTIES.includes(name))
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
  const annotator = new Annotator(tree, options.language)
  const findings = findingsIn(tree, options.family)
  for (const { node } of findings) {
    for (const id of [node.id, ...node.children]) if (annotator.tree.find(id)) annotator.clear(id)
  }
  for (const { node, analysis } of findings) {
    if (analysis?.candidates[0] && annotator.tree.find(node.id))
      markStanding(annotator, node.id, analysis.candidates[0])
  }
  if (options.isBrief)
    annotateKeyMoments(annotator, options.line ?? Line.main(tree), options.family)
  else annotateAll(annotator, findings, options.line)
  return withoutUnportable(annotator.tree, options)
}
