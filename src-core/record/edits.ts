// Changes to a record. Each gives a new tree, and the node that the user should then see.
import { UserError } from '../errors'
import {
  type BoardSize,
  type Color,
  type Move,
  type Point,
  formatVertex,
  opponent,
} from '../go/coordinates'
import { handicapPoints, largestHandicap } from '../go/handicap'
import { message } from '../messages/message'
import { TEXT_FIELDS, type TextField, boardSize, headerNode, headerValue } from './game-info'
import { GameTree, type NodeId, type Properties, ROOT } from './game-tree'
import { moveOf, moverOf } from './nodes'
import { REFUSALS, Replay } from './replay'
import { type SgfValue, moveValue, readLine, readPoints, sizeValue, textValue } from './values'

export type Edited = [tree: GameTree, node: NodeId]

export interface NewGame {
  readonly size: BoardSize
  readonly handicap: number
  readonly komi: number
  readonly rules: string
}

export function newGame({ size, handicap, komi, rules }: NewGame): GameTree {
  const stones = handicapPoints(size, handicap, 'lower-right')
  if (handicap >= 2 && stones.length === 0) {
    throw new UserError(message('record.too-much-handicap', { most: largestHandicap(size) }))
  }
  const setup = stones.length > 0 ? { HA: [textValue(handicap)], AB: stones.map(moveValue) } : {}
  return GameTree.fromLine([
    { SZ: [sizeValue(size)], KM: [textValue(komi)], RU: [textValue(rules)], ...setup },
  ])
}

/** Follows the moves where the record has them, and adds them with `extra` where it doesn't. */
export function addLine(
  [start, from]: Edited,
  firstMover: Color,
  moves: readonly Move[],
  extra: Properties = {},
): Edited {
  const size = boardSize(start)
  let [tree, id, color] = [start, from, firstMover]
  for (const move of moves) {
    const existing = tree.node(id).children.find((child) => {
      const played = moveOf(tree.node(child), size)
      return played?.color === color && played.move === move
    })
    if (existing === undefined)
      [tree, id] = tree.withChild(id, { [color]: [moveValue(move)], ...extra })
    else id = existing
    color = opponent(color)
  }
  return [tree, id]
}

/** Plays moves in turn. One that the rules forbid is refused, unless the record has it already. */
export function playMoves(start: GameTree, from: NodeId, moves: readonly Move[]): Edited {
  let edited: Edited = [start, from]
  for (const move of moves) {
    const replay = Replay.to(...edited)
    const next = addLine(edited, replay.toPlay, [move])
    const refusal = next[0] === edited[0] ? undefined : replay.refusal(move)
    if (refusal) {
      const vertex = formatVertex(move, replay.info.size)
      throw new UserError(message('record.illegal-move', { vertex, refusal: REFUSALS[refusal] }))
    }
    edited = next
  }
  return edited
}

/** SGF keeps setup apart from moves, so setup after a move goes into a new node below it. */
function nodeForSetup(tree: GameTree, id: NodeId): Edited {
  const node = tree.node(id)
  return moverOf(node) || node.children.length > 0 ? tree.withChild(id, {}) : [tree, id]
}

export function withoutPoint(
  values: Properties[string],
  point: Point,
  size: BoardSize,
): SgfValue[] {
  return readPoints(values, size)
    .filter((each) => each !== point)
    .map(moveValue)
}

/** Puts a stone down without capturing, or takes it off if one of that colour is there. */
export function toggleSetupStone(start: GameTree, at: NodeId, color: Color, point: Point): Edited {
  const wanted = Replay.to(start, at).board.at(point) === color ? undefined : color
  const [tree, id] = nodeForSetup(start, at)
  const size = boardSize(tree)
  const { parent, properties } = tree.node(id)
  const inherited = parent === undefined ? undefined : Replay.to(tree, parent).board.at(point)
  const changes: Record<'AB' | 'AW' | 'AE', SgfValue[]> = {
    AB: withoutPoint(properties.AB, point, size),
    AW: withoutPoint(properties.AW, point, size),
    AE: withoutPoint(properties.AE, point, size),
  }
  if (wanted !== inherited) changes[`A${wanted ?? 'E'}`].push(moveValue(point))
  return [tree.withProperties(id, changes), id]
}

export function switchTurn(start: GameTree, at: NodeId): Edited {
  const color = opponent(Replay.to(start, at).toPlay)
  const [tree, id] = nodeForSetup(start, at)
  return [tree.withProperties(id, { PL: [textValue(color)] }), id]
}

export function setComment(tree: GameTree, id: NodeId, text: string): GameTree {
  return tree.withProperties(id, { C: text === '' ? [] : [textValue(text)] })
}

export interface InfoChanges extends Readonly<Record<TextField, string>> {
  readonly komi: number | null
}

/** Leaves a field that reads the same as it is written. */
export function setGameInfo(start: GameTree, changes: InfoChanges): GameTree {
  const texts = Object.entries(TEXT_FIELDS).map(([field, name]): [string, string] => [
    name,
    changes[field as TextField].trim(),
  ])
  let tree = start
  for (const [name, text] of [...texts, ['KM', String(changes.komi ?? '')] as const]) {
    if (readLine(headerValue(tree, name)) === text) continue
    tree = withHeader(tree, name, text === '' ? undefined : textValue(text))
  }
  return tree
}

/** Sets or removes a game-wide property where the record keeps it, or else at the root. */
export function withHeader(tree: GameTree, name: string, value: SgfValue | undefined): GameTree {
  const id = headerNode(tree, name)?.id ?? ROOT
  return tree.withProperties(id, { [name]: value === undefined ? [] : [value] })
}

export function withRules(tree: GameTree, rules: string): GameTree {
  return withHeader(tree, 'RU', textValue(rules))
}
