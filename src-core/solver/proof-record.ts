// Writes a proof into a record as a problem: variations, marked right and wrong.
import type { Color } from '../go/coordinates'
import type { Language } from '../messages/languages'
import { message } from '../messages/message'
import { inLanguage } from '../messages/translator'
import { type Edited, addLine, setComment } from '../record/edits'
import type { GameTree, NodeId } from '../record/game-tree'
import { markupAt } from '../record/markup'
import { commentOf, moverOf } from '../record/nodes'
import { moveValue, textValue } from '../record/values'
import { PROBLEMS } from '../results/problems'
import { colorName } from '../wording'
import type { Problem } from './problem'
import type { JudgedLine } from './proof-lines'
import { holdsProblem, storedProblem } from './saved-problem'
import { describeAssumptions, describeQuestion } from './verdict'

/** Programs for problems look for "RIGHT" in a comment. */
const RIGHT_MARKER = 'RIGHT'

const PROPERTIES = { right: 'TE', wrong: 'BM', futile: 'BM' } as const

/** SGF allows a move one of these at most. */
const NO_JUDGEMENT = { TE: [], BM: [], DO: [], IT: [] }

const sayIfSilent = (tree: GameTree, id: NodeId, text: string): GameTree =>
  commentOf(tree.node(id)) === '' ? setComment(tree, id, text) : tree

/** Returns the node of the judged move. The user's own comments stay as they are. */
export function withJudgedLine(
  start: GameTree,
  from: NodeId,
  mover: Color,
  { moves, mark, outcome }: JudgedLine,
  language: Language = 'en',
): Edited {
  const [extended, end] = addLine([start, from], mover, moves)
  const [, judged] = addLine([extended, from], mover, moves.slice(0, 1))
  let tree = extended.withProperties(judged, {
    ...NO_JUDGEMENT,
    [PROPERTIES[mark]]: [textValue(1)],
  })
  const comment =
    mark === 'right'
      ? message('proof.right', { marker: RIGHT_MARKER, outcome })
      : message(`proof.${mark}`, { outcome })
  for (const id of [judged, end]) tree = sayIfSilent(tree, id, inLanguage(language, comment))
  return [tree, judged]
}

/** A bare set-up becomes the problem itself. In a game, the problem is a variation of its own. */
function hostFor(tree: GameTree, id: NodeId, problem: Problem): Edited {
  const node = tree.node(id)
  const earlier = [id, ...node.children].find((each) => holdsProblem(tree.node(each), problem))
  if (earlier !== undefined) return [tree, earlier]
  const isBare = !moverOf(node) && node.children.length === 0 && !node.properties[PROBLEMS.property]
  return isBare ? [tree, id] : tree.withChild(id, {})
}

/** A point that has a mark or a label already keeps that alone. */
export function withTargetsMarked(tree: GameTree, id: NodeId, problem: Problem): GameTree {
  const { shapes, labels } = markupAt(tree, id, problem.position)
  const marked = new Set([...shapes, ...labels].map(({ point }) => point))
  const unmarked = problem.targets.filter((stone) => !marked.has(stone))
  const TR = [...(tree.node(id).properties.TR ?? []), ...unmarked.map(moveValue)]
  return tree.withProperties(id, { TR })
}

/** Returns the node that poses the problem, and doesn't give the answer away. */
export function withProof(
  start: GameTree,
  id: NodeId,
  problem: Problem,
  lines: readonly JudgedLine[],
  language: Language = 'en',
): Edited {
  const { position } = problem
  const [hosting, host] = hostFor(start, id, problem)
  let tree = withTargetsMarked(hosting, host, problem).withProperties(host, {
    PL: [textValue(position.toPlay)],
  })
  if (!holdsProblem(tree.node(host), problem))
    tree = PROBLEMS.withResults(tree, host, [storedProblem(problem)])
  const task = message('proof.task', {
    color: colorName(position.toPlay),
    question: describeQuestion(problem),
    assumptions: describeAssumptions(problem),
  })
  tree = sayIfSilent(tree, host, inLanguage(language, task))
  for (const line of lines) [tree] = withJudgedLine(tree, host, position.toPlay, line, language)
  return [tree, host]
}
