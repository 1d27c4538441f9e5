// The built-in engine, with its rollouts, comparisons and reviews sent to workers. Live analysis stays here.
import type { Analysis, BatchSearch, Engine } from '../engine/engine'
import { modelOf } from '../engine/settings'
import { isOnBoard, isPoint } from '../go/coordinates'
import { NETWORK_POLICY, type Reading, type ReadingRequest } from '../trial/reading'
import type { TrialFeed } from '../trial/runner'
import { type JobQueue, JobSizer, Pump } from './job-queue'
import { type Done, MOST_SEARCHES_A_JOB, type PositionsJob } from './jobs'
import { QueuedTrials } from './queued-trials'
import { Signatures } from './signature'
import { analysisFromWire, positionToWire, searchToWire } from './wire'

function fits(
  { engine, candidates, branches }: Analysis,
  { request }: BatchSearch,
  name: string,
): boolean {
  const moves = [...candidates.flatMap(({ pv }) => pv), ...branches.map(({ move }) => move)]
  return (
    engine === name &&
    candidates.every(({ move, pv }) => pv[0] === move) &&
    moves.filter(isPoint).every((point) => isOnBoard(point, request.history.start))
  )
}

export class QueuedEngine implements Engine {
  readonly describe: Engine['describe']
  readonly openSearch: Engine['openSearch']
  readonly plays: Engine['plays']
  readonly runTrials: Engine['runTrials']
  private readonly signatures: Signatures

  constructor(
    readonly queue: JobQueue,
    private readonly builtIn: Engine,
  ) {
    this.signatures = new Signatures(builtIn)
    this.describe = builtIn.describe.bind(builtIn)
    this.openSearch = builtIn.openSearch.bind(builtIn)
    this.plays = builtIn.plays.bind(builtIn)
    this.runTrials = builtIn.runTrials.bind(builtIn)
  }

  get threads(): number {
    return Math.max(
      this.queue.status.workers.reduce((sum, { threads }) => sum + threads, 0),
      4,
    )
  }

  openFeed(target: number): TrialFeed {
    return new QueuedTrials(this.queue, target)
  }

  /** The searches must all be by one model, or by none. */
  async runBatch(
    jobs: readonly BatchSearch[],
    threads: number,
    signal?: AbortSignal,
  ): Promise<void> {
    // Workers send back only what a record keeps of a search.
    if (jobs.some(({ needsOwnership }) => needsOwnership))
      return this.builtIn.runBatch(jobs, threads, signal)
    const model = jobs[0] && modelOf(jobs[0].request.settings)
    const demands = { signature: await this.signatures.of(model), model: model?.name }
    await this.inShares(jobs, signal, (share, sizer, stop) =>
      this.runShare(share, demands, sizer, stop),
    )
  }

  async runReadings(request: ReadingRequest, signal?: AbortSignal): Promise<void> {
    const { network, onRead } = request
    const { version } = NETWORK_POLICY
    const position = positionToWire(request.position)
    await this.inShares([...request.trials.entries()], signal, async (share, sizer, stop) => {
      const accept = (done: Done): readonly Reading[] | undefined => {
        if (done.kind !== 'readings' || done.readings.length !== share.length) return undefined
        sizer.record(share.length, done.seconds)
        return done.readings
      }
      const trials = share.map(([, trial]) => trial)
      const job = { kind: 'readings', position, network, version, trials } as const
      const readings = await this.queue.submit(job, accept, stop)
      for (const [i, [place]] of share.entries())
        if (readings?.[i]) onRead(place, readings[i], 'remote')
    })
  }

  /** Sends the items in order, as many to a job as a worker does in a moment. */
  private async inShares<Item>(
    items: readonly Item[],
    signal: AbortSignal | undefined,
    send: (share: readonly Item[], sizer: JobSizer, stop: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const failure = new AbortController()
    const stop = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])])
    const sizer = new JobSizer(this.queue)
    const unsent = [...items]
    let unanswered = 0
    await new Promise<void>((resolve, reject) => {
      const sendNext = (): Promise<void> | undefined => {
        if (unsent.length === 0 || stop.aborted) return void (unanswered === 0 && resolve())
        const share = unsent.splice(0, Math.min(sizer.next(unsent.length), MOST_SEARCHES_A_JOB))
        unanswered++
        return send(share, sizer, stop).then(() => void unanswered--)
      }
      new Pump(this.queue, sendNext, reject).fill()
    }).finally(() => failure.abort())
  }

  private async runShare(
    share: readonly BatchSearch[],
    demands: Pick<PositionsJob, 'signature' | 'model'>,
    sizer: JobSizer,
    signal: AbortSignal,
  ): Promise<void> {
    const accept = (done: Done): readonly Analysis[] | undefined => {
      if (done.kind !== 'positions') return undefined
      const analyses = done.analyses.map(analysisFromWire)
      const isSound = share.every((job, i) => {
        const analysis = analyses[i]
        return analysis && fits(analysis, job, this.describe(job.request.settings).name)
      })
      if (isSound) sizer.record(share.length, done.seconds)
      return isSound ? analyses : undefined
    }
    const positions = share.map(searchToWire)
    const analyses = await this.queue.submit(
      { kind: 'positions', ...demands, positions },
      accept,
      signal,
    )
    for (const [i, analysis] of analyses?.entries() ?? [])
      share[i]?.onDone({ ...analysis, ownership: [], memoryBytes: 0 })
  }
}
