// The review of the game on the board, by the one engine that is on show.
import { storyOf } from '../export/story'
import type { GraphPoint, WhyView } from '../ipc/view'
import type { GameTree, NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import {
  type AnalysisCache,
  type Loss,
  assessLine,
  familiesOn,
  leaderAmong,
  lossOf,
} from '../review/assessment'
import type { OpenGame } from './open-game'

export interface Analysts {
  readonly analysts: readonly string[]
  readonly analyst: string
}

/** `preferred` is the family that the user analyses with. */
export function analystsIn(
  game: OpenGame,
  preferred: string | undefined,
  cache: AnalysisCache = new WeakMap(),
): Analysts {
  const { tree, chosenAnalyst } = game
  const onMain = familiesOn(tree, Line.main(tree), cache)
  const families = onMain.length > 0 ? onMain : familiesOn(tree, game.line(), cache)
  const analysts = families.map(([family]) => family)
  const chosen = analysts.find(
    (family) => family === chosenAnalyst?.family && preferred === chosenAnalyst.whileUsing,
  )
  return { analysts, analyst: chosen ?? leaderAmong(families, preferred) }
}

export function graphOf(
  tree: GameTree,
  line: Line,
  family: string,
  cache?: AnalysisCache,
): GraphPoint[] {
  return assessLine(tree, line, family, cache).map((moment) => {
    const { node, moveNumber, standing } = moment
    return { node, moveNumber, standing, loss: lossOf(moment) }
  })
}

export interface Graded {
  readonly loss: Loss
  readonly family: string
}

export function lossAt(
  tree: GameTree,
  id: NodeId,
  family: string,
  cache?: AnalysisCache,
): Graded | undefined {
  const loss = graphOf(
    tree,
    Line.through(tree, id, () => undefined),
    family,
    cache,
  ).at(-1)?.loss
  return loss && { loss, family }
}

export function whyView(tree: GameTree, graded: Graded | undefined): WhyView | undefined {
  return graded && { loss: graded.loss, ...storyOf(tree, graded.loss, graded.family) }
}
