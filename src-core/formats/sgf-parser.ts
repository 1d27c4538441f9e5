// Turns SGF text into nodes, forgiving what can be forgiven. It knows the syntax and nothing of Go.
import { type Message, message } from '../messages/message'
import type { NodeId } from '../record/game-tree'
import type { SgfValue } from '../record/values'
import { type Census, checkValueCount } from './limits'
import { findGameStart, isNodeStart, scanValue } from './sgf-scanner'
import { type Warnings, lineAt } from './warnings'

/** A node that the reader may still mend. */
export interface ParsedNode {
  readonly id: NodeId
  readonly parent: NodeId | undefined
  children: NodeId[]
  readonly properties: Partial<Record<string, SgfValue[]>>
}

export interface ParsedGame {
  readonly nodes: readonly ParsedNode[]
  /** The line of a node, or of one of the root's properties. */
  readonly lineOf: (node: NodeId, property?: string) => number
}

const WORD = /[A-Za-z][A-Za-z0-9]*/y
const SPACE = /\s*/y
const NEVER_TEXT = new Set(['B', 'W', 'AB', 'AW', 'AE', 'SZ', 'KM', 'HA', 'GM', 'FF'])

/** Old files spell names out, as in "PlayerBlack": only the capitals count. */
function propertyName(word: string): string {
  if (word.length === 1) return word.toUpperCase()
  const capitals = word.replace(/[a-z]/g, '')
  return /^[A-Z]/.test(capitals) ? capitals : word.toUpperCase()
}

export function* parseSgf(text: string, warnings: Warnings, census: Census): Generator<ParsedGame> {
  let offset = 0
  // A file that lacks only its opening parenthesis starts with its root.
  let start = isNodeStart(text, 0) ? 0 : findGameStart(text, 0)
  for (; ; start = findGameStart(text, offset)) {
    const outside = text.slice(offset, start === -1 ? undefined : start).search(/[^\s\0\x1a]/) // eslint-disable-line no-control-regex -- padding and DOS's end of file
    if (outside !== -1) {
      warnings.add(message('sgf.text-outside'), () => lineAt(text, offset + outside))
    }
    if (start === -1) return
    census.add('games', 1, () => lineAt(text, start))
    const parser = new GameParser(text, start, census, warnings)
    const game = parser.parse()
    offset = parser.offset
    if (game.nodes.length > 0) yield game
  }
}

class GameParser {
  private readonly nodes: ParsedNode[] = []
  private readonly nodeOffsets: number[] = []
  private readonly rootPropertyOffsets = new Map<string, number>()
  /** For each open parenthesis, the node that it branches from. */
  private readonly branchPoints: (ParsedNode | undefined)[] = []
  private current: ParsedNode | undefined
  private isInsideNode = false
  private isInStrayText = false
  private readonly line = (): number => lineAt(this.text, this.offset)

  constructor(
    private readonly text: string,
    public offset: number,
    private readonly census: Census,
    private readonly warnings: Warnings,
  ) {}

  parse(): ParsedGame {
    if (this.text[this.offset] !== '(') {
      this.warn(message('sgf.no-opening'))
      this.branchPoints.push(undefined)
    }
    do {
      if (this.offset >= this.text.length) {
        this.warn(message('repair.cut-short'))
        break
      }
      this.readToken()
    } while (this.branchPoints.length > 0)

    const { text, nodes, nodeOffsets, rootPropertyOffsets } = this
    const lineOf = (node: NodeId, property = ''): number =>
      lineAt(
        text,
        (node === 0 ? rootPropertyOffsets.get(property) : undefined) ?? nodeOffsets[node] ?? 0,
      )
    return { nodes, lineOf }
  }

  private readToken(): void {
    const char = this.text.charAt(this.offset)
    if (char === ';') {
      this.openNode()
      this.offset++
    } else if (char === '(') {
      this.branchPoints.push(this.current)
      this.isInsideNode = false
      this.offset++
    } else if (char === ')') {
      this.closeVariation()
    } else if (char <= ' ') {
      this.offset++
    } else {
      this.readProperty()
    }
  }

  private openNode(): ParsedNode {
    this.census.add('nodes', 1, this.line)
    // Only the first node is a root, even if a doubled parenthesis has closed round it.
    const parent = this.current ?? this.nodes[0]
    const id = this.nodes.length as NodeId
    const node: ParsedNode = { id, parent: parent?.id, children: [], properties: {} }
    // A pushed-to array reserves room for many, and most nodes have one child.
    if (parent?.children.length === 0) parent.children = [id]
    else parent?.children.push(id)
    this.nodes.push(node)
    this.nodeOffsets.push(this.offset)
    this.isInsideNode = true
    this.isInStrayText = false
    return (this.current = node)
  }

  private closeVariation(): void {
    this.offset++
    if (this.branchPoints.length === 1 && isNodeStart(this.text, this.offset)) {
      this.warn(message('sgf.stray-closing'))
      return
    }
    const branchPoint = this.branchPoints.pop()
    // Parentheses round no node, as in stray text, don't end the node that they stand in.
    this.isInsideNode = branchPoint === this.current && branchPoint !== undefined
    this.current = branchPoint
  }

  private readProperty(): void {
    const start = this.offset
    const word = this.take(WORD)
    this.take(SPACE)
    if (word === '' || this.text[this.offset] !== '[') {
      if (this.offset === start) this.offset++
      if (!this.isInStrayText) this.warn(message('sgf.text-between'), start)
      this.isInStrayText = true
      return
    }
    this.isInStrayText = false
    const name = propertyName(word)
    if (name !== word && !/[A-Z]/.test(word)) {
      this.warn(message('sgf.lower-case'), start)
    }
    const values = this.readValues(!NEVER_TEXT.has(name))
    if (values) this.addProperty(name, values, start)
  }

  private readValues(isText: boolean): SgfValue[] | undefined {
    let values: SgfValue[] | undefined
    while (this.text[this.offset] === '[') {
      const scanned = scanValue(this.text, this.offset + 1, isText)
      if (scanned?.hadBareBracket) this.warn(message('sgf.bare-bracket'))
      this.offset = scanned?.end ?? this.text.length
      if (!scanned) break
      if (values) values.push(scanned.value)
      else values = [scanned.value]
      this.census.add('values', 1, this.line)
      checkValueCount(values.length, this.line)
      this.take(SPACE)
    }
    return values
  }

  private addProperty(name: string, values: SgfValue[], start: number): void {
    let node = this.isInsideNode ? this.current : undefined
    if ((name === 'B' || name === 'W') && (node?.properties.B ?? node?.properties.W)) {
      if (node?.properties[name]?.[0] === values[0])
        return this.warn(message('sgf.move-twice'), start)
      node = undefined
    }
    if (!node) {
      this.warn(message('sgf.no-semicolon'), start)
      node = this.openNode()
    }
    const earlier = node.properties[name]
    if (earlier) {
      // Fox names two applications in every file.
      if (name !== 'AP') this.warn(message('sgf.property-twice'), start)
      for (const value of values) earlier.push(value)
      checkValueCount(earlier.length, this.line)
    } else {
      node.properties[name] = values
      if (node.id === 0) this.rootPropertyOffsets.set(name, start)
    }
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.offset
    if (!pattern.test(this.text)) return ''
    const taken = this.text.slice(this.offset, pattern.lastIndex)
    this.offset = pattern.lastIndex
    return taken
  }

  private warn(warning: Message, offset = this.offset): void {
    this.warnings.add(warning, () => lineAt(this.text, offset))
  }
}
