// The measurements that the benchmarks are made of. They go through the same calls as real work.
import { analyse, prepareSearch } from '#core/analysis/analyse'
import type { Device } from '#core/compute'
import type { SearchSettings } from '#core/engine/settings'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { newGame } from '#core/record/edits'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import type { RolloutPolicy } from '#core/trial/policy'
import { MOST_TRIALS_PER_RANGE, type Trials } from '#core/trial/runner'
import type { BuiltInEngine } from '../../engine/built-in-engine'

/** Trials go to the engine in ranges of about this long, as a rollout's do. */
const RANGE_SECONDS = 0.1

interface Pace {
  /** Playouts, or a search's visits. */
  readonly count: number
  readonly seconds: number
  readonly perSecond: number
}

export interface Speed extends Pace {
  /** Where the work was done, whatever was asked for. */
  readonly device: Device
}

export function emptyGame(side: number): GameTree {
  return newGame({ size: { width: side, height: side }, handicap: 0, komi: 7.5, rules: 'Chinese' })
}

/** A figure is the CPU's unless the GPU is asked for by name. */
export const measuredDevice = (device: Device): Device => (device === 'auto' ? 'cpu' : device)

/** Work goes on without a GPU that fails, but its speed must not be taken for the GPU's. */
export async function confirmDevice(engine: BuiltInEngine, device: Device): Promise<Device> {
  if (device !== 'cpu' && !(await engine.gpu.status()).available)
    throw new UserError(message('cli.gpu-failed-benchmark'))
  return device
}

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length)

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

function speedSince(started: number, count: number): Pace {
  const seconds = (performance.now() - started) / 1000
  return { count, seconds, perSecond: count / seconds }
}

export interface PlayoutTest {
  readonly side: number
  readonly policy: RolloutPolicy
  readonly threads: number
  readonly device: Device
  readonly seed: number
  readonly seconds: number
}

export async function measurePlayouts(
  engine: BuiltInEngine,
  test: PlayoutTest,
  signal: AbortSignal,
): Promise<Speed> {
  const position = Replay.to(emptyGame(test.side), ROOT).position()
  const run = (firstIndex: number, count: number): Promise<Trials | undefined> =>
    engine.runTrials({ ...test, position, move: null, firstIndex, count }, signal)
  await run(0, test.threads)
  const started = performance.now()
  let speed = speedSince(started, 0)
  for (let count = test.threads; speed.seconds < test.seconds;) {
    if (!(await run(speed.count, count))) break
    speed = speedSince(started, speed.count + count)
    const wanted = Math.min(speed.perSecond * RANGE_SECONDS, MOST_TRIALS_PER_RANGE)
    count = Math.ceil(wanted / test.threads) * test.threads
  }
  return { ...speed, device: await confirmDevice(engine, test.device) }
}

export async function measureSearch(
  engine: BuiltInEngine,
  side: number,
  settings: SearchSettings,
  seconds: number,
  signal: AbortSignal,
): Promise<Speed> {
  const search = engine.openSearch('foreground')
  const started = performance.now()
  const { visits } = await analyse(
    search,
    { tree: emptyGame(side) },
    { node: ROOT, settings, seconds },
    signal,
  )
  const speed = speedSince(started, visits)
  search.close()
  return { ...speed, device: await confirmDevice(engine, settings.device) }
}

/** Whole positions, each on one thread as in a review, sized to take about `seconds` in all. */
export async function measureReview(
  engine: BuiltInEngine,
  side: number,
  settings: SearchSettings,
  seconds: number,
  signal: AbortSignal,
): Promise<Speed> {
  const POSITIONS_PER_THREAD = 8
  const { perSecond } = await measureSearch(engine, side, { ...settings, threads: 1 }, 0.05, signal)
  const visits = Math.ceil((perSecond * seconds) / POSITIONS_PER_THREAD)
  const started = performance.now()
  const jobs = Array.from({ length: POSITIONS_PER_THREAD * settings.threads }, () => {
    const { request, keep } = prepareSearch(
      engine,
      { tree: emptyGame(side) },
      { node: ROOT, settings },
    )
    return { request, visits, onDone: keep }
  })
  await engine.runBatch(jobs, settings.threads, signal)
  return { ...speedSince(started, visits * jobs.length), device: 'cpu' }
}

/** 1, 2, 4 and so on, ending with `most`. */
export function threadCounts(most: number): number[] {
  return [...Array.from({ length: Math.ceil(Math.log2(most)) }, (_, i) => 2 ** i), most]
}
