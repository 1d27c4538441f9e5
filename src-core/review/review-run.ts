// Reviews a line of a record: a quick look at every move, the full budget for each, more for the
// worst, comparisons if asked, and a look beyond the key moments. Each stage does only what the
// record doesn't hold yet.
import * as z from 'zod'
import { prepareSearch } from '../analysis/analyse'
import { gradeOf, isMistake } from '../compare/grades'
import type { Device } from '../compute'
import { type EngineDescriptor, MAX_VISITS, reviewVisits } from '../engine/descriptor'
import type { BatchSearch, Engine } from '../engine/engine'
import type { Model } from '../engine/model'
import type { SearchSettings } from '../engine/settings'
import { type Progress, secondsLeftAt } from '../progress'
import { boardSize } from '../record/game-info'
import type { TreeHolder } from '../record/game-tree'
import type { Line } from '../record/line'
import { currentAnalysis } from '../results/analyses'
import { MAX_TRIALS } from '../trial/tally'
import { type Loss, assessLine, lossesOf } from './assessment'
import { type Mistake, confirm, confirmWorstMoves } from './confirm'
import { type Judgement, judge } from './judgement'
import { keyMoments } from './key-moments'
import { lookAhead } from './look-ahead'
import { type Turn, turnsOf } from './turns'

const QUICK_SHARE = 1 / 8
const DEEPENING = 4
const SHARE_DEEPENED = 0.2
const SUSPICIOUS_POINTS = 1.5
/** About how much of a review's time goes on explaining its key moments. */
const SHARE_EXPLAINING = 0.2
/** A budget from a measured speed is met by this share of it, which an earlier review's should reach. */
export const MEASURED_TOLERANCE = 0.5
/** Handing the engine a whole game at once would hold up the event loop. */
const JOBS_PER_THREAD = 32

export const reviewScopeSchema = z.strictObject({
  /** Per position. By default the engine's own budget. */
  visits: z
    .int()
    .min(1)
    .max(MAX_VISITS / DEEPENING)
    .optional(),
  from: z.int().min(0).optional(),
  to: z.int().min(0).optional(),
  color: z.enum(['B', 'W']).optional(),
  /** Has a network compare each mistake with the best move. */
  confirms: z.boolean().optional(),
  /** Only the mistakes among each side's key moments, which is all that drills need. */
  confirmsWorst: z.boolean().optional(),
  /** As `confirms`, and plays both moves out for up to this many trials. */
  confirmTrials: z.int().min(1).max(MAX_TRIALS).optional(),
})

export type ReviewScope = Readonly<z.infer<typeof reviewScopeSchema>>

export interface ReviewPlan {
  readonly line: Line
  readonly scope: ReviewScope
  readonly settings: SearchSettings
  /** The network that confirms mistakes, if that is not the embedded one. */
  readonly model?: Model | undefined
  /** For the comparisons and playouts that confirm mistakes. The searches go by `settings`. */
  readonly device: Device
}

export class ReviewRun {
  private readonly turns: readonly Turn[]
  private readonly visits: number
  private readonly descriptor: EngineDescriptor
  /** The share of a budget that a position must hold already to be left as it is. */
  private readonly tolerance: number

  constructor(
    private readonly engine: Engine,
    private readonly holder: TreeHolder,
    private readonly plan: ReviewPlan,
  ) {
    const { line, scope, settings } = plan
    this.turns = turnsOf(holder.tree, line, scope)
    this.descriptor = engine.describe(settings)
    this.visits = scope.visits ?? reviewVisits(this.descriptor, boardSize(holder.tree))
    const isMeasured = scope.visits === undefined && this.descriptor.budgets.areMeasured
    this.tolerance = isMeasured ? MEASURED_TOLERANCE : 1
  }

  /** Returns how many visits were added. */
  async run(
    signal: AbortSignal | undefined,
    onProgress: (progress: Progress) => void,
  ): Promise<number> {
    const { turns, visits } = this
    const started = performance.now()
    const deep = visits * DEEPENING
    const owed = (chosen: readonly Turn[], budget: number): number =>
      chosen.reduce((sum, turn) => sum + this.shortfall(turn, budget), 0)
    let done = 0
    let total = owed(turns, visits) + this.deepeningsLeft() * (deep - visits)
    const reportShare = (share: number): void =>
      onProgress({ count: done, share, secondsLeft: secondsLeftAt(share, started) })
    const report = (added: number): void => {
      done += added
      reportShare((1 - SHARE_EXPLAINING) * Math.min(done / total, 1))
    }

    await this.search(turns, Math.ceil(visits * QUICK_SHARE), signal, report)
    await this.search(turns, visits, signal, report)
    const suspects = this.suspects()
    total = done + owed(suspects, deep)
    await this.search(suspects, deep, signal, report)
    const { line, scope, settings, device, model } = this.plan
    const plan = { settings, device, model, visits, playouts: scope.confirmTrials }
    if (!signal?.aborted && (scope.confirms || scope.confirmTrials !== undefined))
      await confirm(this.engine, this.holder, this.mistakes(), plan, signal, onProgress)
    if (scope.confirmsWorst) await confirmWorstMoves(this.engine, this.holder, line, plan, signal)
    await lookAhead(
      this.engine,
      this.holder,
      { losses: this.keyLosses(), settings, visits },
      signal,
      (share) => reportShare(1 - SHARE_EXPLAINING * (1 - share)),
    )
    return done
  }

