// Plays a line of a record onto a board, and tells what stands there.
import { Board, type Fault, type Stones } from '../go/board'
import { type Color, type Move, type Point, isOnBoard, isPoint, opponent } from '../go/coordinates'
import { type Account, type Terms, netKomi } from '../go/komi'
import { type Rules, rulesOf } from '../go/rules'
import { type Message, message } from '../messages/message'
import { type GameInfo, gameInfo } from './game-info'
import type { GameNode, GameTree, NodeId } from './game-tree'
import { type PlayedMove, applySetup, declaredPlayer, hasSetup, moveOf, moverOf } from './nodes'
import { releasedKomi } from './released-komi'

/** All that a playout depends on, besides its terms. Stones are listed in row-major order. */
export interface Layout extends Stones {
  readonly toPlay: Color
  readonly ko: Point | undefined
}

export interface Position extends Layout, Terms {
  /** What format 1 of the stored results has in place of the terms. */
  readonly releasedKomi: number
}

/** The way to a position by legal, alternating moves, since the last thing that was neither. */
export interface History {
  readonly start: Layout
  readonly moves: readonly Move[]
}

/** Its terms are those at the start of its history. */
export interface Situation extends Terms {
  readonly history: History
}

export type Refusal = Fault | 'repeat' | 'off-board'

export const REFUSALS: Readonly<Record<Refusal, Message>> = {
  occupied: message('refusal.occupied'),
  ko: message('refusal.ko'),
  suicide: message('refusal.suicide'),
  repeat: message('refusal.repeat'),
  'off-board': message('refusal.off-board'),
}

export class Replay {
  readonly info: GameInfo
  readonly board: Board
  /** The stones that each side has taken. */
  readonly prisoners: Record<Color, number> = { B: 0, W: 0 }
  moveNumber = 0
  /** The move in the node entered last, and how it broke the rules. */
  lastMove: PlayedMove | undefined
  fault: Fault | undefined

  private node: GameNode | undefined
  private inTurn: Color = 'B'
  private givenTurn: Color | undefined
  private buttonTaker: Color | undefined
  /** By the side that moved from them. */
  private readonly earlierBoards = { B: new Set<number>(), W: new Set<number>() }
  private regularPlay: { start: Layout; terms: Terms; moves: Move[]; next: Color } | undefined

  constructor(private readonly tree: GameTree) {
    this.info = gameInfo(tree)
    this.board = new Board(this.info.size)
  }

  static to(tree: GameTree, id: NodeId): Replay {
    const replay = new Replay(tree)
    for (const node of tree.pathTo(id)) replay.enter(node)
    return replay
  }

  /** What PL says, or else whoever moves next in the record, or else whose turn it is. */
  get toPlay(): Color {
    if (this.givenTurn) return this.givenTurn
    const next = this.tree.find(this.node?.children[0])
    return (this.node && declaredPlayer(this.node)) ?? (next && moverOf(next)) ?? this.inTurn
  }

  /** Until the next node is entered, whoever moves in `next` is to play, whatever the record says. */
  faceTowards(next: GameNode | undefined): this {
    this.givenTurn = next && !hasSetup(next) ? moverOf(next) : undefined
    return this
  }

  /** Until the next node is entered, `color` is to play. */
  withTurn(color: Color): this {
    this.givenTurn = color
    return this
  }

  /** `node` is the root, or a child of the node entered last. */
  enter(node: GameNode): void {
    this.node = node
    this.givenTurn = undefined
    if (hasSetup(node)) {
      applySetup(node, this.board)
      this.regularPlay = undefined
      if (this.moveNumber === 0 && this.info.written.handicap >= 2) this.inTurn = 'W'
    }
    this.lastMove = moveOf(node, this.info.size)
    this.fault = undefined
    if (this.lastMove) this.play(this.lastMove)
    this.inTurn = declaredPlayer(node) ?? this.inTurn
  }

  account(): Account {
    const { ruleset, komi, handicap } = this.info
    const { prisoners, buttonTaker } = this
    return { ruleset, komi: komi ?? 0, handicap, prisoners: { ...prisoners }, buttonTaker }
  }

  position(): Position {
    const layout = this.layout(this.toPlay)
    return {
      ...layout,
      ...this.terms(),
      releasedKomi: releasedKomi(this.info, layout, this.prisoners),
    }
  }

  situation(): Situation {
    const { regularPlay, toPlay } = this
    if (regularPlay?.next !== toPlay)
      return { ...this.terms(), history: { start: this.layout(toPlay), moves: [] } }
    const { start, terms, moves } = regularPlay
    return { ...terms, history: { start, moves: [...moves] } }
  }

  /** Why the rules (by default the record's) forbid the side to play this move, if they do. */
  refusal(
    move: Move,
    { allowsSuicide, ko }: Pick<Rules, 'allowsSuicide' | 'ko'> = this.info.ruleset,
  ): Refusal | undefined {
    if (!isPoint(move)) return undefined
    if (!isOnBoard(move, this.info.size)) return 'off-board'
    const before = this.board.bookmark()
    const { fault, lost } = this.board.play(this.toPlay, move)
    const { hash } = this.board
    this.board.rewind(before)
    if (fault && !(fault === 'suicide' && allowsSuicide && lost.length > 1)) return fault
    const hasStoodFor = (mover: Color): boolean => this.earlierBoards[mover].has(hash)
    const repeats =
      hasStoodFor(opponent(this.toPlay)) || (ko === 'positional' && hasStoodFor(this.toPlay))
    return repeats && ko !== 'simple' ? 'repeat' : undefined
  }

  private play({ color, move }: PlayedMove): void {
    if (this.regularPlay?.next !== color) {
      this.regularPlay = { start: this.layout(color), terms: this.terms(), moves: [], next: color }
    }
    this.earlierBoards[color].add(this.board.hash)
    if (isPoint(move)) {
      const { captured, lost, fault } = this.board.play(color, move)
      this.prisoners[color] += captured.length
      this.prisoners[opponent(color)] += lost.length
      this.fault = fault
    } else {
      this.board.pass()
      if (this.info.ruleset.hasButton) this.buttonTaker ??= color
    }
    this.moveNumber++
    this.inTurn = opponent(color)
    this.regularPlay.moves.push(move)
    this.regularPlay.next = this.inTurn
    if (this.fault) this.regularPlay = undefined
  }

  private terms(): Terms {
    const { ruleset } = this.info
    const hasButton = ruleset.hasButton && !this.buttonTaker
    return { rules: rulesOf({ ...ruleset, hasButton }), komi: netKomi(this.account()) }
  }

  private layout(toPlay: Color): Layout {
    const { board } = this
    const ko = board.koPointFor(toPlay)
    return { ...board.size, black: board.stones('B'), white: board.stones('W'), toPlay, ko }
  }
}

/**
 * `Replay.to` for a walk through many nodes: it goes on from the last node where it can. Each
 * replay is good until the next call.
 */
export function replayer(tree: GameTree): (id: NodeId) => Replay {
  let last: { id: NodeId; replay: Replay } | undefined
  return (id) => {
    const below: GameNode[] = []
    let node = tree.find(id)
    for (; node && node.id !== last?.id; node = tree.find(node.parent)) below.push(node)
    const replay = node && last ? last.replay : new Replay(tree)
    for (const each of below.reverse()) replay.enter(each)
    last = { id, replay }
    return replay
  }
}
