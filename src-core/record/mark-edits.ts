// Puts marks, labels and lines on a node, and takes them off.
import type { BoardSize, Point } from '../go/coordinates'
import { type Edited, withoutPoint } from './edits'
import { boardSize } from './game-info'
import type { GameNode, GameTree, NodeId } from './game-tree'
import { type Markup, SHAPE_PROPERTIES, labelsOf } from './markup'
import { type SgfValue, moveValue, readPoints, textValue } from './values'

export const MARK_TOOLS = ['triangle', 'square', 'circle', 'cross', 'letter', 'number'] as const
export type MarkTool = (typeof MARK_TOOLS)[number]

const isLabelOfKind = (text: string, tool: MarkTool): boolean =>
  tool === (/^\d+$/.test(text) ? 'number' : 'letter')

function nextLabel(used: readonly string[], tool: 'letter' | 'number'): string {
  for (let i = 0; ; i++) {
    const letter = String.fromCharCode(65 + (i % 26)).repeat(Math.floor(i / 26) + 1)
    const text = tool === 'letter' ? letter : String(i + 1)
    if (!used.includes(text)) return text
  }
}

export function labelValue(point: Point, text: string): SgfValue {
  return `${moveValue(point)}:${textValue(text)}` as SgfValue
}

function withoutMarkAt(
  { properties }: GameNode,
  point: Point,
  size: BoardSize,
): Record<string, SgfValue[]> {
  const changes: Record<string, SgfValue[]> = {
    LB: (properties.LB ?? []).filter((value) => !value.startsWith(moveValue(point))),
  }
  for (const name of ['TR', 'SQ', 'CR', 'MA'])
    changes[name] = withoutPoint(properties[name], point, size)
  return changes
}

/** A point holds one mark: this replaces another kind, and removes its own. */
export function toggleMark(tree: GameTree, id: NodeId, tool: MarkTool, point: Point): Edited {
  const size = boardSize(tree)
  const node = tree.node(id)
  const labels = labelsOf(node, size)
  const changes = withoutMarkAt(node, point, size)
  if (tool === 'letter' || tool === 'number') {
    if (!labels.some((label) => label.point === point && isLabelOfKind(label.text, tool))) {
      const used = labels.map((label) => label.text)
      changes.LB?.push(labelValue(point, nextLabel(used, tool)))
    }
  } else if (!readPoints(node.properties[SHAPE_PROPERTIES[tool]], size).includes(point)) {
    changes[SHAPE_PROPERTIES[tool]]?.push(moveValue(point))
  }
  return [tree.withProperties(id, changes), id]
}

/** Takes the place of any mark at the point. An empty text leaves none. */
export function setLabel(tree: GameTree, id: NodeId, point: Point, text: string): Edited {
  const changes = withoutMarkAt(tree.node(id), point, boardSize(tree))
  if (text.trim() !== '') changes.LB?.push(labelValue(point, text.trim()))
  return [tree.withProperties(id, changes), id]
}

/** Two points have one line or arrow between them: this replaces another, and removes its own. */
export function toggleLine(
  tree: GameTree,
  id: NodeId,
  { from, to, arrow }: Markup['lines'][number],
): Edited {
  if (from === to) return [tree, id]
  const { AR = [], LN = [] } = tree.node(id).properties
  const valueOf = (a: Point, b: Point): SgfValue => `${moveValue(a)}:${moveValue(b)}` as SgfValue
  const [forth, back] = [valueOf(from, to), valueOf(to, from)]
  const isThere = arrow ? AR.includes(forth) : LN.includes(forth) || LN.includes(back)
  const others = (values: readonly SgfValue[]): SgfValue[] =>
    values.filter((value) => value !== forth && value !== back)
  const changes = { AR: others(AR), LN: others(LN) }
  if (!isThere) changes[arrow ? 'AR' : 'LN'].push(forth)
  return [tree.withProperties(id, changes), id]
}
