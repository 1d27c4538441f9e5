// Which engine does what, as the preferences say. Null stands for the built-in one.
import type { Compute } from '../compute'
import { type EngineDescriptor, describeBuiltIn, describeExternal } from '../engine/descriptor'
import type { Model } from '../engine/model'
import { type SearchSettings, searchSettings } from '../engine/settings'
import type { Preferences } from '../ipc/preferences'
import type { Problem, Prover } from '../solver/problem'
import type { EngineSupplier } from './engine-roster'
import type { Host } from './host'
import type { Thinker } from './thinker'

export class EngineRoles {
  readonly settings: SearchSettings
  readonly compute: Compute
  readonly first: string | null
  readonly second: string | null
  readonly opponent: string | null
  readonly isComparing: boolean

  constructor(
    private readonly host: Host,
    readonly preferences: Preferences,
  ) {
    // An engine that has been taken off the list gives way to the built-in one.
    const listed = (name: string | null): string | null => host.engines.profile(name)?.name ?? null
    this.compute = { threads: preferences.threads || host.cores, device: preferences.device }
    this.settings = searchSettings({ ...preferences, ...this.compute }, host.networks.model)
    this.first = listed(preferences.engine)
    this.second = listed(preferences.secondEngine)
    this.opponent = listed(preferences.opponentEngine)
    this.isComparing = preferences.comparesEngines && this.first !== this.second
  }

  /** The first engine. Another program goes by its name in the list until it has started. */
  get analyst(): EngineDescriptor {
    const { first, settings } = this
    return first === null ? describeBuiltIn(settings) : describeExternal(this.firstFamily ?? first)
  }

  /** Whose analysis the user has chosen to see. Unknown until that engine has started. */
  get firstFamily(): string | undefined {
    return this.familyOf(this.first)
  }

  get secondFamily(): string | undefined {
    return this.isComparing ? this.familyOf(this.second) : undefined
  }

  /** For rollouts and reviews. Workers have only the built-in engine. */
  get forLongJobs(): EngineSupplier {
    return this.longJobsOf(this.first)
  }

  /** Moves are compared by the network in use, whichever engine analyses. */
  get model(): Model | undefined {
    return this.host.networks.model
  }

  /** Yomi's own network as it comes, whatever the user has set for analysis. */
  get forTeaching(): SearchSettings {
    return searchSettings(this.compute, this.model)
  }

  openProver(problem: Problem): Promise<Prover> {
    return this.host.openProver(problem, this.compute)
  }

  get forComparing(): EngineSupplier {
    return this.longJobsOf(null)
  }

  thinker(name: string | null): Thinker {
    const { host, settings, preferences } = this
    const { evaluate } = host.examiner
    return {
      supplier: host.engines.supplier(name),
      evaluate,
      settings,
      seconds: preferences.secondsPerMove,
    }
  }

  private longJobsOf(name: string | null): EngineSupplier {
    const { engine } = this.host.queue
    return engine && name === null
      ? () => Promise.resolve(engine)
      : this.host.engines.supplier(name)
  }

  private familyOf(name: string | null): string | undefined {
    return name === null
      ? describeBuiltIn(this.settings).family
      : this.host.engines.identityOf(name)
  }
}
