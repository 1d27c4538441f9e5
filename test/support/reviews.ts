// Records that hold a review with chosen figures, for testing what is made of one.
import { type Candidate, leadFor } from '#core/engine/engine'
import { PASS } from '#core/go/coordinates'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'
import { withAnalysis } from '#core/results/analyses'
import { move } from './games'

export const REVIEWER = 'katago/test'

/** The better line, such as "C3 D3", and the points that the played move lost against it. */
export type Planted = Readonly<Record<number, readonly [line: string, points: number]>>

/** Every other move is the engine's own choice. */
export function withReview(start: GameTree, planted: Planted, engine = REVIEWER, visits = 100) {
  const line = Line.main(start)
  let tree = start
  for (const node of line.ids.slice(0, -1)) {
    const replay = Replay.to(tree, node)
    const position = replay.position()
    const played = line.moveAfter(tree, node) ?? PASS
    const [better, points] = planted[replay.moveNumber + 1] ?? ['', 0]
    const pv = better.split(' ').flatMap((vertex) => (vertex ? move(vertex, position) : []))
    const figures = { visits, blackWinRate: 0.5, blackLead: 0 }
    const candidates: Candidate[] = [
      ...(pv.length > 0 ? [{ ...figures, move: pv[0], pv }] : []),
      { ...figures, blackLead: leadFor(position.toPlay, -points), move: played, pv: [played] },
    ]
    const branches = pv.map((each, depth) => ({ ...figures, move: each, parent: depth - 1 }))
    const analysis = { engine, visits: 2 * visits, nextIndex: 0, candidates, branches }
    tree = withAnalysis(tree, node, position, analysis)
  }
  return tree
}
