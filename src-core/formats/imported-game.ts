// What the servers' own formats have in common, and how it becomes SGF.
import { UserError } from '../errors'
import { type BoardSize, type Color, MAX_SIDE, type Move, PASS, pointAt } from '../go/coordinates'
import { handicapPoints } from '../go/handicap'
import { message } from '../messages/message'
import { GameTree, type NodeId, ROOT } from '../record/game-tree'
import { type SgfValue, moveValue, sizeValue, textValue } from '../record/values'
import { Census } from './limits'
import type { ParsedGame, ParsedNode } from './sgf-parser'
import { type Warnings, quoted } from './warnings'

export interface SourceLine {
  readonly number: number
  readonly text: string
}

/** The lines of a file, trimmed, without holding them all at once. */
export function* linesOf(text: string): Generator<SourceLine> {
  let number = 0
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+$/g)) {
    yield { number: ++number, text: line.trim() }
  }
}

export function squareBoard({ number, text }: SourceLine): BoardSize {
  const side = /^\d+$/.test(text) ? Number(text) : 0
  if (side >= 1 && side <= MAX_SIDE) return { width: side, height: side }
  throw new UserError(
    message('format.bad-size', { line: number, size: quoted(text), most: MAX_SIDE }),
  )
}

export function isoDate(text: string): string {
  const [, ...parts] = /(\d{4})[-/:. ]{0,2}(\d{1,2})[-/:. ]{0,2}(\d{1,2})/.exec(text) ?? []
  return parts.map((part) => part.padStart(2, '0')).join('-')
}

export interface LocatedTree {
  readonly tree: GameTree
  readonly lineOf: ParsedGame['lineOf']
}

export class ImportedGame {
  private readonly root: Record<string, SgfValue[]>
  private readonly census = new Census()
  private readonly nodes: ParsedNode[]
  private readonly lines = [1]

  constructor(
    readonly size: BoardSize,
    private readonly warnings: Warnings,
  ) {
    this.root = { SZ: [sizeValue(size)] }
    this.nodes = [{ id: ROOT, parent: undefined, children: [], properties: this.root }]
  }

  get moveCount(): number {
    return this.nodes.length - 1
  }

  /** Sets SGF properties on the root, skipping those without a value. */
  describe(properties: Record<string, string | number | undefined>): void {
    for (const [name, value] of Object.entries(properties)) {
      if (value !== undefined && value !== '' && !Number.isNaN(value))
        this.root[name] = [textValue(value)]
    }
  }

  /** Tygem and WBaduk record only the number of stones. */
  placeHandicap(stones: number): void {
    const points = handicapPoints(this.size, stones, 'upper-left')
    if (points.length > 0) this.root.AB = points.map(moveValue)
    if (stones >= 2) this.describe({ HA: stones })
  }

  moveAt(x: number, y: number): Move {
    return x >= 0 && y >= 0 && x < this.size.width && y < this.size.height ? pointAt(x, y) : PASS
  }

  addStone(color: Color, move: Move): void {
    if (move !== PASS) (this.root[`A${color}`] ??= []).push(moveValue(move))
  }

  /** Without a parent, the move follows the one added last. */
  addMove(color: Color, move: Move, line: SourceLine, parent = this.moveCount as NodeId): NodeId {
    this.census.add('nodes', 1, () => line.number)
    const id = this.nodes.length as NodeId
    this.nodes[parent]?.children.push(id)
    this.nodes.push({ id, parent, children: [], properties: { [color]: [moveValue(move)] } })
    this.lines.push(line.number)
    return id
  }

  /** Adds a line to the comment on the nth move added, or on the last if there are fewer. */
  addComment(nth: number, text: string): void {
    const properties = this.nodes[Math.min(nth, this.moveCount)]?.properties ?? this.root
    const [earlier] = properties.C ?? []
    properties.C = [`${earlier === undefined ? '' : `${earlier}\n`}${textValue(text)}` as SgfValue]
  }

  skip(line: SourceLine): void {
    this.warnings.add(message('repair.unreadable-move'), () => line.number)
  }

  finish(): LocatedTree {
    return { tree: GameTree.fromNodes(this.nodes), lineOf: (node) => this.lines[node] ?? 1 }
  }
}
