// A workbench without Electron or the addon, whose engine works only when the test lets it. So a
// test chooses the order of events that the real one leaves to chance.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, onTestFinished } from 'vitest'
import { describeBuiltIn } from '#core/engine/descriptor'
import type {
  BatchSearch,
  Engine,
  Evaluate,
  Search,
  SearchRequest,
  Snapshot,
  SurveyBoard,
} from '#core/engine/engine'
import { leadFor } from '#core/engine/engine'
import type { Model } from '#core/engine/model'
import { EMBEDDED } from '#core/engine/networks'
import { UserError, errorWords } from '#core/errors'
import { readRecord } from '#core/formats/read-record'
import { type Move, PASS, columnOf, isPoint } from '#core/go/coordinates'
import { type Preferences, restorePreferences } from '#core/ipc/preferences'
import { asMessage } from '#core/messages/joining'
import { seededUnit } from '#core/random'
import type { OpenProver } from '#core/solver/problem'
import type { RolloutPolicy } from '#core/trial/policy'
import type { ReadingRequest } from '#core/trial/reading'
import type { TrialRequest } from '#core/trial/runner'
import { stretchesOf } from '#core/trial/stretches'
import { EngineRoster } from '#core/workbench/engine-roster'
import type { Host } from '#core/workbench/host'
import { ViewBuilder } from '#core/workbench/view-builder'
import { Workbench } from '#core/workbench/workbench'
import { move } from './games'

export const VISITS_A_SLICE = 10

/** Its best move is a pass, and its lead the number of moves played, which tells positions apart. */
function snapshotOf(request: SearchRequest, visits: number, favourite?: Move): Snapshot {
  const { settings, history, focus } = request
  const gain = leadFor(history.moves.length % 2 === 0 ? 'B' : 'W', 20)
  const figures = { visits, blackWinRate: 0.5, blackLead: history.moves.length }
  const moves = [...new Set([favourite ?? PASS, focus?.move ?? PASS])] as Move[]
  return {
    engine: describeBuiltIn(settings).name,
    visits,
    nextIndex: visits,
    candidates: moves.map((move) => ({
      ...figures,
      blackLead: figures.blackLead + (move === favourite ? gain : 0),
      move,
      pv: [move],
    })),
    branches: [],
    ownership: Array(history.start.width * history.start.height).fill(0),
    memoryBytes: 0,
  }
}

export class FakeEngine implements Engine {
  readonly describe = describeBuiltIn
  /** The next slice to end throws this. */
  failure: Error | undefined
  trialsPlayed = 0
  openProvers = 0
  /** Until this is set, no proof is found. */
  canProve = false
  /** While this is set, a search finds that move best by 20 points. */
  favourite: Move | undefined
  private slices: (() => void)[] = []

  get slicesUnderWay() {
    return this.slices.length
  }

  /** Ends the slices that are under way, so many times over, and lets all that follows happen. */
  async work(rounds = 1) {
    for (let round = 0; round < rounds; round++) {
      await nextTurn()
      for (const end of this.slices.splice(0)) end()
      await nextTurn()
    }
  }

  async workUntil(isDone: () => boolean) {
    for (let round = 0; !isDone(); round++) {
      if (round > 5000) throw new Error('The work never ended')
      await this.work()
    }
  }

  /** The same, where the work also waits for the clock. */
  async waitUntil(isDone: () => boolean) {
    await expect.poll(() => this.work(20).then(isDone), { interval: 5, timeout: 20_000 }).toBe(true)
  }

  /** Like a real one, a slice that is under way still gives its result after a stop. */
  private async slice() {
    await new Promise<void>((end) => this.slices.push(end))
    const { failure } = this
    this.failure = undefined
    if (failure) throw failure
  }

  openSearch(): Search {
    let request: SearchRequest
    let visits = 0
    return {
      describe: this.describe,
      setPosition: async (next) => {
        request = next
        visits = next.saved?.visits ?? 0
      },
      run: async (most) => {
        const searched = request
        const reached = (visits = Math.max(visits, Math.min(visits + VISITS_A_SLICE, most)))
        await this.slice()
        return snapshotOf(searched, reached, this.favourite)
      },
      step: () => Promise.reject(new Error('The fake engine has no tree')),
      branchesBelow: async () => [],
      close: () => undefined,
    }
  }

