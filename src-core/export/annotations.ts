// Adds things to a record in such a way that a later export can take exactly those out again.
//
// A node's YMX property lists what was added to it, and the added part of a comment stands between
// two marker lines. Whatever the user wrote is never touched.
import type { Grade } from '../compare/grades'
import type { Color, Move, Point } from '../go/coordinates'
import type { Language } from '../messages/languages'
import type { Message } from '../messages/message'
import { translatorFor } from '../messages/translator'
import { addLine, setComment } from '../record/edits'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { labelValue } from '../record/mark-edits'
import { commentOf } from '../record/nodes'
import { moveValue, textValue } from '../record/values'
import { entryTexts, formatEntry, parseEntry, withEntryTexts } from '../results/entries'
import { fnv1a64 } from '../results/fingerprint'
import { isUnmarkedNote } from './unmarked-notes'

const ADDED_PROPERTY = 'YMX'
const FORMAT_VERSION = 1
const ADDED_NODE = { [ADDED_PROPERTY]: [textValue(formatEntry(FORMAT_VERSION, { added: 'node' }))] }
const OPENING = '--- Yomi ---'
const CLOSING = '--- end of Yomi ---'

const MOVE_ANNOTATIONS: Partial<Record<Grade | 'only-move', [name: string, value: string]>> = {
  'only-move': ['TE', '1'],
  inaccuracy: ['DO', ''],
  mistake: ['BM', '1'],
  'big-mistake': ['BM', '2'],
  blunder: ['BM', '2'],
}

/** "node" for the whole node, a property's name, "LB.cd" for the label at a point, or a line's mark. */
function additionsTo(node: GameNode): string[] {
  return entryTexts(node, ADDED_PROPERTY).flatMap((text) => {
    const { version, fields } = parseEntry(text)
    return version === FORMAT_VERSION ? (fields.added?.split(',') ?? []) : []
  })
}

function noting(tree: GameTree, id: NodeId, additions: readonly string[]): GameTree {
  const texts =
    additions.length > 0 ? [formatEntry(FORMAT_VERSION, { added: additions.join(',') })] : []
  return withEntryTexts(tree, id, ADDED_PROPERTY, texts)
}

/** Short, since it only has to tell a line of ours from one that a person has written or changed. */
const lineMark = (line: string): string => `C.${fnv1a64(line.trim()).slice(-5)}`

/** The comment without Yomi's notes. What a person has written among those stays. */
export function usersComment(node: GameNode): string {
  const comment = commentOf(node)
  const start = comment.indexOf(OPENING)
  const end = comment.lastIndexOf(CLOSING)
  if (start === -1 || end < start) return comment
  const marks = additionsTo(node).filter((addition) => addition.startsWith('C.'))
  const isOurs = (line: string): boolean =>
    marks.length > 0 ? marks.includes(lineMark(line)) : isUnmarkedNote(line.trim())
  const between = comment
    .slice(start, end)
    .replaceAll(OPENING, '')
    .replaceAll(CLOSING, '')
    .split('\n')
    .filter((line) => !isOurs(line))
  const parts = [
    comment.slice(0, start).replace(/\n\n$/, ''),
    between.join('\n').trim(),
    comment.slice(end + CLOSING.length).trim(),
  ]
  return parts.filter((part) => part !== '').join('\n')
}

/** Whether the node is one that an export added, with nothing of the user's on it since. */
function isDisposable(node: GameNode): boolean {
  const additions = additionsTo(node)
  const isOurs = (name: string): boolean =>
    ['B', 'W', 'C', ADDED_PROPERTY, ...additions].includes(name)
  return (
    additions.includes('node') &&
    usersComment(node) === '' &&
    Object.keys(node.properties).every(isOurs)
  )
}

/** The record as people have left it, without what exports have added. */
export function usersRecord(tree: GameTree): GameTree {
  const annotator = new Annotator(tree)
  const isAnnotated = ({ properties }: GameNode): boolean => Boolean(properties[ADDED_PROPERTY])
  for (const node of tree.walk()) {
    const needsClearing =
      isAnnotated(node) || node.children.some((id) => isAnnotated(tree.node(id)))
    if (needsClearing && annotator.tree.find(node.id)) annotator.clear(node.id)
  }
  return annotator.tree
}

