// A game and its variations, as an immutable value.
//
// Nodes live in pages, indexed by id. An edit copies one page and the list of pages, whatever the
// node's depth, so old versions are cheap to keep for undo. Nothing here recurses.
import { required } from '../errors'
import type { SgfValue } from './values'

/** Stays with its node through every edit. */
export type NodeId = number & { readonly brand: 'NodeId' }

export type Properties = Readonly<Partial<Record<string, readonly SgfValue[]>>>

export interface GameNode {
  readonly id: NodeId
  readonly parent: NodeId | undefined
  /** The first continues the main line. */
  readonly children: readonly NodeId[]
  readonly properties: Properties
}

export const ROOT = 0 as NodeId

type Page = readonly (GameNode | undefined)[]
const PAGE_SIZE = 256

export class GameTree {
  private constructor(
    private readonly pages: readonly (Page | undefined)[],
    private readonly nextId: number,
  ) {}

  /** Each node's id must be its index. */
  static fromNodes(nodes: readonly GameNode[]): GameTree {
    const pages = Array.from({ length: Math.ceil(nodes.length / PAGE_SIZE) }, (_, page) =>
      nodes.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    )
    return new GameTree(pages, nodes.length)
  }

  /** A game without variations, from its root down. */
  static fromLine(line: readonly Properties[]): GameTree {
    return GameTree.fromNodes(
      line.map((properties, id) => ({
        id: id as NodeId,
        parent: id === 0 ? undefined : ((id - 1) as NodeId),
        children: id + 1 < line.length ? [(id + 1) as NodeId] : [],
        properties,
      })),
    )
  }

  get root(): GameNode {
    return this.node(ROOT)
  }

  find(id: NodeId | undefined): GameNode | undefined {
    return id === undefined ? undefined : this.pages[Math.floor(id / PAGE_SIZE)]?.[id % PAGE_SIZE]
  }

  node(id: NodeId): GameNode {
    return required(this.find(id), 'The node')
  }

  /** From the root down to `id`. */
  pathTo(id: NodeId): GameNode[] {
    const path: GameNode[] = []
    for (let node = this.find(id); node; node = this.find(node.parent)) path.push(node)
    return path.reverse()
  }

  /** From `id` down through first children. */
  *lineFrom(id: NodeId = ROOT): Generator<GameNode> {
    for (let node = this.find(id); node; node = this.find(node.children[0])) yield node
  }

  /** `id` and all below it, in the order in which SGF writes them. */
  *walk(id: NodeId = ROOT): Generator<GameNode> {
    const open = [id]
    for (let node = this.find(open.pop()); node; node = this.find(open.pop())) {
      yield node
      for (let i = node.children.length - 1; i >= 0; i--) open.push(node.children[i] as NodeId)
    }
  }

  /** The nodes that both versions have, and that are not the same in both. */
  *changesSince(earlier: GameTree): Generator<[before: GameNode, after: GameNode]> {
    for (const [index, page] of this.pages.entries()) {
      if (page === earlier.pages[index]) continue
      // Ids that undo has given up may leave a whole page out.
      for (const after of page ?? []) {
        const before = earlier.find(after?.id)
        if (after && before && before !== after) yield [before, after]
      }
    }
  }

  /** Sets each named property, or removes it when given no values. */
  withProperties(id: NodeId, changes: Properties): GameTree {
    const node = this.node(id)
    const entries = Object.entries({ ...node.properties, ...changes })
    const properties = Object.fromEntries(entries.filter(([, values]) => values?.length))
    return this.replacing([[id, { ...node, properties }]])
  }

  withChild(parentId: NodeId, properties: Properties): [tree: GameTree, child: NodeId] {
    const parent = this.node(parentId)
    const id = this.nextId as NodeId
    const tree = this.replacing([
      [parentId, { ...parent, children: [...parent.children, id] }],
      [id, { id, parent: parentId, children: [], properties }],
    ])
    return [tree, id]
  }

  /** Hangs a copy of another tree's node, with all below it, under `parentId`. */
  withCopyOf(other: GameTree, top: NodeId, parentId: NodeId): [tree: GameTree, copy: NodeId] {
    const originals = [...other.walk(top)]
    const ids = new Map(originals.map(({ id }, index) => [id, (this.nextId + index) as NodeId]))
    const idOf = (id: NodeId): NodeId => required(ids.get(id), 'The copy')
    const parent = this.node(parentId)
    const copies = originals.map(
      ({ id, parent: above, children, properties }): [NodeId, GameNode] => [
        idOf(id),
        {
          id: idOf(id),
          parent: id === top || above === undefined ? parentId : idOf(above),
          children: children.map(idOf),
          properties,
        },
      ],
    )
    const adopted = { ...parent, children: [...parent.children, idOf(top)] }
    return [this.replacing([[parentId, adopted], ...copies]), idOf(top)]
  }

  /** Removes a node other than the root, with all below it. */
  without(id: NodeId): GameTree {
    const parent = this.node(required(this.node(id).parent, 'A parent'))
    return this.replacing([
      [parent.id, { ...parent, children: parent.children.filter((child) => child !== id) }],
      ...Array.from(this.walk(id), (node): [NodeId, undefined] => [node.id, undefined]),
    ])
  }

  /** Makes the line through `id` the main line. */
  promoting(id: NodeId): GameTree {
    return this.replacing(
      this.pathTo(id).flatMap((node): [NodeId, GameNode][] => {
        const parent = this.find(node.parent)
        if (!parent || parent.children[0] === node.id) return []
        const others = parent.children.filter((child) => child !== node.id)
        return [[parent.id, { ...parent, children: [node.id, ...others] }]]
      }),
    )
  }

  /** `children` are those that the node has, in another order. */
  withChildrenOrdered(id: NodeId, children: readonly NodeId[]): GameTree {
    const node = this.node(id)
    const isSame = children.every((child, i) => child === node.children[i])
    return isSame ? this : this.replacing([[id, { ...node, children }]])
  }

  /** For going back to this version from `later`: an id that has named a node never names another. */
  avoidingIdsOf(later: GameTree): GameTree {
    return later.nextId > this.nextId ? new GameTree(this.pages, later.nextId) : this
  }

  /** Whether the two differ in nothing but the ids that they would give to new nodes. */
  isSameAs(other: GameTree | undefined): boolean {
    return this.pages === other?.pages
  }

  private replacing(changes: readonly [NodeId, GameNode | undefined][]): GameTree {
    if (changes.length === 0) return this
    const pages = [...this.pages]
    const copies = new Map<number, (GameNode | undefined)[]>()
    let nextId = this.nextId
    for (const [id, node] of changes) {
      const index = Math.floor(id / PAGE_SIZE)
      const copy = copies.get(index) ?? [...(pages[index] ?? [])]
      copy[id % PAGE_SIZE] = node
      copies.set(index, copy)
      pages[index] = copy
      nextId = Math.max(nextId, id + 1)
    }
    return new GameTree(pages, nextId)
  }
}

/** Holds the current version of a game, for work that adds to it bit by bit. */
export interface TreeHolder {
  tree: GameTree
}
