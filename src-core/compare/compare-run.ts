// Adds trials to one position's network rollouts, and writes each round back as soon as it is whole.
import type { Compute } from '../compute'
import { required } from '../errors'
import type { Move } from '../go/coordinates'
import { type Progress, secondsLeftAt } from '../progress'
import type { NodeId, TreeHolder } from '../record/game-tree'
import type { Position } from '../record/replay'
import {
  NETWORK_ROLLOUTS,
  type NetworkRollout,
  networkRolloutKey,
} from '../results/network-rollouts'
import { NO_TRIALS, type TrialsByDevice } from '../rollout/heats'
import {
  MOST_READINGS,
  type NetworkReader,
  type NetworkTrial,
  type Reading,
  visitsOfTrial,
} from '../trial/reading'
import { FEWEST_READINGS } from './comparison'

/** `trials` is a total for each move. `seconds` are this run's, for all the moves together. */
export type Budget = { readonly trials: number } | { readonly seconds: number }

export interface ComparePlan extends Compute {
  readonly node: NodeId
  readonly position: Position
  /** By one network, as the record holds them. */
  readonly rollouts: readonly NetworkRollout[]
  readonly budget: Budget
}

export interface Extended {
  readonly rollout: NetworkRollout
  readonly trialsRun: number
  readonly trialsByDevice: TrialsByDevice
}

type Arrival = readonly [reading: Reading, where: keyof TrialsByDevice]

export class CompareRun {
  /** Round by round, so that the moves that are behind catch up first. */
  private readonly trials: NetworkTrial[] = []
  private readonly arrivals = new Map<number, Arrival>()
  private readonly tracks = new Map<Move, Extended>()
  /** How many of `trials` have been written back. */
  private written = 0
  private readonly enough = new AbortController()
  private readonly started = performance.now()
  private isTimeUp = false

  constructor(
    private readonly reader: NetworkReader,
    private readonly holder: TreeHolder,
    private readonly plan: ComparePlan,
  ) {
    const { rollouts, budget } = plan
    for (const rollout of rollouts)
      this.tracks.set(rollout.move, { rollout, trialsRun: 0, trialsByDevice: NO_TRIALS })
    const target = 'trials' in budget ? budget.trials : MOST_READINGS
    for (let index = 0; index < target; index++)
      for (const { move, seed, readings } of rollouts)
        if (index >= readings.length) this.trials.push({ move, seed, index })
  }

  async run(
    signal: AbortSignal | undefined,
    onProgress: (progress: Progress) => void,
  ): Promise<Extended[]> {
    const { position, rollouts, budget, threads, device } = this.plan
    const [first] = rollouts
    if (!first || this.trials.length === 0) return [...this.tracks.values()]
    const timer =
      'seconds' in budget
        ? setTimeout(() => this.endOfTime(), Math.min(budget.seconds * 1000, 2 ** 31 - 1))
        : undefined
    const ticker = setInterval(() => onProgress(this.progress()), 250)
    const onRead = (place: number, ...arrival: Arrival): void => {
      this.arrivals.set(place, arrival)
      this.writeWholeRounds()
      this.stopIfDue()
      onProgress(this.progress())
    }
    const request = {
      position,
      network: first.network,
      trials: this.trials,
      threads,
      device,
      onRead,
    }
    try {
      const stop = AbortSignal.any([this.enough.signal, ...(signal ? [signal] : [])])
      await this.reader.runReadings(request, stop)
    } finally {
      clearTimeout(timer)
      clearInterval(ticker)
    }
    return [...this.tracks.values()]
  }

  private endOfTime(): void {
    this.isTimeUp = true
    this.stopIfDue()
  }

  /** However short the time, a run adds something, and leaves enough for a verdict. */
  private stopIfDue(): void {
    const nextIndex = this.trials[this.written]?.index ?? Infinity
    if (this.isTimeUp && this.written > 0 && nextIndex >= FEWEST_READINGS) this.enough.abort()
  }

  /** The moves all get a trial or none does, so that they are compared at one depth. */
  private writeWholeRounds(): void {
    for (let next = this.trials[this.written]; next; next = this.trials[this.written]) {
      const { index } = next
      const round = this.trials
        .slice(this.written, this.written + this.tracks.size)
        .filter((trial) => trial.index === index)
      if (!round.every((_, i) => this.arrivals.has(this.written + i))) return
      for (const { move } of round) this.add(move, this.written++)
      this.save()
    }
  }

  private add(move: Move, place: number): void {
    const { rollout, trialsRun, trialsByDevice } = required(this.tracks.get(move), 'The track')
    const [reading, where] = required(this.arrivals.get(place), 'The reading')
    this.tracks.set(move, {
      rollout: { ...rollout, readings: [...rollout.readings, reading] },
      trialsRun: trialsRun + 1,
      trialsByDevice: { ...trialsByDevice, [where]: trialsByDevice[where] + 1 },
    })
  }

  /** In the meantime another run may have gone further, or the user may have discarded a move. */
  private save(): void {
    const { holder, plan } = this
    const find = NETWORK_ROLLOUTS.finder(holder.tree.find(plan.node), plan.position)
    const kept = [...this.tracks.values()].flatMap(({ rollout }) => {
      const saved = find(networkRolloutKey(rollout))?.result
      return saved?.seed === rollout.seed ? { rollout, saved } : []
    })
    if (kept.length === 0) return this.enough.abort()
    const longer = kept.flatMap(({ rollout, saved }) =>
      rollout.readings.length > saved.readings.length ? rollout : [],
    )
    holder.tree = NETWORK_ROLLOUTS.withResults(holder.tree, plan.node, longer)
  }

  private progress(): Progress {
    const { budget } = this.plan
    const visitsOf = (trials: readonly NetworkTrial[]): number =>
      trials.reduce((sum, { index }) => sum + visitsOfTrial(index), 0)
    const share =
      'seconds' in budget
        ? Math.min((performance.now() - this.started) / 1000 / budget.seconds, 1)
        : visitsOf(this.trials.filter((_, place) => this.arrivals.has(place))) /
          visitsOf(this.trials)
    return { count: this.written, share, secondsLeft: secondsLeftAt(share, this.started) }
  }
}
