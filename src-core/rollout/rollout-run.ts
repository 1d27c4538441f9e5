// Extends rollouts that a record holds, writing each step back as soon as it is done.
import type { Compute } from '../compute'
import { UserError } from '../errors'
import { type Message, message } from '../messages/message'
import type { Progress } from '../progress'
import type { NodeId, TreeHolder } from '../record/game-tree'
import type { Position } from '../record/replay'
import { ROLLOUTS, type Rollout, rolloutKey, rolloutName } from '../results/rollouts'
import { spellingOf } from '../trial/policy'
import {
  MOST_TRIALS_PER_RANGE,
  type TrialFeed,
  type TrialRunner,
  withTrials,
} from '../trial/runner'
import { addStretch } from '../trial/stretches'
import type { Tally } from '../trial/tally'
import { type Heat, NO_TRIALS, type Track, type TrialsByDevice, heatsOf } from './heats'
import {
  type Contest,
  type Ending,
  type Step,
  type StopRules,
  endings,
  nextStep,
} from './stop-rules'
import type { Target } from './targets'

/** How long a step should take: short enough for lively figures, and to lose little at Stop. */
const STEP_MILLISECONDS = 100

export interface RolloutPlan extends Compute {
  /** Each must have a rollout in the record: see `withRollouts`. */
  readonly targets: readonly Target[]
  /** The total that each rollout should reach. */
  readonly trials: number
  readonly rules: StopRules
}

export interface RolloutOutcome {
  readonly node: NodeId
  readonly moveNumber: number
  readonly position: Position
  readonly rollout: Rollout
  readonly trialsRun: number
  readonly trialsByDevice: TrialsByDevice
  /** Absent if the run was stopped first. */
  readonly ending: Ending | undefined
}

/** A track's tally after a step, and where the new trials were played. */
interface Gain {
  readonly tally: Tally
  readonly trialsByDevice: TrialsByDevice
}

const trialsRunBy = ({ rollout, series }: Track): number => rollout.tally.trials - series.firstIndex

/** The runs at work in each game, so that two of them never play the same trials. */
const runsIn = new WeakMap<TreeHolder, Set<RolloutRun>>()

export class RolloutRun {
  /** Why some targets are left as they are, if any are. */
  readonly warning: Message | undefined
  private readonly heats: readonly Heat[]
  private readonly started = performance.now()
  private trialsFetched = 0
  private busyMilliseconds = 0
  private stop: AbortSignal | undefined

  constructor(
    private readonly engine: TrialRunner,
    private readonly holder: TreeHolder,
    private readonly plan: RolloutPlan,
  ) {
    const heats = heatsOf(holder.tree, plan.targets)
    this.heats = heats.filter(({ policy }) => engine.plays(policy))
    const unplayable = heats.find(({ policy }) => !engine.plays(policy))
    const absent = unplayable && spellingOf(unplayable.policy).engine
    this.warning = absent ? message('rollout.needs-its-engine', { engine: absent }) : undefined
    if (this.warning && this.heats.length === 0) throw new UserError(this.warning)
    for (const heat of this.heats) heat.step = nextStep(this.contest(heat))
  }

  /** As they stand now. */
  get rollouts(): { readonly position: Position; readonly rollout: Rollout }[] {
    return this.heats.flatMap(({ position, tracks }) =>
      tracks.map(({ rollout }) => ({ position, rollout })),
    )
  }

  async run(signal?: AbortSignal, onStep?: () => void): Promise<RolloutOutcome[]> {
    this.stop = signal
    const runs = runsIn.get(this.holder) ?? new Set<RolloutRun>()
    for (const other of runs) this.shareWith(other)
    runsIn.set(this.holder, runs.add(this))
    const feed = this.engine.openFeed?.(this.plan.trials)
    try {
      for (
        let heat = this.furthestBehind();
        heat?.step && !signal?.aborted;
        heat = this.furthestBehind()
      ) {
        feed?.expect(
          this.heats.flatMap((each) => this.unfinished(each)).map(({ series }) => series),
        )
        await this.advance(heat, heat.step, feed, signal)
        heat.step = nextStep(this.contest(heat))
        onStep?.()
      }
    } finally {
      runs.delete(this)
      feed?.close()
    }
    return this.heats.flatMap((heat) => {
      const { node, moveNumber, position } = heat
      const ended = endings(this.contest(heat))
      return heat.tracks.map((track, i) => ({
        node,
        moveNumber,
        position,
        rollout: track.rollout,
        trialsRun: trialsRunBy(track),
        trialsByDevice: track.trialsByDevice,
        ending: heat.step && ended[i] !== 'target' ? undefined : ended[i],
      }))
    })
  }

  /** Its share and time take the whole target: stop rules may end the run sooner. */
  progress(): Progress {
    let trialsRun = 0
    let trialsLeft = 0
    let millisecondsLeft = 0
    for (const heat of this.heats) {
      for (const track of heat.tracks) trialsRun += trialsRunBy(track)
      for (const track of this.unfinished(heat)) {
        const left = this.plan.trials - track.rollout.tally.trials
        trialsLeft += left
        millisecondsLeft += left * (track.millisecondsPerTrial ?? NaN)
      }
    }
    // Other work is taken to go on having its share of the cores.
    if (this.busyMilliseconds > 0)
      millisecondsLeft *= (performance.now() - this.started) / this.busyMilliseconds
    return {
      count: trialsRun,
      share: trialsRun / Math.max(trialsRun + trialsLeft, 1),
      secondsLeft: Number.isNaN(millisecondsLeft) ? undefined : millisecondsLeft / 1000,
    }
  }

