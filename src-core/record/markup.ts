import type { BoardSize, Point } from '../go/coordinates'
import type { GameNode, GameTree, NodeId } from './game-tree'
import { type SgfValue, readLine, readPoint, readPoints } from './values'

export const SHAPE_PROPERTIES = {
  circle: 'CR',
  square: 'SQ',
  triangle: 'TR',
  cross: 'MA',
  selected: 'SL',
  'black-territory': 'TB',
  'white-territory': 'TW',
} as const

export type Shape = keyof typeof SHAPE_PROPERTIES

export interface Label {
  readonly point: Point
  readonly text: string
}

export interface Markup {
  readonly shapes: readonly { readonly point: Point; readonly shape: Shape }[]
  readonly labels: readonly Label[]
  readonly lines: readonly { readonly from: Point; readonly to: Point; readonly arrow: boolean }[]
  readonly dimmed: readonly Point[]
}

export function labelsOf(node: GameNode, size: BoardSize): Label[] {
  return (node.properties.LB ?? []).flatMap((value) => {
    const point = readPoint(value.slice(0, 2), size)
    return point === undefined ? [] : [{ point, text: readLine(value.slice(3) as SgfValue) }]
  })
}

export function markupAt(tree: GameTree, id: NodeId, size: BoardSize): Markup {
  const node = tree.node(id)
  const linesOf = (name: 'AR' | 'LN'): Markup['lines'] =>
    (node.properties[name] ?? []).flatMap((value) => {
      const [from, to] = value.split(':', 2).map((end) => readPoint(end, size))
      return from === undefined || to === undefined ? [] : [{ from, to, arrow: name === 'AR' }]
    })
  return {
    shapes: Object.entries(SHAPE_PROPERTIES).flatMap(([shape, name]) =>
      readPoints(node.properties[name], size).map((point) => ({ point, shape: shape as Shape })),
    ),
    labels: labelsOf(node, size),
    lines: [...linesOf('AR'), ...linesOf('LN')],
    // Dimming lasts until a later node changes it.
    dimmed: readPoints(tree.pathTo(id).findLast((each) => each.properties.DD)?.properties.DD, size),
  }
}

export function markedPoints({ shapes, labels, lines }: Markup): Point[] {
  return [
    ...[...shapes, ...labels].map(({ point }) => point),
    ...lines.flatMap(({ from, to }) => [from, to]),
  ]
}
