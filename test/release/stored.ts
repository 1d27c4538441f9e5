import sabaki from '@sabaki/sgf'

interface SgfNode {
  readonly data: Record<string, string[]>
  readonly children: readonly SgfNode[]
}

/** Every property by its node's path, as another program's parser reads it. `AP` names the writer. */
export function propertiesOf(sgf: string) {
  const properties: Record<string, string[]> = {}
  const visit = ({ data, children }: SgfNode, path: string) => {
    for (const [name, values] of Object.entries(data))
      if (name !== 'AP') properties[`${path} ${name}`] = values
    children.forEach((child, i) => visit(child, `${path}.${i}`))
  }
  sabaki.parse(sgf).forEach((root: SgfNode, game: number) => visit(root, String(game)))
  return properties
}

export const entriesOf = (sgf: string, name: 'YMR' | 'YMA' | 'YMS') =>
  Object.entries(propertiesOf(sgf))
    .filter(([key]) => key.endsWith(name))
    .flatMap(([, [value]]) => value.split('|'))

export const fieldOf = (entry: string, key: string) => new RegExp(` ${key}=(\\S+)`).exec(entry)?.[1]