  /** A rollout that both runs have stays with the one that takes it further; in a tie, this one. */
  private shareWith(other: RolloutRun): void {
    const goesFurther = other.stop?.aborted || this.plan.trials >= other.plan.trials
    const [keeper, giver] = goesFurther ? [this, other] : [other, this]
    const kept = new Set(
      keeper.heats.flatMap((heat) =>
        keeper.stillInRecord(heat).map((track) => rolloutName(heat.node, track.rollout)),
      ),
    )
    for (const heat of giver.heats) {
      heat.tracks = heat.tracks.filter((track) => !kept.has(rolloutName(heat.node, track.rollout)))
      heat.step = nextStep(giver.contest(heat))
    }
  }

  private contest({ position, tracks }: Heat): Contest {
    const tallies = tracks.map(({ rollout }) => rollout.tally)
    return { mover: position.toPlay, tallies, target: this.plan.trials, rules: this.plan.rules }
  }

  /** The tracks that will get more trials, as far as can be told now. */
  private unfinished(heat: Heat): Track[] {
    const { step, tracks } = heat
    const ended = step ? endings(this.contest(heat)) : []
    const entrants = new Set(step?.entrants)
    return tracks.filter((_, i) => step && (entrants.has(i) || !ended[i]))
  }

  private furthestBehind(): Heat | undefined {
    const from = (heat: Heat | undefined): number => heat?.step?.from ?? Infinity
    return this.heats.reduce<Heat | undefined>(
      (best, heat) => (from(heat) < from(best) ? heat : best),
      undefined,
    )
  }

  /** The entrants all get trials, or none does, so that no Stop leaves one at a check without the rest. */
  private async advance(
    heat: Heat,
    step: Step,
    feed: TrialFeed | undefined,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const tracks = step.entrants.flatMap((index) => heat.tracks[index] ?? [])
    const count = this.rangeLength(tracks, step.to - step.from)
    const gains = new Map<Track, Gain>()
    for (const track of tracks) {
      const gain = await (feed ? this.fetch(track, feed, signal) : this.play(track, count, signal))
      if (!gain) return
      gains.set(track, gain)
    }
    this.commit(heat, gains)
  }

  private async play(
    track: Track,
    count: number,
    signal: AbortSignal | undefined,
  ): Promise<Gain | undefined> {
    const { threads, device } = this.plan
    const { tally } = track.rollout
    const started = performance.now()
    const request = { ...track.series, firstIndex: tally.trials, count, threads, device }
    const trials = await this.engine.runTrials(request, signal)
    if (!trials) return undefined
    // Counting the wait for other jobs would shrink the ranges, and so make the waits count for more.
    const { onGpu, busyMilliseconds = performance.now() - started } = trials
    track.millisecondsPerTrial = busyMilliseconds / count
    this.busyMilliseconds += busyMilliseconds
    return {
      tally: withTrials(tally, trials),
      trialsByDevice: { ...NO_TRIALS, cpu: count - onGpu, cuda: onGpu },
    }
  }

  private async fetch(
    track: Track,
    feed: TrialFeed,
    signal: AbortSignal | undefined,
  ): Promise<Gain | undefined> {
    const { tally } = track.rollout
    const stretch = await feed.take(track.series, tally.trials, signal)
    if (!stretch) return undefined
    this.trialsFetched += stretch.trials
    track.millisecondsPerTrial = (performance.now() - this.started) / this.trialsFetched
    return {
      tally: addStretch(tally, stretch),
      trialsByDevice: { ...NO_TRIALS, remote: stretch.trials },
    }
  }

  /** Cuts what is left before the next check into equal ranges, in whole rounds of the threads. */
  private rangeLength(tracks: readonly Track[], left: number): number {
    const { threads } = this.plan
    const cost = Math.max(...tracks.map((track) => track.millisecondsPerTrial ?? Infinity))
    // With many entrants a step takes longer, as tiny ranges would leave the lanes half empty.
    const affordable = STEP_MILLISECONDS / Math.min(tracks.length, 3) / cost
    const ranges = Math.ceil(left / Math.min(Math.max(affordable, threads), MOST_TRIALS_PER_RANGE))
    return Math.min(Math.ceil(left / ranges / threads) * threads, left)
  }

  /** In the meantime another run may have taken a track over, or the user discarded it. */
  private commit(heat: Heat, gains: ReadonlyMap<Track, Gain>): void {
    heat.tracks = this.stillInRecord(heat)
    const extended: Rollout[] = []
    for (const track of heat.tracks) {
      const gain = gains.get(track)
      if (!gain) continue
      const { cpu, cuda, remote } = track.trialsByDevice
      const added = gain.trialsByDevice
      track.trialsByDevice = {
        cpu: cpu + added.cpu,
        cuda: cuda + added.cuda,
        remote: remote + added.remote,
      }
      extended.push((track.rollout = { ...track.rollout, tally: gain.tally }))
    }
    this.holder.tree = ROLLOUTS.withResults(this.holder.tree, heat.node, extended)
  }

  /** A rollout's sums follow from its key, its seed and its count. */
  private stillInRecord({ node, position, tracks }: Heat): Track[] {
    const find = ROLLOUTS.finder(this.holder.tree.find(node), position)
    return tracks.filter(({ rollout }) => {
      const saved = find(rolloutKey(rollout))?.result
      return saved?.seed === rollout.seed && saved.tally.trials === rollout.tally.trials
    })
  }
}