  /** The game's key moments and each side's own, among the moves under review. */
  private keyLosses(): Loss[] {
    const { tree } = this.holder
    const nodes = new Set(this.turns.map(({ node }) => node))
    const losses = lossesOf(assessLine(tree, this.plan.line, this.descriptor.name))
    return ([undefined, 'B', 'W'] as const)
      .flatMap((color) => keyMoments(losses, boardSize(tree), color))
      .filter(({ before }) => nodes.has(before))
  }

  private findings({ node, position, played }: Turn): {
    visits: number
    judgement: Judgement | undefined
  } {
    const present = this.holder.tree.find(node)
    const analysis = present && currentAnalysis(present, position, this.descriptor.name)
    return {
      visits: analysis?.visits ?? 0,
      judgement: analysis && judge(analysis, position.toPlay, played, position),
    }
  }

  /** Analysis from the live search may be deep enough, and still have neglected the played move. */
  private shortfall(turn: Turn, budget: number): number {
    if (!this.holder.tree.find(turn.node)) return 0
    const { visits, judgement } = this.findings(turn)
    const enough = budget * this.tolerance
    if (visits < enough) return budget - visits
    const fair = Math.min(0.9 * (judgement?.best.visits ?? Infinity), enough / 4)
    const isNeglected = visits > enough && (judgement?.played.visits ?? 0) < fair
    return isNeglected ? Math.ceil(budget / 2) : 0
  }

  private isDeep(visits: number): boolean {
    return visits >= this.visits * DEEPENING * this.tolerance
  }

  private deepeningsLeft(): number {
    const deepened = this.turns.filter((turn) => this.isDeep(this.findings(turn).visits)).length
    return Math.max(Math.ceil(this.turns.length * SHARE_DEEPENED) - deepened, 0)
  }

  private suspects(): Turn[] {
    return this.turns
      .map((turn) => ({ turn, ...this.findings(turn) }))
      .map(({ turn, visits, judgement }) => ({
        turn,
        loss: this.isDeep(visits) ? 0 : (judgement?.pointsLost ?? 0),
      }))
      .filter(({ loss }) => loss >= SUSPICIOUS_POINTS)
      .sort((a, b) => b.loss - a.loss)
      .slice(0, this.deepeningsLeft())
      .map(({ turn }) => turn)
  }

  private async search(
    turns: readonly Turn[],
    budget: number,
    signal: AbortSignal | undefined,
    report: (added: number) => void,
  ): Promise<void> {
    const { engine, holder } = this
    const { settings } = this.plan
    const waiting = turns.filter((turn) => this.shortfall(turn, budget) > 0)
    while (waiting.length > 0 && !signal?.aborted) {
      const jobs = waiting
        .splice(0, JOBS_PER_THREAD * (engine.threads ?? settings.threads))
        .flatMap((turn): BatchSearch[] => {
          const added = this.shortfall(turn, budget)
          if (added === 0) return []
          const { request, keep } = prepareSearch(engine, holder, {
            node: turn.node,
            towards: turn.towards,
            settings,
            played: { move: turn.played, share: 1 },
          })
          const onDone: BatchSearch['onDone'] = (snapshot) => {
            keep(snapshot)
            report(added)
          }
          return [
            {
              request,
              visits: Math.min((request.saved?.visits ?? 0) + added, MAX_VISITS),
              onDone,
            },
          ]
        })
      await engine.runBatch(jobs, settings.threads, signal)
    }
  }

  /** This takes in the large losses that are within the noise, since a comparison can settle those. */
  private mistakes(): Mistake[] {
    return this.turns.flatMap((turn) => {
      const { visits, judgement } = this.findings(turn)
      const isSuspect = this.isDeep(visits) && isMistake(gradeOf(judgement?.pointsLost ?? 0))
      return judgement && turn.isInTurn && (isSuspect || isMistake(judgement.grade))
        ? { node: turn.node, played: turn.played, best: judgement.best.move }
        : []
    })
  }
}
