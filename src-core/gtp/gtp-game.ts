// The game that a GTP controller builds up, kept as an ordinary record.
import {
  type BoardSize,
  type Color,
  type Move,
  type Point,
  formatVertex,
  parseVertex,
} from '../go/coordinates'
import { CHINESE, type Ruleset } from '../go/rules'
import { addLine, newGame, withHeader, withRules } from '../record/edits'
import { gameInfo } from '../record/game-info'
import { GameTree, type NodeId, ROOT, type TreeHolder } from '../record/game-tree'
import { moverOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { moveValue, textValue } from '../record/values'
import { GtpFailure, syntaxError } from './protocol'

/** HA[0] keeps a position that is set up with `play` from being taken for a handicap. */
const emptyTree = (size: BoardSize, komi: number, { name }: Ruleset): GameTree =>
  newGame({ size, komi, handicap: 0, rules: name }).withProperties(ROOT, { HA: [textValue(0)] })

export class GtpGame implements TreeHolder {
  /** For each new game. A loaded record has its own. */
  private ruleset = CHINESE
  tree = emptyTree({ width: 19, height: 19 }, 7.5, this.ruleset)
  node = ROOT

  get size(): BoardSize {
    return gameInfo(this.tree).size
  }

  replay(): Replay {
    return Replay.to(this.tree, this.node)
  }

  vertex(move: Move): string {
    return formatVertex(move, this.size)
  }

  parseMove(word: string | undefined): Move {
    const move = parseVertex(word ?? '', this.size)
    if (move !== undefined) return move
    throw /^[a-hj-z]\d+$/i.test(word ?? '') ? new GtpFailure('illegal move') : syntaxError()
  }

  clear(size = this.size): void {
    this.tree = emptyTree(size, gameInfo(this.tree).komi ?? 0, this.ruleset)
    this.node = ROOT
  }

  /** Takes the line to `node`, and leaves out the rest of the record. */
  load(tree: GameTree, node: NodeId): void {
    const path = tree.pathTo(node)
    this.tree = GameTree.fromLine(path.map(({ properties }) => properties))
    this.node = (path.length - 1) as NodeId
    this.tree = this.withTurn(Replay.to(tree, node).toPlay).tree
  }

  setKomi(komi: number): void {
    this.tree = withHeader(this.tree, 'KM', textValue(komi))
  }

  setRules(ruleset: Ruleset): void {
    this.ruleset = ruleset
    this.tree = withRules(this.tree, ruleset.name)
  }

  placeHandicap(points: readonly Point[]): void {
    const { black, white } = this.replay().position()
    if (black.length + white.length > 0) throw new GtpFailure('board not empty')
    this.clear()
    this.tree = this.tree.withProperties(ROOT, {
      HA: [textValue(points.length)],
      AB: points.map(moveValue),
      PL: [textValue('W')],
    })
  }

  /** GTP lets either side move at any time. Asking about one out of turn leaves the game as it is. */
  withTurn(color: Color): TreeHolder {
    if (this.replay().toPlay === color) return this
    return { tree: this.tree.withProperties(this.node, { PL: [textValue(color)] }) }
  }

  /** Repeats are the referee's business, since its rules may allow them. */
  play(color: Color, move: Move): void {
    const turned = this.withTurn(color).tree
    const replay = Replay.to(turned, this.node)
    if (replay.refusal(move, { ...replay.info.ruleset, ko: 'simple' }))
      throw new GtpFailure('illegal move')
    const [tree, node] = addLine([turned, this.node], color, [move])
    this.tree = tree
    this.node = node
  }

  undo(): void {
    const last = this.tree.pathTo(this.node).findLast(moverOf)
    if (last?.parent === undefined) throw new GtpFailure('cannot undo')
    this.tree = this.tree.without(last.id)
    this.node = last.parent
  }
}
