// A problem as the record keeps it, so that its moves can be judged after reopening.
// docs/solver.md specifies the format.
import { z } from 'zod'
import {
  type BoardSize,
  type Move,
  PASS,
  type Point,
  formatVertex,
  isPoint,
  parseVertex,
} from '../go/coordinates'
import type { GameTree, NodeId } from '../record/game-tree'
import { hasSetup, moveOf } from '../record/nodes'
import { Replay } from '../record/replay'
import { entryTexts, fingerprint, formatEntry, parseEntry } from '../record/stored-entries'
import { fingerprintText } from '../record/stored-fields'
import { PROBLEM_KINDS, type Problem, poseProblem } from './problem'

export const PROBLEM_PROPERTY = 'YMS'
const FORMAT_VERSION = 1

const fieldsSchema = z.object({
  position: fingerprintText,
  kind: z.enum(PROBLEM_KINDS),
  targets: z.string(),
  region: z.string().max(2000),
})

export function formatProblem({ kind, position, targets, region }: Problem): string {
  const list = (points: readonly Point[]): string =>
    points.map((point) => formatVertex(point, position)).join(',')
  return formatEntry(FORMAT_VERSION, {
    position: fingerprint(position),
    kind,
    targets: list(targets),
    region: list(region),
  })
}

const pointsIn = (list: string, size: BoardSize): Point[] =>
  list
    .split(',')
    .map((vertex) => parseVertex(vertex, size))
    .filter(isPoint)

/** The node's problem, unless it is damaged, stale or from a newer Yomi. */
export function savedProblem(tree: GameTree, id: NodeId): Problem | undefined {
  const [text] = entryTexts(tree.node(id), PROBLEM_PROPERTY)
  const { version, fields } = parseEntry(text ?? '')
  const saved = version === FORMAT_VERSION ? fieldsSchema.safeParse(fields).data : undefined
  if (!saved) return undefined
  const position = Replay.to(tree, id).position()
  if (saved.position !== fingerprint(position)) return undefined
  try {
    return poseProblem(
      saved.kind,
      position,
      pointsIn(saved.targets, position),
      pointsIn(saved.region, position),
    )
  } catch {
    return undefined
  }
}

export interface Attempt {
  readonly problem: Problem
  /** From the problem's node on. A move outside the region counts as a pass. */
  readonly moves: readonly Move[]
}

/** The problem that a node lies under, if alternating moves lead from there to it. */
export function attemptAt(tree: GameTree, id: NodeId): Attempt | undefined {
  const path = tree.pathTo(id)
  const start = path.findLastIndex(({ properties }) => properties[PROBLEM_PROPERTY])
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
  return { problem, moves }
}
