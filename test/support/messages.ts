// What a message's text does with its arguments.
import { IntlMessageFormat } from 'intl-messageformat'

type Elements = ReturnType<IntlMessageFormat['getAst']>

/** The numbers of the parser's own kinds of element. */
const KINDS = { literal: 0, plural: 6 }

export function usesOf(text: string) {
  const named = new Set<string>()
  const shown = new Set<string>()
  const visit = (elements: Elements, counted: string) => {
    for (const element of elements) {
      if (element.type === KINDS.literal) continue
      const name = 'value' in element ? element.value : counted
      if ('children' in element) {
        shown.add(`<${name}>`)
        visit(element.children, counted)
        continue
      }
      named.add(name)
      if (!('options' in element)) {
        shown.add(name)
        continue
      }
      const isPlural = element.type === KINDS.plural
      for (const [branch, { value }] of Object.entries(element.options)) {
        // A language has plural forms of its own, but must keep a case that says something else.
        if (!isPlural || branch === '=0') shown.add(`${name} ${branch}`)
        visit(value, isPlural ? name : counted)
      }
    }
  }
  visit(new IntlMessageFormat(text, 'en').getAst(), '')
  return { named: [...named], shown: [...shown] }
}

/** A translation shows all that the English shows, and asks for nothing that it isn't given. */
export function mismatches(english: string, translated: string): string[] {
  const [wanted, found] = [usesOf(english), usesOf(translated)]
  const isTag = (use: string) => use.startsWith('<')
  return [
    ...wanted.shown.filter((use) => !found.shown.includes(use)).map((use) => `lacks ${use}`),
    ...[...found.named, ...found.shown.filter(isTag)]
      .filter((use) => ![...wanted.named, ...wanted.shown].includes(use))
      .map((use) => `has no ${use} to show`),
  ]
}
