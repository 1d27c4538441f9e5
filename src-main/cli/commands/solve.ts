import { type Command, Option } from 'commander'
import { checkEngineCanPlay } from '#core/engine/engine'
import { searchSettings } from '#core/engine/settings'
import { UserError } from '#core/errors'
import {
  type BoardSize,
  type Color,
  type Move,
  type Point,
  formatVertex,
  isPoint,
  parseVertex,
  pointsBetween,
} from '#core/go/coordinates'
import { areaKomi } from '#core/go/komi'
import { type Job, type JobContext, withinSeconds } from '#core/jobs/job'
import { type Findings, ProofJobs } from '#core/jobs/proof-jobs'
import { inSentences } from '#core/messages/joining'
import { type Message, message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import type { GameTree, NodeId } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { PROBLEMS } from '#core/results/problems'
import { findProblem, problemNode } from '#core/solver/find-problem'
import { koAt } from '#core/solver/levels'
import { doubtfulStones, sizeWarning, solverObjection } from '#core/solver/limits'
import { type Opinion, describeOpinion, opinionOf } from '#core/solver/opinion'
import {
  type Problem,
  groupTargets,
  poseProblem,
  targetStones,
  withFirst,
} from '#core/solver/problem'
import { withProof } from '#core/solver/proof-record'
import { savedProblem } from '#core/solver/saved-problem'
import {
  REPETITION_RULES,
  describeAssumptions,
  describeQuestion,
  describeSolution,
  goalOf,
  resultAt,
} from '#core/solver/verdict'
import { colorName } from '#core/wording'
import { type RecordOptions, WorkingRecord } from '../../files/working-record'
import { type ModelOptions, modelOption, preferredModel } from '../chosen-model'
import { counted } from '../counted'
import { diagram } from '../diagram'
import { engine } from '../engine'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  jsonOption,
  seconds,
} from '../options'
import { type PlaceOptions, addPlaceOptions, placeIn } from '../place-options'
import { addRecordOptions, openWorkingRecord } from '../record-options'
import { interruption, report, runJob } from '../terminal'

const DEFAULT_SECONDS = 120

interface Options extends RecordOptions, PlaceOptions, ComputeOptions, ModelOptions, JsonOptions {
  readonly group?: string
  readonly connect?: string
  readonly score?: boolean
  readonly first?: Color
  readonly region?: string
  readonly time: number
}

interface Outcome extends Findings {
  /** Why there is no solution. */
  readonly reason?: Message
  readonly opinion?: Opinion | undefined
  readonly seconds: number
}

/** "A1,C3:D5" names a point and a rectangle. */
function namedPoints(list: string, size: BoardSize): Point[] {
  const pointAt = (vertex: string): Point => {
    const point = parseVertex(vertex, size)
    if (isPoint(point)) return point
    throw new UserError(
      message('cli.not-a-point', { vertex, width: size.width, height: size.height }),
    )
  }
  return list.split(',').flatMap((item) => {
    const [from = '', to = from] = item.split(':')
    return pointsBetween(pointAt(from), pointAt(to), size)
  })
}

const namesQuestion = ({ group, connect, score }: Options): boolean =>
  (group ?? connect ?? score) !== undefined

/** The answers to a problem may be the line's end, and are not the position meant. */
function chosenNode(tree: GameTree, options: Options): NodeId {
  const { line, node } = placeIn(tree, options)
  if (options.move !== undefined) return node
  const saved = line.nodesIn(tree).find(({ properties }) => properties[PROBLEMS.property])
  return saved?.id ?? (namesQuestion(options) || options.line ? node : (problemNode(tree) ?? node))
}

function problemAt(tree: GameTree, node: NodeId, options: Options): Problem {
  const position = Replay.to(tree, node).position()
  const pointsIn = (list: string | undefined): Point[] | undefined =>
    list === undefined ? undefined : namedPoints(list, position)
  const [group, connect, region] = [options.group, options.connect, options.region].map(pointsIn)
  if (options.score) return poseProblem('score', position, [])
  if (connect) return poseProblem('connection', position, connect, region)
  if (group) {
    const [stone, ...others] = group
    const targets = stone === undefined || others.length > 0 ? group : groupTargets(position, stone)
    return poseProblem('life', position, targets, region)
  }
  checkEngineCanPlay(position)
  const found = savedProblem(tree, node) ?? findProblem(tree, node)
  if (!found) throw new UserError(message('problem.none-found'))
  return region ? poseProblem(found.kind, found.position, found.targets, region) : found
}

