import { type Color, type Point, isPoint } from '../go/coordinates'
import type { SolverView } from '../ipc/view'
import { message } from '../messages/message'
import { commentOf, markOn, moveOf } from '../record/nodes'
import { sizeWarning } from '../solver/limits'
import { describeOpinion } from '../solver/opinion'
import { type Problem, targetStones } from '../solver/problem'
import { attemptAt } from '../solver/saved-problem'
import { describeAssumptions, describeQuestion, describeSolution } from '../solver/verdict'
import { moveName } from '../wording'
import { type GameSolver, type PosedProblem, firstMovers } from './game-solver'
import type { OpenGame } from './open-game'

function answerOf(
  { problem, objection, solutions, opinions }: PosedProblem,
  first: Color,
): SolverView['answers'][number] {
  const [solution, opinion] = [solutions[first], opinions[first]]
  if (typeof solution === 'object') {
    const text = describeSolution(solution)
    return { first, text, isProven: true, moves: solution.moves.filter(isPoint) }
  }
  const reason = opinion ? describeOpinion(problem, opinion) : message('solution.no-proof')
  const isOver = solution !== undefined || (objection && opinion)
  const text = isOver ? message('solution.unknown', { reason }) : undefined
  return { first, text, isProven: false, moves: [] }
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
        move: moveName(played.move, position),
        comment: commentOf(node).slice(0, 200),
      }),
    }
  )
}

/** The problem that is posed on the board, or else the saved one that the board is within. */
export function solverView(solver: GameSolver, game: OpenGame): SolverView | undefined {
  const { posed } = solver
  if (posed && solver.isAt(game.cursor)) {
    const { node, problem, objection, route } = posed
    const answers = firstMovers(problem)
      .map((first) => answerOf(posed, first))
      .filter(({ text }) => !objection || text)
    const warning = answers.every(({ isProven }) => isProven) ? undefined : sizeWarning(problem)
    const caution = objection ? message('problem.declined', { objection }) : warning
    const proven = Object.values(posed.solutions).filter((each) => each !== 'unknown')
    const region = [problem, ...proven.map((each) => each.problem)].flatMap((each) => each.region)
    return {
      ...outline({ ...problem, region: [...new Set(region)] }),
      isPosed: true,
      node,
      caution,
      route,
      answers,
    }
  }
  const attempt = attemptAt(game.tree, game.cursor)
  if (!attempt) return undefined
  const { node, problem, moves } = attempt
  const judgement = lastJudgement(game, problem, moves.length)
  return {
    ...outline(problem),
    targets: [],
    isPosed: false,
    node,
    caution: undefined,
    route: [],
    answers: [],
    judgement,
  }
}
