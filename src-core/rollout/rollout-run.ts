// Extends rollouts that a record holds, writing each step back as soon as it is done.
import type { TrialRunner, Trials } from '../engine/engine'
import type { Device } from '../engine/settings'
import { UserError } from '../errors'
import type { GameTree, NodeId, TreeHolder } from '../record/game-tree'
import { type Position, Replay } from '../record/replay'
import { ROLLOUT_PROPERTY, entryTexts } from '../record/stored-entries'
import { type RolloutPolicy, describePolicy } from './policy'
import { type Rollout, formatRollout, replaceRolloutEntry, rolloutEntries } from './saved-rollouts'
import {
  type Contest,
  type Ending,
  type Step,
  type StopRules,
  endings,
  nextStep,
} from './stop-rules'
import { addTrials } from './tally'
import type { Target } from './targets'

/** How long a step should take: short enough for lively figures, and to lose little at Stop. */
const STEP_MILLISECONDS = 100
export const MOST_TRIALS_PER_RANGE = 1 << 22

export interface RolloutPlan {
  /** Each must have a rollout in the record: see `withContexts`. */
  readonly targets: readonly Target[]
  /** The total that each rollout should reach. */
  readonly trials: number
  readonly rules: StopRules
  readonly threads: number
  readonly device: Device
}

export interface RolloutProgress {
  readonly trialsRun: number
  /** These take the whole target: stop rules may end the run sooner. */
  readonly share: number
  readonly secondsLeft: number | undefined
}

export interface RolloutOutcome {
  readonly node: NodeId
  readonly moveNumber: number
  readonly position: Position
  readonly rollout: Rollout
  readonly trialsRun: number
  readonly trialsOnGpu: number
  /** Absent if the run was stopped first. */
  readonly ending: Ending | undefined
}

interface Track {
  rollout: Rollout
  text: string
  trialsRun: number
  trialsOnGpu: number
  millisecondsPerTrial: number | undefined
}

/** The tracks that stop rules compare with each other. */
interface Heat {
  readonly node: NodeId
  readonly moveNumber: number
  readonly position: Position
  readonly policy: RolloutPolicy
  tracks: Track[]
  step: Step | undefined
}

function heatsOf(tree: GameTree, targets: readonly Target[]): Heat[] {
  const heats = new Map<string, Heat>()
  for (const { node, move } of targets) {
    const replay = Replay.to(tree, node)
    const position = replay.position()
    for (const { rollout, text, lock } of rolloutEntries(tree.node(node), position)) {
      if (lock || rollout?.move !== move) continue
      const key = `${node} ${move === null} ${describePolicy(rollout.policy)}`
      const heat = heats.get(key) ?? {
        node,
        moveNumber: replay.moveNumber,
        position,
        policy: rollout.policy,
        tracks: [],
        step: undefined,
      }
      heats.set(key, heat)
      if (heat.tracks.some((track) => track.text === text)) continue
      heat.tracks.push({
        rollout,
        text,
        trialsRun: 0,
        trialsOnGpu: 0,
        millisecondsPerTrial: undefined,
      })
    }
  }
  return [...heats.values()]
}

export class RolloutRun {
  /** Why some targets are left as they are, if any are. */
  readonly warning: string | undefined
  private readonly heats: readonly Heat[]

  constructor(
    private readonly engine: TrialRunner,
    private readonly holder: TreeHolder,
    private readonly plan: RolloutPlan,
  ) {
    const heats = heatsOf(holder.tree, plan.targets)
    this.heats = heats.filter(({ policy }) => engine.plays(policy))
    const absent = heats.find(({ policy }) => !engine.plays(policy))?.policy.engine
    this.warning = absent && `Rollouts played by ${absent} can be extended only by that engine.`
    if (this.warning && this.heats.length === 0) throw new UserError(this.warning)
    for (const heat of this.heats) heat.step = nextStep(this.contest(heat))
  }

  async run(signal?: AbortSignal, onStep?: () => void): Promise<RolloutOutcome[]> {
    for (
      let heat = this.furthestBehind();
      heat?.step && !signal?.aborted;
      heat = this.furthestBehind()
    ) {
      await this.advance(heat, heat.step, signal)
      heat.step = nextStep(this.contest(heat))
      onStep?.()
    }
    return this.heats.flatMap((heat) => {
      const { node, moveNumber, position } = heat
      const ended = endings(this.contest(heat))
      return heat.tracks.map(({ rollout, trialsRun, trialsOnGpu }, i) => ({
        node,
        moveNumber,
        position,
        rollout,
        trialsRun,
        trialsOnGpu,
        ending: heat.step && ended[i] !== 'target' ? undefined : ended[i],
      }))
    })
  }

  progress(): RolloutProgress {
    let trialsRun = 0
    let trialsLeft = 0
    let millisecondsLeft = 0
    for (const heat of this.heats) {
      const ended = heat.step && endings(this.contest(heat))
      for (const [i, track] of heat.tracks.entries()) {
        trialsRun += track.trialsRun
        if (!ended || ended[i]) continue
        const left = this.plan.trials - track.rollout.tally.trials
        trialsLeft += left
        millisecondsLeft += left * (track.millisecondsPerTrial ?? NaN)
      }
    }
    return {
      trialsRun,
      share: trialsRun / Math.max(trialsRun + trialsLeft, 1),
      secondsLeft: Number.isNaN(millisecondsLeft) ? undefined : millisecondsLeft / 1000,
    }
  }

  private contest({ position, tracks }: Heat): Contest {
    const tallies = tracks.map(({ rollout }) => rollout.tally)
    return { mover: position.toPlay, tallies, target: this.plan.trials, rules: this.plan.rules }
  }

  private furthestBehind(): Heat | undefined {
    const from = (heat: Heat | undefined): number => heat?.step?.from ?? Infinity
    return this.heats.reduce<Heat | undefined>(
      (best, heat) => (from(heat) < from(best) ? heat : best),
      undefined,
    )
  }

  /** The entrants all get the same trials, or none do, so that they stay in step through a Stop. */
  private async advance(heat: Heat, step: Step, signal: AbortSignal | undefined): Promise<void> {
    const { threads, device } = this.plan
    const tracks = heat.tracks.filter((_, i) => step.entrants.includes(i))
    const count = this.rangeLength(tracks, step.to - step.from)
    const results = new Map<Track, Trials>()
    for (const track of tracks) {
      const { move, policy, seed } = track.rollout
      const started = performance.now()
      const request = {
        position: heat.position,
        move,
        policy,
        seed,
        firstIndex: step.from,
        count,
        threads,
        device,
      }
      const trials = await this.engine.runTrials(request, signal)
      if (!trials) return
      track.millisecondsPerTrial = (performance.now() - started) / count
      results.set(track, trials)
    }
    for (const [track, trials] of results) this.commit(heat, track, trials)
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

  private commit(heat: Heat, track: Track, { scores, onGpu }: Trials): void {
    const node = this.holder.tree.find(heat.node)
    // The user may have deleted the node or discarded the rollout in the meantime.
    if (!node || !entryTexts(node, ROLLOUT_PROPERTY).includes(track.text)) {
      heat.tracks = heat.tracks.filter((each) => each !== track)
      return
    }
    const { rollout, text } = track
    track.rollout = { ...rollout, tally: addTrials(rollout.tally, scores, rollout.komi) }
    track.text = formatRollout(track.rollout, heat.position)
    track.trialsRun += scores.length
    track.trialsOnGpu += onGpu
    this.holder.tree = replaceRolloutEntry(this.holder.tree, heat.node, text, track.text)
  }
}
