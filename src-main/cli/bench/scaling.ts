// How speed grows with threads, for each kind of work and board size.
import { type Command, InvalidArgumentError } from 'commander'
import type { Device } from '#core/compute'
import { SERIES_COLORS, drawChart } from '#core/drawing/line-chart'
import { markupOf, svg, svgDocument } from '#core/drawing/svg'
import { ENGINE_SIDES } from '#core/engine/engine'
import { searchSettings } from '#core/engine/settings'
import { DEFAULT_POLICY } from '#core/trial/policy'
import { formatCount, formatPercent } from '#core/wording'
import { checkWritable, writeAtomically } from '../../files/atomic-write'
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
import {
  type Speed,
  measurePlayouts,
  measureReview,
  measureSearch,
  measuredDevice,
  median,
  threadCounts,
} from './measure'

const MODES = [
  'rollouts',
  'tree',
  'root',
  'leaf',
  'block',
  'reproducible',
  'review',
  'network',
] as const
type Mode = (typeof MODES)[number]

interface Options extends ComputeOptions, JsonOptions {
  readonly sizes: readonly number[]
  readonly modes: readonly Mode[]
  readonly time: number
  readonly rounds: number
  readonly output?: string
}

interface Row {
  readonly size: number
  readonly mode: Mode
  readonly threads: number
  readonly device: Device
  readonly playoutsPerSecond: number
  readonly speedUp: number
  readonly efficiency: number
  /** The share of the work that would have to be serial, by Amdahl's law, to give this speed-up. */
  readonly serialFraction: number | null
}

function measure(
  side: number,
  mode: Mode,
  threads: number,
  options: Options,
  signal: AbortSignal,
): Promise<Speed> {
  const { time, seed = 0 } = options
  const device = measuredDevice(options.device)
  const choices = { network: false, threads, device, seed }
  if (mode === 'rollouts')
    return measurePlayouts(
      engine,
      { side, policy: DEFAULT_POLICY, threads, device, seed, seconds: time },
      signal,
    )
  if (mode === 'review')
    return measureReview(engine, side, searchSettings({ ...choices, device: 'cpu' }), time, signal)
  const kind = mode === 'reproducible' || mode === 'network' ? { [mode]: true } : { parallel: mode }
  return measureSearch(engine, side, searchSettings({ ...choices, ...kind }), time, signal)
}

/** The thread counts take turns within each round, and a speed-up is the median of the rounds'. */
async function measureRows(
  size: number,
  mode: Mode,
  options: Options,
  signal: AbortSignal,
): Promise<Row[]> {
  const counts = threadCounts(options.threads)
  const rounds: number[][] = []
  let device: Device = 'cpu'
  while (rounds.length < options.rounds && !signal.aborted) {
    const speeds = []
    for (const threads of counts) {
      const speed = await measure(size, mode, threads, options, signal)
      speeds.push(speed.perSecond)
      device = speed.device
    }
    rounds.push(speeds)
  }
  return counts.map((threads, i) => {
    const speedUp = median(rounds.map((speeds) => (speeds[i] ?? NaN) / (speeds[0] ?? NaN)))
    const serialFraction = threads === 1 ? null : (threads / speedUp - 1) / (threads - 1)
    const playoutsPerSecond = median(rounds.map((speeds) => speeds[i] ?? NaN))
    return {
      size,
      mode,
      threads,
      device,
      playoutsPerSecond,
      speedUp,
      efficiency: speedUp / threads,
      serialFraction,
    }
  })
}

function chart(rows: readonly Row[], { sizes, modes, threads: most }: Options): string {
  const [WIDTH, HEIGHT, LEGEND] = [400, 260, 30]
  const colorOf = (mode: Mode): string => SERIES_COLORS[MODES.indexOf(mode)] ?? '#000000'
  const panels = sizes.map((size, i) => {
    const series = modes.map((mode) => ({
      name: mode,
      color: colorOf(mode),
      points: rows
        .filter((row) => row.size === size && row.mode === mode)
        .map(({ threads, speedUp }) => [threads, speedUp] as const),
    }))
    const ideal = {
      name: 'ideal',
      color: '#999999',
      points: [
        [1, 1],
        [most, most],
      ],
      style: 'dashed',
    } as const
    const layout = {
      title: `Speed-up on ${size}x${size}`,
      xLabel: 'Threads',
      xDomain: [1, most],
      yDomain: [1, most * 1.05],
      formatY: String,
    } as const
    const transform = `translate(${(i % 2) * WIDTH} ${LEGEND + Math.floor(i / 2) * HEIGHT})`
    return svg(
      'g',
      { transform },
      drawChart({ ...layout, series: [ideal, ...series] }, WIDTH, HEIGHT),
    )
  })
  const legend = modes.map((mode, i) =>
    svg(
      'text',
      { x: 30 + i * 96, y: 20, fill: colorOf(mode), 'font-size': 13, 'font-weight': 600 },
      `— ${mode}`,
    ),
  )
  const height = LEGEND + Math.ceil(sizes.length / 2) * HEIGHT
  return markupOf(
    svgDocument(`0 0 ${2 * WIDTH} ${height}`, [
      svg('rect', { width: '100%', height: '100%', fill: '#ffffff' }),
      ...legend,
      ...panels,
    ]),
  )
}

async function run(options: Options): Promise<void> {
  const { sizes, modes, output } = options
  if (output !== undefined) await checkWritable(output)
  const signal = interruption()
  const cases = sizes.flatMap((size) => modes.map((mode) => ({ size, mode })))
  const rows: Row[] = []
  await withProgress(async (show) => {
    for (const [index, { size, mode }] of cases.entries()) {
      show(index / cases.length, `${mode} on ${size}x${size}`)
      const measured = await measureRows(size, mode, options, signal)
      if (signal.aborted) return
      rows.push(...measured)
    }
  })
  if (output !== undefined) await writeAtomically(output, chart(rows, options))
  report(options, { rows }, () =>
    table('llrrrrr', [
      ['Board', 'Mode', 'Threads', 'Playouts/s', 'Speed-up', 'Efficiency', 'Serial fraction'],
      ...rows.map(
        ({
          size,
          mode,
          threads,
          device,
          playoutsPerSecond,
          speedUp,
          efficiency,
          serialFraction,
        }) => [
          `${size}x${size}`,
          device === 'cpu' ? mode : `${mode} (${device})`,
          threads,
          formatCount(playoutsPerSecond),
          speedUp.toFixed(2),
          formatPercent(efficiency, 0),
          serialFraction === null ? '' : formatPercent(serialFraction),
        ],
      ),
    ]),
  )
}

function parseMode(name: string): Mode {
  const mode = MODES.find((each) => each === name)
  if (!mode) throw new InvalidArgumentError(`The modes are ${MODES.join(', ')}.`)
  return mode
}

export function addScalingBenchmark(bench: Command): void {
  const parseSide = integer(ENGINE_SIDES.least, ENGINE_SIDES.most)
  const command = bench
    .command('scaling')
    .description('playouts a second by threads, mode and board size')
    .option(
      '--sizes <list>',
      'board sides',
      (list) => list.split(',').map((side) => parseSide(side)),
      [9, 11, 13, 19],
    )
    .option('--modes <list>', 'kinds of work', (list) => list.split(',').map(parseMode), [...MODES])
    .option('--time <seconds>', 'the length of one measurement', seconds, 0.5)
    .option('--rounds <n>', 'how many rounds to take the median of', integer(1, 1000), 3)
    .option('-o, --output <file>', 'also write an SVG chart')
  addComputeOptions(command).addOption(jsonOption()).action(run)
}
