// Chooses which of the search's edges to draw, and where.
import { hierarchy } from 'd3-hierarchy'
import { type Branch, leadFor } from '#core/engine/engine'
import type { Color, Move } from '#core/go/coordinates'
import type { AnalysisView } from '#core/ipc/view'

export interface TreeNode {
  readonly key: string
  readonly path: readonly Move[]
  /** Absent for the root. */
  readonly branch: Branch | undefined
  /** It is on the best move's line, which need not be the most visited. */
  readonly isBest: boolean
  /** The best's first, or else the most visited. */
  readonly children: TreeNode[]
}

export interface PlacedNode {
  readonly node: TreeNode
  readonly parent: PlacedNode | undefined
  readonly column: number
  readonly row: number
  readonly isMainLine: boolean
  readonly hasHiddenChildren: boolean
}

export interface Room {
  readonly columns: number
  readonly rows: number
}

export const keyOf = (path: readonly Move[]): string => path.join(' ')

/** Whether `key` is `ancestor`, or lies below it. */
export const isWithin = (key: string, ancestor: string): boolean =>
  `${key} `.startsWith(`${ancestor} `)

/** A node on show gives way only to one with this many times its visits. */
const INCUMBENCY = 1.6
const CHILDREN_WHEN_OPENED = 5

const visitsOf = ({ branch }: TreeNode): number => branch?.visits ?? Infinity

/** What a move loses against the first choice at its node. Nothing, for that one itself. */
export function lossAmongSiblings(
  node: TreeNode,
  parent: TreeNode,
  mover: Color,
): number | undefined {
  const first = parent.children[0]?.branch
  if (!first || !node.branch || first === node.branch) return undefined
  return leadFor(mover, first.blackLead - node.branch.blackLead)
}

/** Joins the report on the root with those on opened nodes and a single step, which go deeper. */
export function buildTree({ analysis, subtrees, iteration }: AnalysisView): TreeNode {
  const root: TreeNode = { key: '', path: [], branch: undefined, isBest: true, children: [] }
  const known = new Map([['', root]])
  const mainLine = keyOf(analysis?.candidates[0]?.pv ?? [])
  for (const { path, branches } of [
    { path: [], branches: analysis?.branches ?? [] },
    ...subtrees,
    { path: [], branches: iteration?.line ?? [] },
  ]) {
    const nodes: (TreeNode | undefined)[] = []
    for (const branch of branches) {
      const parent = branch.parent < 0 ? known.get(keyOf(path)) : nodes[branch.parent]
      const childPath = [...(parent?.path ?? []), branch.move]
      const key = keyOf(childPath)
      if (parent && !known.has(key)) {
        const child = {
          key,
          path: childPath,
          branch,
          isBest: isWithin(mainLine, key),
          children: [],
        }
        parent.children[child.isBest ? 'unshift' : 'push'](child)
        known.set(key, child)
      }
      nodes.push(parent && known.get(key))
    }
  }
  return root
}

/**
 * Adds the way to every opened or pinned node, and the opened ones' children. They take no room from
 * the rest, so that a click never moves the node under the pointer.
 */
function withAskedFor(
  root: TreeNode,
  fitting: ReadonlySet<string>,
  { columns }: Room,
  opened: ReadonlySet<string>,
  pinned: ReadonlySet<string>,
): Set<string> {
  const kept = [...opened, ...pinned]
  const shown = [root]
  for (const parent of shown) {
    const children = parent.children.filter(
      (child, index) =>
        fitting.has(child.key) ||
        kept.some((key) => isWithin(key, child.key)) ||
        (opened.has(parent.key) && index < CHILDREN_WHEN_OPENED),
    )
    const carriesOn = children.length === 0 && parent.path.length + 1 < columns
    shown.push(...(carriesOn ? parent.children.slice(0, 1) : children))
  }
  return new Set(shown.map(({ key }) => key))
}

/** Remembers what it showed last, so that a growing tree changes as little as it can. */
export class CalmLayout {
  private fitting = new Set<string>()
  private readonly ranks = new Map<string, number>()

  place(
    root: TreeNode,
    room: Room,
    opened: ReadonlySet<string>,
    pinned: ReadonlySet<string>,
  ): PlacedNode[] {
    this.fitting = this.choose(root, room)
    const shown = withAskedFor(root, this.fitting, room, opened, pinned)
    const placed: PlacedNode[] = []
    const places = new Map<TreeNode, PlacedNode>()
    let lastRow = 0
    // A first child carries straight on from its parent, so each line reads along one row.
    hierarchy(root, (node) =>
      this.inOrder(node.children.filter(({ key }) => shown.has(key))),
    ).eachBefore(({ data: node, parent: above, depth, children }) => {
      const parent = above ? places.get(above.data) : undefined
      const row = parent && above?.children?.[0]?.data !== node ? ++lastRow : (parent?.row ?? 0)
      const isMainLine = !parent || (parent.isMainLine && parent.node.children[0] === node)
      const childCount = Math.max(node.children.length, node.branch?.live?.childCount ?? 0)
      const place = {
        node,
        parent,
        column: depth,
        row,
        isMainLine,
        hasHiddenChildren: !children && childCount > 0,
      }
      places.set(node, place)
      placed.push(place)
    })
    return placed
  }

  /** Siblings swap places only when one has clearly overtaken the other. */
  private inOrder(siblings: readonly TreeNode[]): TreeNode[] {
    const rank = ({ key }: TreeNode): number => this.ranks.get(key) ?? Number.MAX_SAFE_INTEGER
    const children = siblings.toSorted((a, b) => rank(a) - rank(b))
    const isOvertaken = children.some((child, i) =>
      children.slice(i).some((later) => visitsOf(later) > INCUMBENCY * visitsOf(child)),
    )
    if (isOvertaken) children.sort((a, b) => visitsOf(b) - visitsOf(a))
    children.sort((a, b) => Number(b.isBest) - Number(a.isBest))
    for (const [i, { key }] of children.entries()) this.ranks.set(key, i)
    return children
  }

  /** The best line, and the most visited nodes that fit the room beside it. */
  private choose(root: TreeNode, room: Room): Set<string> {
    const chosen = new Set([''])
    const parents = new Set<TreeNode>()
    // Shallow forks matter more to a player than equally visited deep ones.
    const claim = (node: TreeNode): number =>
      node.isBest
        ? Number.MAX_VALUE
        : (visitsOf(node) * (this.fitting.has(node.key) ? INCUMBENCY : 1)) / node.path.length ** 2
    const open = root.children.map((node) => ({ node, parent: root }))
    let rows = 1
    while (open.length > 0) {
      open.sort((a, b) => claim(a.node) - claim(b.node))
      const next = open.pop()
      if (!next) break
      const { node, parent } = next
      const needsRow = parents.has(parent)
      if (node.path.length >= room.columns || (needsRow && rows >= room.rows)) continue
      if (needsRow) rows++
      parents.add(parent)
      chosen.add(node.key)
      open.push(...node.children.map((child) => ({ node: child, parent: node })))
    }
    return chosen
  }
}