  async runBatch(searches: readonly BatchSearch[], _threads: number, signal?: AbortSignal) {
    for (const { request, visits, onDone } of searches) {
      if (signal?.aborted) return
      await this.slice()
      onDone(snapshotOf(request, visits, this.favourite))
    }
  }

  plays(policy: RolloutPolicy) {
    return policy.kind !== 'external'
  }

  async runTrials({ position, seed, move, firstIndex, count }: TrialRequest) {
    await this.slice()
    this.trialsPlayed += count
    const scores = Array.from({ length: count }, (_, i) =>
      Math.floor(40 * seededUnit(seed, (move ?? 0) + 2, firstIndex + i) - 12),
    )
    return { stretches: stretchesOf(scores, firstIndex, position.komi), onGpu: 0 }
  }

  /** Every move loses as many points as its column's number. */
  async runReadings({ position, trials, onRead }: ReadingRequest, signal?: AbortSignal) {
    for (const [place, { move }] of trials.entries()) {
      if (signal?.aborted) return
      await this.slice()
      const lead = leadFor(position.toPlay, -100 * (isPoint(move) ? columnOf(move) : 0))
      onRead(place, { winRate: 5000, lead, swing: 50 }, 'cpu')
    }
  }

  readonly evaluate: Evaluate = async ({ history }) => {
    await this.slice()
    return { blackWinRate: 0.5, blackLead: history.moves.length, ownership: [], policy: [] }
  }

  /** No stone is ever dead. */
  readonly survey: SurveyBoard = async () => {
    await this.slice()
    const certain = { black: [], white: [] }
    return { certain, standoffs: [], ownership: [] }
  }

  /** Black wins whatever is asked. */
  readonly openProver: OpenProver = async () => {
    this.openProvers++
    return {
      route: [],
      close: () => void this.openProvers--,
      prove: async (_question, signal, onProgress) => {
        for (let nodes = 100; ; nodes += 100) {
          await this.slice()
          const answer = { nodes, depths: [] }
          if (this.canProve) return { ...answer, winner: 'B' }
          if (signal.aborted) return answer
          onProgress?.(answer)
        }
      },
    }
  }
}

export function fakeWorkbench(preferences: Partial<Preferences> = {}) {
  const engine = new FakeEngine()
  const launch = () => {
    throw new UserError(asMessage('The fake host starts no programs.'))
  }
  const networks = {
    model: undefined as Model | undefined,
    status: { all: [], inUse: EMBEDDED, loading: undefined, isAdding: false, trouble: undefined },
  }
  const host: Host = {
    engines: new EngineRoster(engine, launch, () => undefined),
    openProver: engine.openProver,
    examiner: engine,
    networks,
    queue: { status: undefined, engine: undefined },
    cores: 2,
    systemLanguage: 'en',
    cpu: 'fake',
    gpu: () => undefined,
    explain: errorWords,
    changed: () => undefined,
  }
  const workbench = new Workbench(host, restorePreferences({ rolloutSeed: 1, ...preferences }))
  const views = new ViewBuilder(workbench)
  onTestFinished(async () => {
    void workbench.work.stop()
    await engine.work(3)
  })
  return {
    engine,
    networks,
    workbench,
    view: () => views.build(),
    run: (...commands: Parameters<Workbench['run']>[0][]) =>
      commands.forEach((command) => workbench.run(command)),
    open: (sgf: string) => workbench.open({ ...readRecord(sgf), isUnsaved: true }),
    finishJobs: () => engine.workUntil(() => workbench.work.jobs.running.length === 0),
  }
}

export const rollOutCommand = (...vertices: string[]) =>
  ({
    type: 'roll-out',
    choice: { kind: 'moves', moves: vertices.map((each) => move(each)) },
  }) as const
