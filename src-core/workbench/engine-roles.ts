// Which engine does what, as the preferences say. Null stands for the built-in one.
import { BUILT_IN, type SearchSettings } from '../engine/settings'
import { type Preferences, searchSettingsOf } from '../ipc/preferences'
import type { Thinker } from './engine-player'
import type { EngineSupplier } from './engine-roster'
import type { Host } from './host'

export class EngineRoles {
  readonly settings: SearchSettings
  readonly first: string | null
  readonly second: string | null
  readonly opponent: string | null
  readonly isComparing: boolean

  constructor(
    private readonly host: Host,
    private readonly preferences: Preferences,
  ) {
    // An engine that has been taken off the list gives way to the built-in one.
    const listed = (name: string | null): string | null => host.engines.profile(name)?.name ?? null
    this.settings = searchSettingsOf(preferences, host.cores)
    this.first = listed(preferences.engine)
    this.second = listed(preferences.secondEngine)
    this.opponent = listed(preferences.opponentEngine)
    this.isComparing = preferences.comparesEngines && this.first !== this.second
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
    const { engine } = this.host.queue
    return engine && this.first === null
      ? () => Promise.resolve(engine)
      : this.host.engines.supplier(this.first)
  }

  thinker(name: string | null): Thinker {
    const { host, settings, preferences } = this
    return { supplier: host.engines.supplier(name), settings, seconds: preferences.secondsPerMove }
  }

  private familyOf(name: string | null): string | undefined {
    return name === null ? BUILT_IN : this.host.engines.identityOf(name)
  }
}