export class Annotator {
  private depths: { readonly ofNodes: Map<NodeId, number>; readonly ofGame: number } | undefined

  constructor(
    public tree: GameTree,
    private readonly language: Language = 'en',
  ) {}

  /** Takes out what an earlier export added to a node, and the variations that it hung there. */
  clear(id: NodeId): void {
    for (const child of this.tree.node(id).children) {
      if (!isDisposable(this.tree.node(child))) continue
      if ([...this.tree.walk(child)].every(isDisposable)) this.tree = this.tree.without(child)
    }
    const node = this.tree.node(id)
    const additions = additionsTo(node)
    const LB = node.properties.LB?.filter((value) => !additions.includes(`LB.${value.slice(0, 2)}`))
    const removed = additions.filter(
      (name) => /^[A-Z]{1,4}$/.test(name) && name !== 'B' && name !== 'W',
    )
    this.tree = this.tree.withProperties(id, {
      LB,
      ...Object.fromEntries(removed.map((name) => [name, []])),
    })
    this.tree = noting(
      this.tree,
      id,
      additions.filter((name) => name === 'node'),
    )
    if (usersComment(node) !== commentOf(node))
      this.tree = setComment(this.tree, id, usersComment(node))
  }

  comment(id: NodeId, paragraphs: readonly (readonly Message[])[]): void {
    const notes = paragraphs
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.map(translatorFor(this.language).say).join('\n'))
    if (notes.length === 0) return
    const block = [OPENING, notes.join('\n\n'), CLOSING].join('\n')
    const node = this.tree.node(id)
    const own = usersComment(node)
    const marks = notes.flatMap((note) => note.split('\n').map(lineMark))
    this.tree = setComment(this.tree, id, own === '' ? block : `${own}\n\n${block}`)
    this.tree = noting(this.tree, id, [...new Set([...additionsTo(node), ...marks])])
  }

  /** Leaves a property that the node has already. */
  set(id: NodeId, name: string, value: string | number): void {
    const node = this.tree.node(id)
    if (node.properties[name]) return
    this.tree = noting(this.tree.withProperties(id, { [name]: [textValue(value)] }), id, [
      ...additionsTo(node),
      name,
    ])
  }

  /** SGF's move annotations exclude each other, and the user's own comes first. */
  judge(id: NodeId, grade: Grade | 'only-move' | undefined): void {
    const { properties } = this.tree.node(id)
    const annotation = grade && MOVE_ANNOTATIONS[grade]
    if (annotation && !['BM', 'DO', 'IT', 'TE'].some((name) => properties[name]))
      this.set(id, ...annotation)
  }

  label(id: NodeId, point: Point, text: string): void {
    const node = this.tree.node(id)
    const LB = [...(node.properties.LB ?? []), labelValue(point, text)]
    this.tree = noting(this.tree.withProperties(id, { LB }), id, [
      ...additionsTo(node),
      `LB.${moveValue(point)}`,
    ])
  }

  placeholder(id: NodeId): void {
    const [tree] = this.tree.withChild(id, ADDED_NODE)
    this.tree = tree
  }

  /** Returns the node of the variation's first move if that is new. */
  variation(id: NodeId, mover: Color, moves: readonly Move[]): NodeId | undefined {
    const before = this.tree.node(id).children.length
    const [tree] = addLine([this.tree, id], mover, moves.slice(0, this.roomBelow(id)), ADDED_NODE)
    this.tree = tree
    return tree.node(id).children[before]
  }

  /** KataGo takes the longest branch for the game, so a variation ends no later if it can help it. */
  private roomBelow(id: NodeId): number {
    if (!this.depths) {
      const ofNodes = new Map<NodeId, number>()
      for (const node of this.tree.walk())
        ofNodes.set(node.id, node.parent === undefined ? 0 : (ofNodes.get(node.parent) ?? 0) + 1)
      this.depths = {
        ofNodes,
        ofGame: [...this.tree.lineFrom()].filter((node) => !isDisposable(node)).length - 1,
      }
    }
    const room = this.depths.ofGame - (this.depths.ofNodes.get(id) ?? Infinity)
    return room > 0 ? room : Infinity
  }
}
