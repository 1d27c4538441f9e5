// Lays a game tree out on a grid: moves go down, and each variation takes the first free column.
import { NODE_FLAGS, type Outline } from '../ipc/outline'
import { type GameTree, type NodeId, ROOT } from '../record/game-tree'
import { moverOf } from '../record/nodes'

export function outlineOf(tree: GameTree): Outline {
  const cells = {
    ids: [] as number[],
    parents: [] as number[],
    rows: [] as number[],
    columns: [] as number[],
    flags: [] as number[],
  }
  const firstFree: number[] = []
  let columnCount = 0
  const open: [start: NodeId, parent: number][] = [[ROOT, -1]]
  for (let next = open.pop(); next; next = open.pop()) {
    const line = [...tree.lineFrom(next[0])]
    let parent = next[1]
    const top = (cells.rows[parent] ?? -1) + 1
    const taken = firstFree.slice(top, top + line.length)
    const column = taken.reduce((a, b) => Math.max(a, b), (cells.columns[parent] ?? -1) + 1)
    columnCount = Math.max(columnCount, column + 1)
    for (const [offset, node] of line.entries()) {
      const mover = moverOf(node)
      cells.parents.push(parent)
      parent = cells.ids.push(node.id) - 1
      cells.rows.push(top + offset)
      cells.columns.push(column)
      cells.flags.push(
        (mover ? NODE_FLAGS[mover === 'B' ? 'black' : 'white'] : 0) |
          (node.properties.C ? NODE_FLAGS.comment : 0),
      )
      firstFree[top + offset] = column + 1
      // The deepest forks are laid out first, so that no link crosses another line.
      for (let i = node.children.length - 1; i > 0; i--)
        open.push([node.children[i] as NodeId, parent])
    }
  }
  return {
    ids: Int32Array.from(cells.ids),
    parents: Int32Array.from(cells.parents),
    rows: Int32Array.from(cells.rows),
    columns: Int32Array.from(cells.columns),
    flags: Uint8Array.from(cells.flags),
    rowCount: firstFree.length,
    columnCount,
  }
}
