// Finds the problems that a record holds, and the moves that have been tried in them.
import { type Move, PASS, isPoint } from '../go/coordinates'
import { boardSize } from '../record/game-info'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { hasSetup, moveOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { type Format, NEWEST_FORMAT, fingerprint } from '../results/fingerprint'
import { PROBLEMS, type StoredProblem, formatProblem } from '../results/problems'
import { type Problem, poseProblem } from './problem'

export const storedProblem = (
  { kind, position, targets, region }: Problem,
  format: Format = NEWEST_FORMAT,
): StoredProblem => ({
  position: fingerprint(position, format),
  format,
  kind,
  targets,
  region,
})

/** The same for two problems that ask the same of the same position. */
export const problemText = (problem: Problem): string =>
  formatProblem(storedProblem(problem), problem.position)

export const holdsProblem = (node: GameNode, problem: Problem): boolean =>
  PROBLEMS.entries(node, problem.position).some(
    ({ text, result }) =>
      text === formatProblem(storedProblem(problem, result?.format), problem.position),
  )

/** The node's problem, unless it is damaged, stale or from a newer Yomi. */
export function savedProblem(tree: GameTree, id: NodeId): Problem | undefined {
  const saved = PROBLEMS.entries(tree.node(id), boardSize(tree))[0]?.result
  if (!saved) return undefined
  const position = Replay.to(tree, id).position()
  if (saved.position !== fingerprint(position, saved.format)) return undefined
  try {
    return poseProblem(saved.kind, position, saved.targets, saved.region)
  } catch {
    return undefined
  }
}

export interface Attempt {
  /** The node that poses it. */
  readonly node: NodeId
  readonly problem: Problem
  /** From the problem's node on. A move outside the region counts as a pass. */
  readonly moves: readonly Move[]
}

/** The problem that a node lies under, if alternating moves lead from there to it. */
export function attemptAt(tree: GameTree, id: NodeId): Attempt | undefined {
  const path = tree.pathTo(id)
  const start = path.findLastIndex(({ properties }) => properties[PROBLEMS.property])
  const host = path[start]
  const problem = host && savedProblem(tree, host.id)
  if (!problem) return undefined
  const moves: Move[] = []
  for (const node of path.slice(start + 1)) {
    const played = hasSetup(node) ? undefined : moveOf(node, problem.position)
    if (!played || (played.color === problem.position.toPlay) !== (moves.length % 2 === 0))
      return undefined
    moves.push(isPoint(played.move) && problem.region.includes(played.move) ? played.move : PASS)
  }
  return { node: host.id, problem, moves }
}
