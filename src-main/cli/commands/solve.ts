import { type Command, Option } from 'commander'
import { UserError } from '#core/errors'
import {
  type BoardSize,
  type Color,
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
import { sizeWarning, solverObjection } from '#core/solver/limits'
import { type Problem, poseProblem, withFirst } from '#core/solver/problem'
import { withProof } from '#core/solver/proof-record'
import {
  REPETITION_RULES,
  describeAssumptions,
  describeQuestion,
  describeSolution,
  resultAt,
} from '#core/solver/verdict'
import { colorName } from '#core/wording'
import { type RecordOptions, WorkingRecord } from '../../files/working-record'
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

interface Options extends RecordOptions, PlaceOptions, ComputeOptions, JsonOptions {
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

/** A proof that an earlier run saved may have become the line's end, and is not the position meant. */
function chosenNode(tree: GameTree, options: Options): NodeId {
  const { line, node } = placeIn(tree, options)
  const posed = line.nodesIn(tree).find(({ properties }) => properties[PROBLEMS.property])
  return options.move === undefined && posed ? posed.id : node
}

function problemAt(
  tree: GameTree,
  node: NodeId,
  { group, connect, region, first }: Options,
): Problem {
  const position = Replay.to(tree, node).position()
  const named = group ?? connect
  const kind = group === undefined ? (connect === undefined ? 'score' : 'connection') : 'life'
  const problem = poseProblem(
    kind,
    position,
    named === undefined ? [] : namedPoints(named, position),
    region === undefined ? undefined : namedPoints(region, position),
  )
  return withFirst(problem, first ?? position.toPlay)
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
      const lines = await proofs.explain(problem, outcome.solution)(context)
      ;[record.tree] = withProof(record.tree, node, problem, lines)
    }
    return outcome
  })
}

function describe(problem: Problem, { solution, reason, route, nodes, seconds }: Outcome): string {
  const answer = solution
    ? describeSolution(problem, solution)
    : message('solution.unknown', { reason: reason ?? '' })
  return [
    diagram(problem, route),
    '',
    inEnglish(describeQuestion(problem)),
    `With ${inEnglish(colorName(problem.position.toPlay))} to play, ${inEnglish(answer)}`,
    inEnglish(describeAssumptions(problem)),
    `${counted(nodes, 'node')} in ${seconds.toFixed(2)} s.`,
  ].join('\n')
}

async function run(file: string, options: Options, command: Command): Promise<void> {
  if ((options.group ?? options.connect ?? options.score) === undefined)
    command.error('error: give one of --group, --connect and --score')
  const record = await openWorkingRecord(file, options)
  const node = chosenNode(record.tree, options)
  const problem = problemAt(record.tree, node, options)
  const objection = solverObjection(problem)
  const work = (): Promise<Outcome> =>
    objection
      ? Promise.resolve({ solution: undefined, reason: objection, route: [], nodes: 0, seconds: 0 })
      : runJob(
          proofJob(record, node, problem, options),
          interruption(),
          ({ depth, count }) => `depth ${depth}, ${counted(count, 'node')}`,
        )
  await record.savingDuring(work, (outcome) => reportOutcome(problem, outcome, options))
}

function reportOutcome(problem: Problem, outcome: Outcome, options: Options): void {
  const { kind, position, region } = problem
  const { solution, reason, route, nodes, seconds } = outcome
  const data = {
    result: resultAt(problem, solution?.level),
    first: position.toPlay,
    move: solution?.move === undefined ? null : formatVertex(solution.move, position),
    needsNoMove: solution?.needsNoMove ?? null,
    blackLead: solution && kind === 'score' ? solution.level - areaKomi(position) : null,
    repetitionRule: inEnglish(REPETITION_RULES[kind]),
    region: region.map((point) => formatVertex(point, position)),
    route: route.map((point) => formatVertex(point, position)),
    reason: reason ? inEnglish(reason) : null,
    nodes,
    seconds,
  }
  report(options, data, () => describe(problem, outcome))
}

export function addSolveCommand(program: Command): void {
  const command = addPlaceOptions(addRecordOptions(program.command('solve')))
    .description('prove whether a group lives, whether two connect, or the score of a small board')
    .addOption(
      new Option('--group <point>', 'does the chain at this point live?').conflicts([
        'connect',
        'score',
      ]),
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
    .option('-o, --output <file>', 'save the record with the proof, as a problem')
    .addOption(jsonOption())
    .action(run)
}
