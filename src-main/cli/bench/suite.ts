// Time to solution on positions with a known best move. Unlike playouts a second, this shows
// whether more threads really find the answer sooner.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Command, Option } from 'commander'
import * as z from 'zod'
import { prepareSearch } from '#core/analysis/analyse'
import { MAX_VISITS } from '#core/engine/descriptor'
import {
  PARALLEL_MODES,
  type ParallelMode,
  type SearchSettings,
  searchSettings,
} from '#core/engine/settings'
import { readRecord } from '#core/formats/read-record'
import { formatVertex } from '#core/go/coordinates'
import { boardSize } from '#core/record/game-info'
import { Line } from '#core/record/line'
import { formatCount } from '#core/wording'
import { RESOURCES_PATH } from '../../paths'
import { engine } from '../engine'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  integer,
  jsonOption,
  seconds,
} from '../options'
import { interruption, report, table, withProgress } from '../terminal'
import { confirmDevice, measuredDevice, geometricMean, median } from './measure'

const SLICE_MILLISECONDS = 10
/** A solution counts once it has stayed on top for as long again as it took to get there. */
const HOLD_FACTOR = 2
const LEAST_HOLD_SECONDS = 0.1

const suiteSchema = z.object({
  positions: z.array(
    z.object({
      name: z.string(),
      sgf: z.string(),
      solutions: z.array(z.string()),
      baseline: z.object({ seconds: z.number(), playoutsPerSecond: z.number() }),
    }),
  ),
})

type Problem = z.infer<typeof suiteSchema>['positions'][number]

interface Options extends ComputeOptions, JsonOptions {
  readonly time: number
  readonly runs: number
  readonly network?: boolean
  readonly parallel: ParallelMode
}

interface Attempt {
  readonly isSolved: boolean
  /** The whole limit, if it wasn't solved. */
  readonly seconds: number
  readonly playoutsPerSecond: number
}

async function attempt(
  problem: Problem,
  settings: SearchSettings,
  limit: number,
  signal: AbortSignal,
): Promise<Attempt> {
  const [tree] = readRecord(problem.sgf).games
  const search = engine.openSearch('foreground')
  await search.setPosition(
    prepareSearch(search, { tree }, { node: Line.main(tree).end, settings }).request,
  )
  const started = performance.now()
  for (let foundAt: number | undefined; ;) {
    const { candidates, visits } = await search.run(MAX_VISITS, SLICE_MILLISECONDS, signal)
    const now = (performance.now() - started) / 1000
    const isRight = candidates
      .slice(0, 1)
      .some(({ move }) => problem.solutions.includes(formatVertex(move, boardSize(tree))))
    foundAt = isRight ? (foundAt ?? now) : undefined
    const hasHeld =
      foundAt !== undefined && now >= Math.max(foundAt * HOLD_FACTOR, LEAST_HOLD_SECONDS)
    if (!hasHeld && now < limit && !signal.aborted) continue
    search.close()
    return {
      isSolved: foundAt !== undefined,
      seconds: foundAt ?? limit,
      playoutsPerSecond: visits / now,
    }
  }
}

async function run(options: Options): Promise<void> {
  const { threads, parallel, runs, time, network = false, seed = 0 } = options
  const { positions } = suiteSchema.parse(
    JSON.parse(await readFile(join(RESOURCES_PATH, 'search-suite.json'), 'utf8')),
  )
  const unseeded = searchSettings({
    threads,
    device: measuredDevice(options.device),
    network,
    parallel,
  })
  const signal = interruption()
  const summary = (
    attempts: readonly Attempt[],
  ): { solved: number; seconds: number; playoutsPerSecond: number } => ({
    solved: attempts.filter(({ isSolved }) => isSolved).length,
    seconds: geometricMean(attempts.map((each) => each.seconds)),
    playoutsPerSecond: median(attempts.map((each) => each.playoutsPerSecond)),
  })

  const rows = await withProgress(async (show) => {
    const measured = []
    for (const problem of positions) {
      show(measured.length / positions.length, problem.name)
      const [serial, together]: [Attempt[], Attempt[]] = [[], []]
      for (let round = 0; round < runs; round++) {
        const settings = { ...unseeded, seed: seed + round }
        serial.push(await attempt(problem, { ...settings, threads: 1 }, time, signal))
        together.push(await attempt(problem, settings, time, signal))
      }
      if (signal.aborted) break
      measured.push({
        name: problem.name,
        baseline: problem.baseline,
        serial: summary(serial),
        parallel: summary(together),
      })
    }
    return measured
  })

  const data = {
    threads,
    device: await confirmDevice(engine, unseeded.device),
    runs,
    timeSpeedUp: geometricMean(rows.map((row) => row.serial.seconds / row.parallel.seconds)),
    playoutSpeedUp: geometricMean(
      rows.map((row) => row.parallel.playoutsPerSecond / row.serial.playoutsPerSecond),
    ),
    speedOverBaseline: geometricMean(rows.map((row) => row.baseline.seconds / row.serial.seconds)),
    positions: rows,
  }
  const cells = ({
    solved,
    seconds: taken,
    playoutsPerSecond,
  }: ReturnType<typeof summary>): string[] => [
    `${solved}/${runs}`,
    taken.toFixed(3),
    formatCount(playoutsPerSecond),
  ]
  report(options, data, () =>
    [
      table('lrrrrrrr', [
        [
          'Position',
          'Baseline s',
          '1 thread',
          'Seconds',
          'Playouts/s',
          `${threads} threads`,
          'Seconds',
          'Playouts/s',
        ],
        ...rows.map((row) => [
          row.name,
          row.baseline.seconds.toFixed(3),
          ...cells(row.serial),
          ...cells(row.parallel),
        ]),
      ]),
      `Speed-up${data.device === 'cpu' ? '' : ` (${data.device})`}: ${data.timeSpeedUp.toFixed(2)} in time to solution, ${data.playoutSpeedUp.toFixed(2)} in playouts a second. One thread is ${data.speedOverBaseline.toFixed(2)} times as quick as the baseline.`,
    ].join('\n'),
  )
}

export function addSuiteBenchmark(bench: Command): void {
  const command = bench
    .command('suite')
    .description('time to solution on positions with a known best move, on one thread and on all')
    .option('--time <seconds>', 'the limit for one attempt', seconds, 3)
    .option('--runs <n>', 'attempts per position, each with its own seed', integer(1, 1000), 5)
    .option('--network', 'search with the network, not by playouts')
    .addOption(
      new Option('--parallel <kind>', 'how threads share the search')
        .choices(PARALLEL_MODES)
        .default('tree'),
    )
  addComputeOptions(command).addOption(jsonOption()).action(run)
}
