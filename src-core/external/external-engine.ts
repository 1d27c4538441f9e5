// Another program behind the same interface as the built-in engine.
import { type EngineDescriptor, describeExternal } from '../engine/descriptor'
import {
  type BatchSearch,
  type Engine,
  type Priority,
  type Search,
  type SearchRequest,
  leadFor,
} from '../engine/engine'
import { searchSettings } from '../engine/settings'
import { UserError, required } from '../errors'
import { type Move, PASS } from '../go/coordinates'
import { playOut } from '../go/variation'
import { message } from '../messages/message'
import type { Situation } from '../record/replay'
import { DEFAULT_POLICY, type RolloutPolicy, keepsFractions } from '../trial/policy'
import type { ReadingRequest } from '../trial/reading'
import { type TrialRequest, type Trials, rulesCountedBy, withTrials } from '../trial/runner'
import { stretchesOf } from '../trial/stretches'
import { EMPTY_TALLY } from '../trial/tally'
import { unlessAborted, within } from '../waiting'
import { ExternalSearch } from './external-search'
import { type TrialEnd, playTrial } from './external-trial'
import { Inquiry } from './inquiry'
import { type Analyser, type Report, type Speaker, finalReport, moverAt, sideToPlay } from './query'
import { testQuery } from './test-query'

/** Enough queries at once to fill a GPU's batches. */
const MOST_QUERIES = 16
const OWNERSHIP_VISITS = 32
const ENDLESS_VISITS = 1e9

/** Stops starting items once one has failed. */
async function eachAtOnce<T>(
  items: readonly T[],
  width: number,
  work: (item: T, signal: AbortSignal) => Promise<void>,
  outer: AbortSignal | undefined,
): Promise<void> {
  const waiting = [...items]
  const failure = new AbortController()
  const lanes = Array.from({ length: width }, async () => {
    const signal = AbortSignal.any([failure.signal, ...(outer ? [outer] : [])])
    while (waiting.length > 0 && !signal.aborted) await work(waiting.shift() as T, signal)
  })
  await Promise.all(lanes).finally(() => failure.abort())
}

export class ExternalEngine implements Engine {
  /** `builtIn` plays the built-in policies, and supplies what lz-analyze doesn't report. */
  constructor(
    readonly speaker: Speaker,
    private readonly builtIn: Engine,
  ) {}

  describe(): EngineDescriptor {
    return describeExternal(this.speaker.name)
  }

  /** Throws a UserError unless an engine that claims to analyse really does. */
  async test(): Promise<void> {
    if (this.speaker.protocol === 'gtp') return
    const report = await finalReport(this.analyse, testQuery(), undefined)
    if (!report?.variations.length) throw new UserError(message('engine.no-move-in-test'))
  }

  openSearch(priority: Priority): Search {
    const borrow = this.knowsScores
      ? undefined
      : (request: SearchRequest) => this.ownership(request)
    return new ExternalSearch(this.analyse, this.speaker.name, priority, borrow)
  }

  async runBatch(
    jobs: readonly BatchSearch[],
    _threads: number,
    signal?: AbortSignal,
  ): Promise<void> {
    const work = async (job: BatchSearch, stop: AbortSignal): Promise<void> => {
      const inquiry = new Inquiry(this.analyse, this.speaker.name, job.request)
      await inquiry.run(job.visits, 'background', stop)
      if (!stop.aborted) job.onDone(inquiry.snapshot())
    }
    await eachAtOnce(jobs, this.width, work, signal)
  }

  plays(policy: RolloutPolicy): boolean {
    return policy.kind === 'external'
      ? policy.engine === this.speaker.name
      : this.builtIn.plays(policy)
  }

  async runTrials(request: TrialRequest, signal?: AbortSignal): Promise<Trials | undefined> {
    const { policy, firstIndex, count } = request
    if (policy.kind !== 'external') return this.builtIn.runTrials(request, signal)
    const scores = new Array<number>(count)
    const chances = new Array<number>(count)
    const work = async (place: number, stop: AbortSignal): Promise<void> => {
      const end = await playTrial(this.analyse, request, policy, firstIndex + place, stop)
      if (!end) return
      const score = await this.scoreOf(end, request, firstIndex + place)
      scores[place] = keepsFractions(policy) ? score : Math.round(score)
      chances[place] = end.blackWinRate
    }
    await eachAtOnce([...scores.keys()], this.width, work, signal)
    if (signal?.aborted) return undefined
    return keepsFractions(policy)
      ? { scores, chances, onGpu: 0 }
      : { stretches: stretchesOf(scores, firstIndex, request.position.komi), onGpu: 0 }
  }

  runReadings(request: ReadingRequest, signal?: AbortSignal): Promise<void> {
    return this.builtIn.runReadings(request, signal)
  }

  async askMove(
    situation: Situation,
    seconds: number,
    signal: AbortSignal,
  ): Promise<Move | 'resign' | undefined> {
    const { speaker } = this
    if (speaker.protocol === 'gtp')
      return unlessAborted(speaker.generateMove(situation, seconds), signal)
    const enough = new AbortController()
    let isDue = false
    let best: Move | undefined
    const onReport = ({ variations }: Report): void => {
      best = variations[0]?.move ?? best
      if (isDue && best !== undefined) enough.abort()
    }
    const query = { ...situation, visits: ENDLESS_VISITS, priority: 'foreground' as const }
    const thought = speaker.analyse(query, AbortSignal.any([signal, enough.signal]), onReport)
    await within(seconds * 1000, thought)
    isDue = true
    await thought
    return best ?? PASS
  }

  private get analyse(): Analyser {
    const { speaker } = this
    if (speaker.protocol !== 'gtp') return speaker.analyse
    throw new UserError(message('engine.cannot-analyse', { name: speaker.name }))
  }

  private get knowsScores(): boolean {
    return this.speaker.protocol !== 'lz-analyze'
  }

  private get width(): number {
    return this.speaker.protocol === 'katago' ? MOST_QUERIES : 1
  }

  private async ownership({ history, komi, rules }: SearchRequest): Promise<readonly number[]> {
    const search = this.builtIn.openSearch('foreground')
    try {
      await search.setPosition({ history, komi, rules, settings: searchSettings() })
      return (await search.run(OWNERSHIP_VISITS, 1000)).ownership
    } finally {
      search.close()
    }
  }

  /** The engine's own estimate. If it has none, a playout finishes the game. */
  private async scoreOf(end: TrialEnd, request: TrialRequest, index: number): Promise<number> {
    const { position } = request
    const { scoring } = rulesCountedBy(request)
    const most = position.width * position.height * (scoring === 'area' ? 1 : 2)
    if (this.knowsScores) return Math.min(Math.max(end.blackLead + position.komi, -most), most)
    const { black, white } = playOut(position, position.toPlay, end.moves)
    const history = { start: position, moves: end.moves }
    const toPlay = sideToPlay(history)
    const trials = await this.builtIn.runTrials({
      ...request,
      position: { ...position, black, white, toPlay, ko: undefined },
      move: null,
      policy: { ...DEFAULT_POLICY, version: request.policy.version === 1 ? 1 : 2 },
      firstIndex: index,
      count: 1,
      device: 'cpu',
    })
    const played = end.moves.reduce<number>(
      (sum, move, turn) => (move === PASS ? sum : sum + leadFor(moverAt(history, turn), 1)),
      position.black.length - position.white.length,
    )
    const blacksPrisoners = scoring === 'area' ? 0 : black.length - white.length - played
    return withTrials(EMPTY_TALLY, required(trials, 'A trial')).score + blacksPrisoners
  }
}
