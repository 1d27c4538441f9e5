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

/** Characters that XML can't hold at all are dropped. */
function escaped(text: string | number): string {
  return String(text)
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
}

/** Every text and attribute is escaped here, so nothing from a record can become markup. */
export function markupOf({ tag, attributes, content }: SvgNode): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`)
  const inner = typeof content === 'string' ? escaped(content) : content.map(markupOf).join('')
  return `<${tag}${written.join('')}>${inner}</${tag}>`
}

export function svgDocument(
  viewBox: string,
  content: readonly SvgNode[],
  attributes: SvgNode['attributes'] = {},
): SvgNode {
  const font = 'Inter, Noto Sans, DejaVu Sans, Arial, sans-serif'
  return svg(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox, 'font-family': font, ...attributes },
    content,
  )
}
