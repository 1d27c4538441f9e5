// How much each way of sharing the solver's work gains over one thread.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Command } from 'commander'
import * as z from 'zod'
import { UserError } from '#core/errors'
import { readRecord } from '#core/formats/read-record'
import { isPoint, parseVertex } from '#core/go/coordinates'
import { message } from '#core/messages/message'
import { ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { COOPERATIONS, PROBLEM_KINDS, type ProverOptions, poseProblem } from '#core/solver/problem'
import { formatCount } from '#core/wording'
import { RESOURCES_PATH } from '../../paths'
import { engine } from '../engine'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  integer,
  jsonOption,
} from '../options'
import { interruption, report, table, withProgress } from '../terminal'
import { geometricMean, median } from './measure'

const LABELS = {
  table: 'Shared table',
  abdada: '+ ABDADA, cutoff checks',
  root: '+ root synchronisation',
}

const entrySchema = z.object({
  name: z.string(),
  sgf: z.string(),
  kind: z.enum(PROBLEM_KINDS),
  targets: z.array(z.string()),
  level: z.int(),
  winner: z.enum(['B', 'W']),
  baseline: z.object({ depth: z.int(), seconds: z.number(), nodesPerSecond: z.number() }),
})

type Entry = z.infer<typeof entrySchema>

interface Run {
  readonly seconds: number
  readonly secondsToDepth: number
  readonly nodesPerSecond: number
}

interface Options extends ComputeOptions, JsonOptions {
  readonly rounds: number
  readonly problems?: number
}

async function timeProof(entry: Entry, options: ProverOptions, signal: AbortSignal): Promise<Run> {
  const position = Replay.to(readRecord(entry.sgf).games[0], ROOT).position()
  const targets = entry.targets.map((vertex) => parseVertex(vertex, position)).filter(isPoint)
  const prover = await engine.openProver(poseProblem(entry.kind, position, targets), options)
  const started = performance.now()
  const { winner, nodes, depths } = await prover.prove({ moves: [], level: entry.level }, signal)
  const seconds = (performance.now() - started) / 1000
  prover.close()
  if (!signal.aborted && winner !== entry.winner)
    throw new UserError(message('cli.wrong-answer', { name: entry.name }))
  const secondsToDepth =
    depths.find(({ depth }) => depth >= entry.baseline.depth)?.seconds ?? seconds
  return { seconds, secondsToDepth, nodesPerSecond: nodes / seconds }
}

/** A boost speeds one busy core up more than several, and so lowers every ratio here. */
async function frequencyBoost(): Promise<string> {
  const read = (name: string): Promise<string> =>
    readFile(`/sys/devices/system/cpu/${name}`, 'utf8').then(
      (text) => text.trim(),
      () => '',
    )
  const [boost, noTurbo] = await Promise.all([read('cpufreq/boost'), read('intel_pstate/no_turbo')])
  if (boost === '1' || noTurbo === '0') return 'on'
  return boost === '0' || noTurbo === '1' ? 'off' : "can't be read"
}

function medianRun(runs: readonly Run[]): Run {
  const of = (name: keyof Run): number => median(runs.map((run) => run[name]))
  return {
    seconds: of('seconds'),
    secondsToDepth: of('secondsToDepth'),
    nodesPerSecond: of('nodesPerSecond'),
  }
}

/** One thread and then each mode, in turn, so that a drift in the machine's speed hits all alike. */
async function measure(
  entry: Entry,
  { threads, rounds }: Options,
  signal: AbortSignal,
): Promise<Run[]> {
  const modes = [{ threads: 1 }, ...COOPERATIONS.map((cooperation) => ({ threads, cooperation }))]
  const runs = modes.map((): Run[] => [])
  for (let round = 0; round < rounds; round++)
    for (const [i, mode] of modes.entries()) runs[i]?.push(await timeProof(entry, mode, signal))
  return runs.map(medianRun)
}

async function run(options: Options): Promise<void> {
  const file: unknown = JSON.parse(
    await readFile(join(RESOURCES_PATH, 'solver-suite.json'), 'utf8'),
  )
  const entries = z
    .object({ problems: z.array(entrySchema) })
    .parse(file)
    .problems.slice(0, options.problems)
  const signal = interruption()
  const problems: { name: string; baseline: Entry['baseline']; single: Run; parallel: Run[] }[] = []
  await withProgress(async (show) => {
    for (const entry of entries) {
      show(problems.length / entries.length, entry.name)
      const [single, ...parallel] = await measure(entry, options, signal)
      if (signal.aborted || !single) return
      problems.push({ name: entry.name, baseline: entry.baseline, single, parallel })
    }
  })
  const speedUps = COOPERATIONS.map((cooperation, i) => {
    const ratio = (name: keyof Run): number =>
      geometricMean(
        problems.map(({ single, parallel }) => single[name] / (parallel[i]?.[name] ?? NaN)),
      )
    return {
      cooperation,
      timeToSolution: ratio('seconds'),
      timeToDepth: ratio('secondsToDepth'),
      nodesPerSecond: 1 / ratio('nodesPerSecond'),
    }
  })
  const boost = await frequencyBoost()
  const { threads, rounds } = options
  report(options, { threads, rounds, boost, speedUps, problems }, () =>
    [
      table('lrrrrrrr', [
        ['Problem', 'Depth', 'Stored s', 'One thread', 'Nodes/s', ...COOPERATIONS],
        ...problems.map(({ name, baseline, single, parallel }) => [
          name,
          baseline.depth,
          baseline.seconds.toFixed(1),
          single.seconds.toFixed(1),
          formatCount(single.nodesPerSecond),
          ...parallel.map(({ seconds }) => seconds.toFixed(1)),
        ]),
      ]),
      '',
      table('lrrr', [
        [`Speed-up on ${threads} threads`, 'To solution', 'To depth', 'Nodes/s'],
        ...speedUps.map(({ cooperation, timeToSolution, timeToDepth, nodesPerSecond }) => [
          LABELS[cooperation],
          ...[timeToSolution, timeToDepth, nodesPerSecond].map((value) => value.toFixed(2)),
        ]),
      ]),
      `Geometric means of each problem's medians. The CPU's frequency boost: ${boost}.`,
    ].join('\n'),
  )
}

export function addSolverBenchmark(bench: Command): void {
  addComputeOptions(bench.command('solver'))
    .description("the solver's speed-up on several threads, under each way of sharing the work")
    .option('--rounds <n>', 'how many rounds to take the median of', integer(1, 1000), 3)
    .option('--problems <n>', 'only the first n problems', integer(1))
    .addOption(jsonOption())
    .action(run)
}
