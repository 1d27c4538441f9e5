import { type Color, type Point, formatVertex, isPoint } from '../go/coordinates'
import type { SolverView } from '../ipc/view'
import { message } from '../messages/message'
import { commentOf, markOn, moveOf } from '../record/nodes'
import { sizeWarning } from '../solver/limits'
import { type Problem, targetStones, withFirst } from '../solver/problem'
import { attemptAt } from '../solver/saved-problem'
import { describeAssumptions, describeQuestion, describeSolution } from '../solver/verdict'
import { type GameSolver, type PosedProblem, firstMovers } from './game-solver'
import type { OpenGame } from './open-game'

function answerOf(
  { problem, solutions }: PosedProblem,
  first: Color,
): SolverView['answers'][number] {
  const solution = solutions[first]
  if (typeof solution !== 'object')
    return {
      first,
      text: solution && message('solution.unknown', { reason: message('solution.no-proof') }),
      isProven: false,
      key: undefined,
    }
  const text = describeSolution(withFirst(problem, first), solution)
  const key = isPoint(solution.move) && !solution.needsNoMove ? solution.move : undefined
  return { first, text, isProven: true, key }
}

function outline(
  problem: Problem,
): Pick<SolverView, 'kind' | 'question' | 'assumptions' | 'region' | 'targets'> {
  const region: readonly Point[] =
    problem.kind === 'score' ? [] : [...problem.region, ...targetStones(problem)]
  return {
    kind: problem.kind,
    question: describeQuestion(problem),
    assumptions: describeAssumptions(problem),
    region,
    targets: targetStones(problem),
  }
}

/** The verdict stays in sight while the answer to the move is on the board. */
function lastJudgement(
  { tree, cursor }: OpenGame,
  { position }: Problem,
  depth: number,
): SolverView['judgement'] {
  const tried = depth === 0 ? [] : tree.pathTo(cursor).slice(-depth)
  const node = tried.findLast(markOn)
  const [played, mark] = node ? [moveOf(node, position), markOn(node)] : []
  return (
    node &&
    played &&
    mark && {
      mark,
      text: message('proof.tried-move', {
        move: formatVertex(played.move, position),
        comment: commentOf(node).slice(0, 200),
      }),
    }
  )
}

/** The problem that is posed on the board, or else the saved one that the board is within. */
export function solverView(solver: GameSolver, game: OpenGame): SolverView | undefined {
  const { posed } = solver
  if (posed && solver.isAt(game.cursor)) {
    const { problem, objection, route } = posed
    const answers = objection ? [] : firstMovers(problem).map((first) => answerOf(posed, first))
    const warning = answers.every(({ isProven }) => isProven) ? undefined : sizeWarning(problem)
    const caution = objection ? message('problem.declined', { objection }) : warning
    return { ...outline(problem), isPosed: true, caution, route, answers }
  }
  const attempt = attemptAt(game.tree, game.cursor)
  if (!attempt) return undefined
  const { problem, moves } = attempt
  const judgement = lastJudgement(game, problem, moves.length)
  return {
    ...outline(problem),
    targets: [],
    isPosed: false,
    caution: undefined,
    route: [],
    answers: [],
    judgement,
  }
}
