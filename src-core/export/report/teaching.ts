// What a teacher has put into a record: comments, marks and variations.
import type { SvgNode } from '../../drawing/svg'
import { type BoardSize, isPoint } from '../../go/coordinates'
import { message } from '../../messages/message'
import type { GameNode, GameTree, NodeId } from '../../record/game-tree'
import { markupAt } from '../../record/markup'
import { commentOf, hasSetup, moveOf, moverOf } from '../../record/nodes'
import { type Position, Replay } from '../../record/replay'
import { moveValue } from '../../record/values'
import { type Diagram, numberedDiagram } from '../diagram'
import { pointsInView } from '../print-properties'
import { type Typesetter, figureRow, quoted } from './markup'

/** At one position. A solver's proof may have thousands of branches. */
const MOST_FIGURES = 24

/** Servers circle each move as it is played, and mark the territory at the end. Neither counts. */
export function hasMarks(node: GameNode, size: BoardSize): boolean {
  const { properties } = node
  const played = moveOf(node, size)
  return (
    ['TR', 'SQ', 'MA', 'SL', 'LB', 'AR', 'LN'].some((name) => properties[name]) ||
    (properties.CR ?? []).some((value) => !played || value !== moveValue(played.move))
  )
}

export function markedPosition(tree: GameTree, node: GameNode, position: Position): Diagram {
  const move = moveOf(node, position)?.move
  const markup = markupAt(tree, node.id, position)
  const isMarked = [...markup.shapes, ...markup.labels].some(({ point }) => point === move)
  return {
    stones: position,
    markup,
    lastMove: isPoint(move) && !isMarked ? move : undefined,
    view: pointsInView(tree.pathTo(node.id), position),
    notes: [],
  }
}

/** `path` leads from `start` to the last node shown. A set-up on the way starts the figure anew. */
function variationDiagram(
  tree: GameTree,
  start: Position,
  path: readonly GameNode[],
  last: NodeId,
): Diagram {
  const setup = path.findLast(hasSetup)
  const moves = path
    .flatMap((node, depth) => {
      const played = moveOf(node, start)
      return played ? { ...played, depth } : []
    })
    .map((played, i) => ({ ...played, number: i + 1 }))
    .filter(({ depth }) => !setup || depth > path.indexOf(setup))
  return numberedDiagram(setup ? Replay.to(tree, setup.id).position() : start, moves, {
    markup: markupAt(tree, last, start),
    view: pointsInView(tree.pathTo(last), start),
  })
}

/** A figure for each end of the variations that begin with `firsts`, and for each marked move on the way. */
export function variationFigures(
  tree: GameTree,
  position: Position,
  firsts: readonly NodeId[],
  setter: Typesetter,
): SvgNode[] {
  const shown = firsts.flatMap((first) =>
    [...tree.walk(first)]
      .filter((node) => node.children.length === 0 || hasMarks(node, position))
      .map((last) => ({ first, last: last.id })),
  )
  const told = new Set<GameNode>()
  const figures = shown.slice(0, MOST_FIGURES).map(({ first, last }, index) => {
    const whole = tree.pathTo(last)
    const path = whole.slice(whole.indexOf(tree.node(first)))
    let number = 0
    const comments = path.flatMap((node) => {
      if (moverOf(node)) number++
      const comment = told.has(node) ? '' : commentOf(node).trim()
      told.add(node)
      return quoted(comment && moverOf(node) ? `${number}: ${comment}` : comment)
    })
    const caption = message('report.variation', { number: index + 1 })
    return setter.captioned(variationDiagram(tree, position, path, last), caption, comments)
  })
  const leftOut = shown.length - figures.length
  return [
    ...figureRow(figures),
    ...(leftOut > 0 ? [setter.aside(message('report.more-variations', { count: leftOut }))] : []),
  ]
}