/** With an output, the proof goes into the record. */
function proofJob(
  record: WorkingRecord,
  node: NodeId,
  problem: Problem,
  options: Options,
): Job<Outcome> {
  const proofs = new ProofJobs((each) => engine.openProver(each, options))
  return withinSeconds(options.time, async ({ signal, report }) => {
    const started = performance.now()
    const elapsed = (): number => (performance.now() - started) / 1000
    const context: JobContext = {
      signal,
      report: (progress) => report({ ...progress, share: elapsed() / options.time }),
    }
    const outcome = { ...(await proofs.solve(problem)(context)), seconds: elapsed() }
    if (!outcome.solution) {
      const reason = inSentences(
        [message('solution.no-proof'), sizeWarning(problem) ?? ''].filter(Boolean),
      )
      return { ...outcome, reason }
    }
    if (options.output !== undefined) {
      const lines = await proofs.explain(outcome.solution)(context)
      ;[record.tree] = withProof(record.tree, node, outcome.solution.problem, lines)
    }
    return outcome
  })
}

function describe(problem: Problem, outcome: Outcome): string {
  const { solution, reason, opinion, route, nodes, seconds } = outcome
  const answer = solution
    ? describeSolution(solution)
    : message('solution.unknown', { reason: reason ?? '' })
  return [
    diagram(problem, route),
    '',
    inEnglish(describeQuestion(problem)),
    `With ${inEnglish(colorName(problem.position.toPlay))} to play, ${inEnglish(answer)}`,
    ...(opinion ? [inEnglish(describeOpinion(problem, opinion))] : []),
    '',
    inEnglish(describeAssumptions(problem)),
    `${counted(nodes, 'node')} in ${seconds.toFixed(2)} s.`,
  ].join('\n')
}

async function run(file: string, options: Options): Promise<void> {
  const record = await openWorkingRecord(file, options)
  const node = chosenNode(record.tree, options)
  const posed = problemAt(record.tree, node, options)
  const problem = withFirst(posed, options.first ?? posed.position.toPlay)
  const objection = solverObjection(problem)
  const signal = interruption()
  const work = async (): Promise<Outcome> => {
    const outcome = objection
      ? { solution: undefined, reason: objection, route: [], nodes: 0, seconds: 0 }
      : await runJob(proofJob(record, node, problem, options), signal, ({ count }) =>
          counted(count, 'node'),
        )
    if (outcome.solution || problem.kind !== 'life' || signal.aborted) return outcome
    const { threads, device } = options
    const settings = searchSettings({ threads, device }, await preferredModel(options))
    return { ...outcome, opinion: await opinionOf(engine, settings, problem, signal) }
  }
  await record.savingDuring(work, (outcome) =>
    reportOutcome(outcome.solution?.problem ?? problem, outcome, options),
  )
}

function reportOutcome(problem: Problem, outcome: Outcome, options: Options): void {
  const { kind, position, region } = problem
  const { solution, reason, opinion, route, nodes, seconds } = outcome
  const names = (moves: readonly Move[]): string[] =>
    moves.map((move) => formatVertex(move, position))
  const data = {
    result: resultAt(problem, solution?.level),
    ko: (solution && koAt(problem, solution.level)) ?? null,
    first: position.toPlay,
    goal: goalOf(problem),
    stones: names(targetStones(problem)),
    move: solution?.move === undefined ? null : formatVertex(solution.move, position),
    moves: names(solution?.moves ?? []),
    hasAllMoves: solution?.hasAllMoves ?? false,
    needsNoMove: solution?.needsNoMove ?? null,
    blackLead: solution && kind === 'score' ? solution.level - areaKomi(position) : null,
    repetitionRule: inEnglish(REPETITION_RULES[kind]),
    assumptions: inEnglish(describeAssumptions(problem)),
    doubtfulStones: names(doubtfulStones(problem)),
    escapes: names(solution?.escapes ?? []),
    escapesOfOthers: names(solution?.escapesOfOthers ?? []),
    region: names(region),
    route: names(route),
    reason: reason ? inEnglish(reason) : null,
    opinion: opinion ? { ...opinion, move: formatVertex(opinion.move, position) } : null,
    nodes,
    seconds,
  }
  report(options, data, () => describe(problem, outcome))
}

export function addSolveCommand(program: Command): void {
  const command = addPlaceOptions(addRecordOptions(program.command('solve')))
    .description('solve a life-and-death problem, a connection, or a small board')
    .addOption(
      new Option(
        '--group <point>',
        'does the group at this point live? (default: the group in trouble)',
      ).conflicts(['connect', 'score']),
    )
    .addOption(new Option('--connect <p,q>', 'can these two chains connect?').conflicts('score'))
    .addOption(new Option('--score', 'the exact score of the whole board').conflicts('region'))
    .addOption(
      new Option('--first <side>', 'who moves first (default: the side to play)').choices([
        'B',
        'W',
      ]),
    )
    .option(
      '--region <points>',
      'where play is allowed, such as A1:F3,G1 (default: within the wall)',
    )
    .option('--time <seconds>', 'say "unknown" after this long', seconds, DEFAULT_SECONDS)
  addComputeOptions(command)
    .addOption(modelOption())
    .option('-o, --output <file>', 'save the record with the proof, as a problem')
    .addOption(jsonOption())
    .action(run)
}
