// One game being worked on: its tree, the node on the board, and its undo history.
import type { Edited } from '../record/edits'
import {
  type GameNode,
  type GameTree,
  type NodeId,
  ROOT,
  type TreeHolder,
} from '../record/game-tree'
import { Line } from '../record/line'
import { type Discard, withResultsSince } from '../results/undo'

export interface EditOptions {
  /** Successive edits with one key, such as the keystrokes of a comment, are undone together. */
  readonly mergeKey?: string
  /** The rollout entries that the edit throws away, which undoing it must bring back. */
  readonly discards?: readonly Discard[]
}

interface Version extends EditOptions {
  readonly tree: GameTree
  readonly cursor: NodeId
}

/** Each step keeps a version of the tree, and the results that it held. */
export const MOST_UNDO_STEPS = 1000

export class OpenGame implements TreeHolder {
  /** Counts the user's edits, so that views can tell them from the engine's. */
  revision = 0
  /** The user came to the cursor by playing its move, and has not moved since. */
  hasJustPlayed = false
  /** The family of engines that the user has asked to see. It lapses when they take up another engine. */
  chosenAnalyst: { readonly family: string; readonly whileUsing: string | undefined } | undefined
  private current: NodeId = ROOT
  /** The child last visited at each fork, so that back and forward retrace a variation. */
  private readonly turnings = new Map<NodeId, NodeId>()
  private readonly past: Version[] = []
  private readonly future: Version[] = []

  constructor(public tree: GameTree) {}

  get cursor(): NodeId {
    return this.current
  }

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** From the root through the cursor to the end of its variation. */
  line(): Line {
    return Line.through(this.tree, this.current, (node) => this.after(node)?.id)
  }

  get isInVariation(): boolean {
    return Line.forkOf(this.tree, this.current) !== this.current
  }

  /** From `id` on, forward follows the main line again. */
  backToGame(id: NodeId = Line.forkOf(this.tree, this.current)): void {
    this.turnings.clear()
    this.goTo(id)
  }

  goTo(id: NodeId): void {
    if (!this.tree.find(id)) return
    this.hasJustPlayed &&= id === this.current
    this.current = id
    for (let node = this.tree.node(id); node.parent !== undefined;) {
      const parent = this.tree.node(node.parent)
      if (parent.children.length > 1) this.turnings.set(parent.id, node.id)
      node = parent
    }
  }

  step(count: number): void {
    let node = this.tree.node(this.current)
    for (let left = Math.abs(count); left > 0; left--) {
      const next = count < 0 ? this.tree.find(node.parent) : this.after(node)
      if (!next) break
      node = next
    }
    this.goTo(node.id)
  }

  /** Moves across to the neighbouring variation of the nearest fork above, at the same depth. */
  switchVariation(direction: 1 | -1): void {
    for (const [depth, node] of this.tree.pathTo(this.current).reverse().entries()) {
      const siblings = this.tree.find(node.parent)?.children ?? []
      const neighbour = siblings[siblings.indexOf(node.id) + direction]
      if (neighbour === undefined) continue
      this.goTo(neighbour)
      return this.step(depth)
    }
  }

  edit([tree, cursor]: Edited, options: EditOptions = {}): void {
    if (tree !== this.tree) {
      const isContinuation =
        options.mergeKey !== undefined && this.past.at(-1)?.mergeKey === options.mergeKey
      if (!isContinuation) this.past.push({ ...options, tree: this.tree, cursor: this.current })
      if (this.past.length > MOST_UNDO_STEPS) this.past.shift()
      this.future.length = 0
      this.tree = tree
      this.revision++
    }
    this.goTo(cursor)
  }

  undo(): void {
    this.travel(this.past, this.future)
  }

  redo(): void {
    this.travel(this.future, this.past)
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop()
    if (!version) return
    to.push({ discards: version.discards, tree: this.tree, cursor: this.current })
    this.tree = withResultsSince(version.tree, this.tree, version.discards).avoidingIdsOf(this.tree)
    this.revision++
    this.goTo(version.cursor)
  }

  private after({ id, children }: GameNode): GameNode | undefined {
    const turning = this.turnings.get(id)
    return this.tree.find(
      turning !== undefined && children.includes(turning) ? turning : children[0],
    )
  }
}
