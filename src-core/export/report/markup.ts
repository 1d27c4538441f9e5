// The pieces that a report's pages are made of.
import { type SvgNode, svg } from '../../drawing/svg'
import type { Language } from '../../messages/languages'
import type { Words } from '../../messages/message'
import { translatorFor } from '../../messages/translator'
import type { Diagram } from '../diagram'
import { type ImageStyle, boardImage } from '../figure'

export const tag = (
  name: string,
  content: SvgNode['content'],
  attributes: SvgNode['attributes'] = {},
): SvgNode => svg(name, attributes, content)

/** Makes the pieces that depend on a report's language or colours. */
export class Typesetter {
  readonly language: Language
  readonly isMonochrome: boolean
  readonly say: (words: Words) => string

  constructor({ language = 'en', isMonochrome = false }: ImageStyle) {
    this.language = language
    this.isMonochrome = isMonochrome
    this.say = translatorFor(language).say
  }

  worded(name: string, words: Words, attributes: SvgNode['attributes'] = {}): SvgNode {
    return tag(name, this.say(words), attributes)
  }

  aside(words: Words): SvgNode {
    return this.worded('p', words, { class: 'quiet' })
  }

  table([head = [], ...rows]: readonly (readonly Words[])[]): SvgNode {
    const row = (cells: readonly Words[], kind: string): SvgNode =>
      tag(
        'tr',
        cells.map((cell) => this.worded(kind, cell)),
      )
    return tag('table', [
      tag('thead', [row(head, 'th')]),
      tag(
        'tbody',
        rows.map((cells) => row(cells, 'td')),
      ),
    ])
  }

  captioned(diagram: Diagram, caption: Words, notes: readonly SvgNode[] = []): SvgNode {
    const { language, isMonochrome } = this
    const image = boardImage(diagram, { language, isMonochrome, description: this.say(caption) })
    return tag('figure', [image, this.worded('figcaption', caption), ...notes])
  }
}

export const figureRow = (figures: readonly SvgNode[]): SvgNode[] =>
  figures.length > 0 ? [tag('div', figures, { class: 'figures' })] : []

/** The teacher's own words. */
export const quoted = (comment: string): SvgNode[] =>
  comment === '' ? [] : [tag('blockquote', comment)]
