// Weighs a student's moves. It works on its own copy of the game, so that nothing it finds is on show.
import type { Comparison } from '../compare/comparison'
import { reviewVisits } from '../engine/descriptor'
import type { Engine } from '../engine/engine'
import { type SearchSettings, modelOf } from '../engine/settings'
import { required } from '../errors'
import type { Color, Move } from '../go/coordinates'
import type { Message } from '../messages/message'
import { addLine } from '../record/edits'
import type { GameTree, NodeId, TreeHolder } from '../record/game-tree'
import { type Position, Replay } from '../record/replay'
import { currentAnalysis } from '../results/analyses'
import { type Outlook, outlookAfter } from '../results/outlooks'
import { causeOf } from '../review/cause'
import { compareWithBest } from '../review/confirm'
import { untilTenuki } from '../review/explanation'
import { gradeMove } from '../review/grade-move'
import { type Judgement, judge } from '../review/judgement'
import { lookAhead } from '../review/look-ahead'

/** A student follows so many at a glance. */
const MOVES_SHOWN = 6

const shown = (line: Outlook['line']): Move[] => untilTenuki(line).slice(0, MOVES_SHOWN)

export interface Lines {
  /** Each begins with its move. */
  readonly worse: readonly Move[]
  readonly better: readonly Move[]
  /** It names both moves. */
  readonly cause: Message | undefined
}

/** Of one position. Each method throws the signal's reason if that comes first. */
export class Tutor {
  private readonly holder: TreeHolder
  private readonly position: Position
  private readonly color: Color
  private readonly name: string
  private readonly visits: number

  constructor(
    private readonly engine: Engine,
    private readonly settings: SearchSettings,
    tree: GameTree,
    private readonly node: NodeId,
    private readonly signal: AbortSignal,
  ) {
    const descriptor = engine.describe(settings)
    this.holder = { tree }
    this.position = Replay.to(tree, node).position()
    this.color = this.position.toPlay
    this.name = descriptor.name
    this.visits = reviewVisits(descriptor, this.position)
  }

  /** As a review would, against one best move. */
  async grade(moves: readonly Move[]): Promise<(Judgement | undefined)[]> {
    const { engine, holder, node, color, position, settings, signal } = this
    for (const move of new Set(moves)) {
      const [tree, child] = addLine([holder.tree, node], color, [move])
      holder.tree = tree
      await gradeMove(engine, holder, child, settings, signal)
    }
    signal.throwIfAborted()
    const analysis = currentAnalysis(holder.tree.node(node), position, this.name)
    return moves.map((move) => analysis && judge(analysis, color, move, position))
  }

  /** A second call with more `effort` goes on from the first. */
  async compare(played: Move, best: Move, effort = 1): Promise<Comparison> {
    const { engine, holder, node, settings, signal } = this
    const plan = {
      settings,
      visits: effort * this.visits,
      model: modelOf(settings),
      device: settings.device,
    }
    const comparison = await compareWithBest(engine, holder, { node, played, best }, plan, signal)
    signal.throwIfAborted()
    return required(comparison, 'The comparison')
  }

  /** How play goes on after each of two moves that are `points` apart. */
  async readOn(move: Move, best: Move, points: number): Promise<Lines> {
    const { engine, holder, node, color, position, settings, visits, signal } = this
    const losses = [{ before: node, color, move, best }]
    await lookAhead(engine, holder, { losses, settings, visits }, signal, () => undefined)
    signal.throwIfAborted()
    const [worse, better] = [move, best].map((each) =>
      outlookAfter(holder.tree.node(node), position, each, this.name),
    )
    const cause = worse && better && causeOf(position, worse, better, points)
    return {
      worse: shown(worse?.line ?? [move]),
      better: shown(better?.line ?? [best]),
      cause: cause?.isDoubt ? undefined : cause?.sentence,
    }
  }
}
