// Yomi's own engine: the addon, with its work cut into slices that a scheduler takes turns with.
import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { MAX_THREADS } from '#core/compute'
import { EMBEDDED_ENGINE, describeBuiltIn } from '#core/engine/descriptor'
import type {
  BatchSearch,
  Engine,
  Evaluate,
  Priority,
  Search,
  SearchRequest,
  SurveyBoard,
} from '#core/engine/engine'
import type { Model } from '#core/engine/model'
import { Scheduler } from '#core/engine/scheduler'
import { modelOf, onOneThread } from '#core/engine/settings'
import { required } from '#core/errors'
import { testQuery } from '#core/external/test-query'
import type { Message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import type { OpenProver } from '#core/solver/problem'
import type { RolloutPolicy } from '#core/trial/policy'
import type { ReadingRequest } from '#core/trial/reading'
import { type TrialRequest, type Trials, rulesCountedBy } from '#core/trial/runner'
import { stretchCuts } from '#core/trial/stretches'
import { NETWORK_PATH } from '../paths'
import { type NativeEngine, type NativeSearchRequest, loadAddon } from './addon'
import { withPlainShortages } from './failures'
import { Gpu } from './gpu'
import { LoadedModels } from './loaded-models'
import { openNativeProver } from './native-prover'
import {
  nativeKomi,
  toBranches,
  toNativePolicy,
  toNativePosition,
  toNativeRequest,
  toSnapshot,
} from './translation'

const BACKGROUND_SLICE_MILLISECONDS = 120
/** A network's speed is taken from so many evaluations, or more if they are over sooner. */
const TIMING = { evaluations: 3, milliseconds: 200 }

export const allThreads = (): number => Math.min(availableParallelism(), MAX_THREADS)

export interface EngineOptions {
  /** Forces one of the addon's kernels on rollouts and models, for benchmarks. */
  readonly kernel?: string
  readonly warn?: (warning: Message) => void
}

export class BuiltInEngine implements Engine {
  readonly gpu: Gpu
  readonly models: LoadedModels
  private readonly scheduler = new Scheduler()
  private started: NativeEngine | undefined
  private lastId = 0

  constructor(private readonly options: EngineOptions = {}) {
    this.gpu = new Gpu(
      () => this.native,
      options.warn ?? ((warning) => console.warn(inEnglish(warning))),
    )
    this.models = new LoadedModels(
      () => this.native,
      () => ++this.lastId,
      options.kernel,
    )
  }

  /** Started at first use, so that records open even where the addon can't load. */
  private get native(): NativeEngine {
    if (this.started) return this.started
    const addon = loadAddon()
    const native = withPlainShortages(() => new addon.Engine())
    native.loadNetwork(readFileSync(NETWORK_PATH))
    return (this.started = native)
  }

  readonly describe = describeBuiltIn

  readonly openProver: OpenProver = (problem, options) =>
    openNativeProver(
      this.native,
      ++this.lastId,
      (signal, work) => this.slice('foreground', signal, work),
      problem,
      options,
    )

  readonly evaluate: Evaluate = async (situation, model, symmetry = 0) => {
    const position = toNativePosition(situation, model !== undefined)
    const id = await this.models.idOf(model?.name)
    return this.slice('foreground', undefined, () =>
      this.native.evaluate({ ...position, model: id }, symmetry),
    )
  }

  readonly survey: SurveyBoard = (situation, games) =>
    this.slice('foreground', undefined, () =>
      this.native.survey(toNativePosition(situation, false), games),
    )

  /** As `Model.speed`, of the named model or else of the embedded network. */
  async measureSpeed(name: string | undefined): Promise<Model['speed']> {
    const position = {
      ...toNativePosition(testQuery(), name !== undefined),
      model: await this.models.idOf(name),
    }
    return this.slice('foreground', undefined, async () => {
      const end = performance.now() + TIMING.milliseconds
      // The quickest counts, since whatever else the machine does can only slow one down.
      let quickest = Infinity
      for (let count = 0; count < TIMING.evaluations || performance.now() < end; count++) {
        const started = performance.now()
        await this.native.evaluate(position, 0)
        quickest = Math.min(quickest, performance.now() - started)
      }
      return Number((1000 / quickest).toPrecision(2))
    })
  }

  hurry(): () => void {
    return this.scheduler.hurry()
  }

  plays(policy: RolloutPolicy): boolean {
    return policy.kind !== 'external'
  }

  openSearch(priority: Priority): Search {
    const id = ++this.lastId
    let current: SearchRequest | undefined
    return {
      describe: describeBuiltIn,
      setPosition: async (request) => {
        const nativeRequest = await this.toNative(request)
        await this.native.setPosition(id, nativeRequest).finally(() => this.gpu.noticeFailure())
        current = request
      },
      run: async (visits, milliseconds, signal) => {
        const request = required(current, 'A position')
        const allowance = { threads: request.settings.threads, milliseconds }
        const report = await this.slice(priority, signal, () =>
          this.native.search(id, visits, allowance),
        )
        return toSnapshot(report, request)
      },
      step: async () => {
        const komi = nativeKomi(required(current, 'A position'))
        const { path, line, expanded, playout, score } = await this.native.step(id)
        return { path, line: toBranches(line, komi), expanded, playout, blackLead: score - komi }
      },
      branchesBelow: async (path) => {
        const komi = nativeKomi(required(current, 'A position'))
        return toBranches(await this.native.branches(id, path), komi)
      },
      close: () => void this.started?.release(id),
    }
  }

  async runTrials(request: TrialRequest, signal?: AbortSignal): Promise<Trials | undefined> {
    const { position, policy, threads } = request
    const nativeRequest = {
      ...request,
      cuts: stretchCuts(request.firstIndex, request.count),
      komi: position.komi,
      rules: rulesCountedBy(request),
      policy: toNativePolicy(policy),
      kernel: this.options.kernel,
      device: await this.gpu.resolve(request.device),
    }
    const allowance = { threads, milliseconds: BACKGROUND_SLICE_MILLISECONDS }
    let busyMilliseconds = 0
    const advance = (id: number): Promise<Trials | undefined> => {
      const started = performance.now()
      return this.native
        .continueTrials(id, allowance)
        .finally(() => (busyMilliseconds += performance.now() - started))
    }
    const slices = this.backgroundSlices(
      (id) => this.native.beginTrials(id, nativeRequest),
      advance,
      signal,
    )
    for await (const trials of slices) if (trials) return { ...trials, busyMilliseconds }
    return undefined
  }

  async runReadings(request: ReadingRequest, signal?: AbortSignal): Promise<void> {
    const { position, network, trials, threads, onRead } = request
    const model = await this.models.idOf(network === EMBEDDED_ENGINE ? undefined : network)
    const situation = { ...position, history: { start: position, moves: [] } }
    const device = await this.gpu.resolveForNetwork(request.device)
    const nativeRequest = {
      ...toNativePosition(situation, model !== undefined),
      model,
      device,
      trials,
    }
    const slices = this.backgroundSlices(
      (id) => this.native.beginReadings(id, nativeRequest),
      (id) =>
        this.native.continueReadings(id, { threads, milliseconds: BACKGROUND_SLICE_MILLISECONDS }),
      signal,
    )
    let left = trials.length
    for await (const finished of slices) {
      for (const { trial, isFromGpu, ...reading } of finished)
        onRead(trial, reading, isFromGpu ? 'cuda' : 'cpu')
      if ((left -= finished.length) === 0) return
    }
  }

  async runBatch(
    jobs: readonly BatchSearch[],
    threads: number,
    signal?: AbortSignal,
  ): Promise<void> {
    const nativeJobs = await Promise.all(
      jobs.map(async ({ request, visits }) => {
        const memoryMegabytes = Math.ceil(request.settings.memoryMegabytes / threads)
        const settings = { ...onOneThread(request.settings), memoryMegabytes }
        return { ...(await this.toNative({ ...request, settings })), playouts: visits }
      }),
    )
    const slices = this.backgroundSlices(
      (id) => this.native.beginBatch(id, nativeJobs),
      (id) =>
        this.native.continueBatch(id, { threads, milliseconds: BACKGROUND_SLICE_MILLISECONDS }),
      signal,
    )
    let left = jobs.length
    for await (const reports of slices) {
      for (const report of reports) {
        const { request, onDone } = required(jobs[report.job], 'The job')
        onDone(toSnapshot(report, request))
      }
      if ((left -= reports.length) === 0) return
    }
  }

  private async toNative(request: SearchRequest): Promise<NativeSearchRequest> {
    const { kind, device: wanted } = request.settings
    const device = await (kind === 'network'
      ? this.gpu.resolveForNetwork(wanted)
      : this.gpu.resolve(wanted))
    return toNativeRequest(request, device, await this.models.idOf(modelOf(request.settings)?.name))
  }

  /** Yields each slice's result, until the caller has had enough or `signal` is aborted. */
  private async *backgroundSlices<T>(
    begin: (id: number) => Promise<void>,
    advance: (id: number) => Promise<T>,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<T> {
    const id = ++this.lastId
    let begun: Promise<void> | undefined
    // The job is begun within its first slice, so that it doesn't wait behind another job's.
    const work = async (): Promise<T> =>
      (await Promise.all([(begun ??= begin(id)), advance(id)]))[1]
    try {
      while (!signal?.aborted) yield await this.slice('background', signal, work)
    } finally {
      void this.started?.release(id)
    }
  }

  /** Only one slice is in the addon at a time, so an interrupt can't hit another job's. */
  private slice<T>(
    priority: Priority,
    signal: AbortSignal | undefined,
    work: () => Promise<T>,
  ): Promise<T> {
    const interrupt = (): void => this.native.interrupt()
    return this.scheduler.run(priority, async () => {
      const result = work()
      if (signal?.aborted) interrupt()
      signal?.addEventListener('abort', interrupt)
      try {
        return await result
      } finally {
        signal?.removeEventListener('abort', interrupt)
        this.gpu.noticeFailure()
      }
    })
  }
}
