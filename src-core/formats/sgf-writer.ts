import { boardSize } from '../record/game-info'
import {
  type GameNode,
  type GameTree,
  type NodeId,
  type Properties,
  ROOT,
} from '../record/game-tree'
import { sizeValue, textValue } from '../record/values'
import { VERSION } from '../version'

/** What every file that Yomi writes says about itself, ahead of the record's own properties. */
function rootProperties(tree: GameTree): Properties {
  const fixed = {
    GM: [textValue(1)],
    FF: [textValue(4)],
    CA: [textValue('UTF-8')],
    AP: [textValue(`Yomi:${VERSION}`)],
    SZ: [sizeValue(boardSize(tree))],
  }
  return { ...fixed, ...tree.root.properties, ...fixed }
}

export const writtenProperties = (tree: GameTree, { id, properties }: GameNode): Properties =>
  id === ROOT ? rootProperties(tree) : properties

function nodeText(properties: Properties): string {
  let text = ';'
  for (const name in properties) text += `${name}[${properties[name]?.join('][')}]`
  return text
}

/** FF[4] text, a node per line, in pieces so that a large record can be written bit by bit. */
export function* sgfPieces(games: readonly GameTree[]): Generator<string> {
  const CLOSE = undefined
  for (const tree of games) {
    const open: (NodeId | typeof CLOSE)[] = [ROOT]
    while (open.length > 0) {
      let node: GameNode | undefined = tree.find(open.pop())
      if (!node) {
        yield ')'
        continue
      }
      yield `${node.id === ROOT ? '' : '\n'}(${nodeText(writtenProperties(tree, node))}`
      while (node.children.length === 1) {
        node = tree.node(node.children[0] as NodeId)
        yield `\n${nodeText(node.properties)}`
      }
      open.push(CLOSE)
      for (const child of node.children.toReversed()) open.push(child)
    }
    yield '\n'
  }
}

export function writeSgf(games: readonly GameTree[]): string {
  return Array.from(sgfPieces(games)).join('')
}
