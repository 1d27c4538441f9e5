/** An SVG element as plain data. The window makes live nodes of it, and exports make text. */
export interface SvgNode {
  readonly tag: string
  readonly attributes: Readonly<Record<string, string | number>>
  readonly content: string | readonly SvgNode[]
}

export function svg(
  tag: string,
  attributes: SvgNode['attributes'],
  content: SvgNode['content'] = [],
): SvgNode {
  return { tag, attributes, content }
}
