// A board as a book prints it: flat stones on white paper, which any printer or copier can do.
import { WOOD } from './board-drawing'
import { type SvgNode, svg } from './svg'

const [BLACK, WHITE] = ['#000000', '#ffffff']

const PAINTED: Partial<Record<string, SvgNode['attributes']>> = {
  'url(#wood)': { fill: WHITE },
  [WOOD]: { fill: WHITE },
  'url(#stone-B)': { fill: BLACK },
  'url(#stone-W)': { fill: WHITE, stroke: BLACK, 'stroke-width': 4 },
}

/** One grey can't tell a gain from a loss, so gains go unshaded. */
const isLeftOut = ({ tag, attributes }: SvgNode): boolean =>
  tag === 'defs' || attributes.class === 'texture' || attributes.class === 'gained'

function inked(paint: string | number): string {
  if (paint === 'none' || paint === WHITE) return paint
  return String(paint).startsWith('rgba') ? 'rgba(0,0,0,0.25)' : BLACK
}

export function inBlackAndWhite({ tag, attributes, content }: SvgNode): SvgNode {
  const { fill, stroke, opacity } = attributes
  return svg(
    tag,
    {
      ...attributes,
      ...(stroke !== undefined && { stroke: inked(stroke) }),
      ...(fill !== undefined && (PAINTED[fill] ?? { fill: inked(fill) })),
      ...(attributes.class === 'lost' && { opacity: Number(opacity) / 2 }),
    },
    typeof content === 'string'
      ? content
      : content.filter((node) => !isLeftOut(node)).map(inBlackAndWhite),
  )
}
