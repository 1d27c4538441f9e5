// Names a variation in text, by where it leaves the record's own continuation: "17:C17,21:2" takes
// C17 as move 17, and then the second of the choices for move 21. docs/command-line.md specifies it.
import { UserError } from '../errors'
import { formatVertex, parseVertex } from '../go/coordinates'
import { message } from '../messages/message'
import { boardSize } from './game-info'
import type { GameNode, GameTree, NodeId } from './game-tree'
import { Line } from './line'
import { moveOf, moverOf } from './nodes'

export const MAIN_PATH = 'main'

interface Turn {
  readonly moveNumber: number
  /** A vertex, or a place among the choices, counted from 1. */
  readonly choice: string
}

export type NodePath = readonly Turn[]

export function parseNodePath(text: string): NodePath | undefined {
  if (text.trim().toLowerCase() === MAIN_PATH) return []
  const turns = text
    .split(',')
    .map((turn) => /^\s*([1-9]\d{0,8}):([1-9]\d{0,8}|[a-z]+\d*)\s*$/i.exec(turn))
  if (!turns.every((turn) => turn !== null)) return undefined
  return turns.map(([, moveNumber, choice = '']) => ({ moveNumber: Number(moveNumber), choice }))
}

function childChosen(tree: GameTree, { children }: GameNode, choice: string): NodeId | undefined {
  if (/^\d/.test(choice)) return children[Number(choice) - 1]
  const size = boardSize(tree)
  const move = parseVertex(choice, size)
  return children.find((id) => move !== undefined && moveOf(tree.node(id), size)?.move === move)
}

/** By its move, unless it has none or an elder sibling has the same. */
function choiceFor(tree: GameTree, parent: GameNode, child: NodeId): string {
  const size = boardSize(tree)
  const played = moveOf(tree.node(child), size)
  const vertex = played && formatVertex(played.move, size)
  return vertex !== undefined && childChosen(tree, parent, vertex) === child
    ? vertex
    : String(parent.children.indexOf(child) + 1)
}

/** A node, and how many moves have been played by it. */
type Stop = readonly [node: GameNode, played: number]

const entering = (node: GameNode, played: number): Stop => [node, played + (moverOf(node) ? 1 : 0)]

/** Nodes without a move may stand in a row, and the turn is made at the first that offers it. */
function take(tree: GameTree, from: Stop, { moveNumber, choice }: Turn): Stop {
  const offered = new Set<string>()
  for (let [node, played] = from; played < moveNumber;) {
    if (played + 1 === moveNumber) {
      const chosen = childChosen(tree, node, choice)
      if (chosen !== undefined) return entering(tree.node(chosen), played)
      for (const child of node.children) offered.add(choiceFor(tree, node, child))
    }
    const next = tree.find(node.children[0])
    if (!next) break
    ;[node, played] = entering(next, played)
  }
  throw new UserError(
    offered.size === 0
      ? message('line.no-turning', { moveNumber })
      : message('line.no-variation', { moveNumber, choice, offered: [...offered] }),
  )
}

/** Throws a UserError that says what the game has instead, if it lacks the variation. */
export function lineAlong(tree: GameTree, path: NodePath): Line {
  const [node] = path.reduce((stop, turn) => take(tree, stop, turn), entering(tree.root, 0))
  return Line.through(tree, node.id)
}

/** As `lineAlong`, but it leaves out the turns from the first that the game lacks. */
export function nearestLine(tree: GameTree, path: NodePath): Line {
  let stop = entering(tree.root, 0)
  try {
    for (const turn of path) stop = take(tree, stop, turn)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
  }
  return Line.through(tree, stop[0].id)
}

/** The path of the line that goes through a node. */
export function nodePathOf(tree: GameTree, id: NodeId): string {
  const turns: string[] = []
  let played = 0
  /** The nodes since the last move or turn, at which a turn could be taken too early. */
  let passed: GameNode[] = []
  for (const node of tree.pathTo(id)) {
    const parent = tree.find(node.parent)
    if (parent && parent.children[0] !== node.id) {
      const choice = choiceFor(tree, parent, node.id)
      const isEarly = passed.some((each) => childChosen(tree, each, choice) !== undefined)
      for (const each of [...(isEarly ? passed.map(() => '1') : []), choice])
        turns.push(`${played + 1}:${each}`)
      passed = []
    } else if (parent) {
      passed.push(parent)
    }
    if (moverOf(node)) [played, passed] = [played + 1, []]
  }
  return turns.join(',') || MAIN_PATH
}
