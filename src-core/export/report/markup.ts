// The pieces that a report's pages are made of.
import { type SvgNode, svg } from '../../drawing/svg'
import type { Words } from '../../messages/message'
import { inEnglish } from '../../messages/translator'
import type { Diagram } from '../diagram'
import { type ImageStyle, boardImage } from '../figure'

export const tag = (
  name: string,
  content: SvgNode['content'],
  attributes: SvgNode['attributes'] = {},
): SvgNode => svg(name, attributes, content)

export const worded = (
  name: string,
  words: Words,
  attributes: SvgNode['attributes'] = {},
): SvgNode => tag(name, inEnglish(words), attributes)

export function table([head = [], ...rows]: readonly (readonly Words[])[]): SvgNode {
  const row = (cells: readonly Words[], kind: string): SvgNode =>
    tag(
      'tr',
      cells.map((cell) => worded(kind, cell)),
    )
  return tag('table', [
    tag('thead', [row(head, 'th')]),
    tag(
      'tbody',
      rows.map((cells) => row(cells, 'td')),
    ),
  ])
}

export function captioned(
  diagram: Diagram,
  caption: Words,
  style: ImageStyle,
  notes: readonly SvgNode[] = [],
): SvgNode {
  const image = boardImage(diagram, { ...style, description: inEnglish(caption) })
  return tag('figure', [image, worded('figcaption', caption), ...notes])
}

export const figureRow = (figures: readonly SvgNode[]): SvgNode[] =>
  figures.length > 0 ? [tag('div', figures, { class: 'figures' })] : []

/** The teacher's own words. */
export const quoted = (comment: string): SvgNode[] =>
  comment === '' ? [] : [tag('blockquote', comment)]
