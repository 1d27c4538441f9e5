// The problems of a collection, and the order in which a student meets them.
import type { Move } from '../go/coordinates'
import { boardSize } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import { moveOf } from '../record/nodes'
import type { Edited } from '../record/edits'
import { textValue } from '../record/values'
import { PROBLEMS } from '../results/problems'
import { findProblem, problemNode } from '../solver/find-problem'
import type { Problem } from '../solver/problem'
import { withTargetsMarked } from '../solver/proof-record'
import { savedProblem, storedProblem } from '../solver/saved-problem'
import { bareGameTo } from './bare-game'
import { type Memories, isDue } from './schedule'

export interface Puzzle {
  readonly problem: Problem
  /** Its position with the group marked, and nothing that gives the answer away. */
  readonly board: Edited
  /** The same as a record that poses the problem, to be asked again from. */
  readonly kept: GameTree
  /** The moves that the record goes on with. */
  readonly ownLine: readonly Move[]
}

export function puzzleIn(tree: GameTree): Puzzle | undefined {
  const node = problemNode(tree)
  if (node === undefined) return undefined
  const problem = savedProblem(tree, node) ?? findProblem(tree, node)
  if (!problem) return undefined
  const [bare, end] = bareGameTo(tree, node)
  const posed = bare.withProperties(end, { PL: [textValue(problem.position.toPlay)] })
  const [, ...later] = tree.lineFrom(node)
  return {
    problem,
    board: [withTargetsMarked(posed, end, problem), end],
    kept: PROBLEMS.withResults(posed, end, [storedProblem(problem)]),
    ownLine: later.flatMap((each) => moveOf(each, boardSize(tree))?.move ?? []),
  }
}

/** In their order, less those that are answered and not yet due; or all, if that leaves none. */
export function stillToDo<Item extends { readonly key: string }>(
  items: readonly Item[],
  memories: Memories,
  now: Date,
): readonly Item[] {
  const open = items.filter(({ key }) => {
    const memory = memories[key]
    return !memory || isDue(memory, now)
  })
  return open.length > 0 ? open : items
}

/** The records of the problems that have come due, the longest overdue first. */
export const dueProblems = (memories: Memories, now: Date): { key: string; sgf: string }[] =>
  Object.entries(memories)
    .flatMap(([key, memory]) =>
      memory?.problem !== undefined && isDue(memory, now)
        ? { key, sgf: memory.problem, due: Date.parse(memory.due) }
        : [],
    )
    .sort((a, b) => a.due - b.due)
