// The engines that the window can call on. Each starts at first need, and again after a failure.
import type { Engine } from '../engine/engine'
import { errorWords, required } from '../errors'
import { adviceOn } from '../external/advice'
import { reportBreakdown } from '../external/breakdown'
import type { EngineProfile } from '../external/command-line'
import { EngineFailure } from '../external/connection'
import type { ExternalEngine } from '../external/external-engine'
import type { EngineStatus } from '../ipc/view'
import { message } from '../messages/message'
import { unlessAborted } from '../waiting'

const LOG_LINES_SHOWN = 80

export interface LaunchedEngine {
  readonly program: {
    readonly log: readonly string[]
    readonly failure: EngineFailure | undefined
    kill(): Promise<void>
  }
  readonly ready: Promise<ExternalEngine>
}

/** Resolves once the engine is ready. Throws the signal's reason if that comes first. */
export type EngineSupplier = (signal: AbortSignal) => Promise<Engine>

interface Session extends LaunchedEngine {
  readonly command: string
  engine?: ExternalEngine
  /** What went wrong at its start. */
  error?: unknown
}

export class EngineRoster {
  private profiles: readonly EngineProfile[] = []
  private readonly sessions = new Map<string, Session>()

  constructor(
    private readonly builtIn: Engine,
    private readonly launch: (command: string) => LaunchedEngine,
    private readonly changed: () => void,
  ) {}

  setProfiles(profiles: readonly EngineProfile[]): void {
    this.profiles = profiles
    for (const [name, { command }] of this.sessions)
      if (this.profile(name)?.command !== command) this.stop(name)
    this.changed()
  }

  profile(name: string | null): EngineProfile | undefined {
    return this.profiles.find((profile) => profile.name === name)
  }

  /** A name that is not in the list stands for the built-in engine. */
  supplier(name: string | null): EngineSupplier {
    return async (signal) => {
      const profile = this.profile(name)
      const engine = profile ? await unlessAborted(this.start(profile), signal) : this.builtIn
      signal.throwIfAborted()
      return required(engine, 'The engine')
    }
  }

  /** The name of the engine's analysis, as far as that is known without starting it. */
  identityOf(name: string): string | undefined {
    return this.sessions.get(name)?.engine?.speaker.name
  }

  /** Starts the engine, with a test query, unless it is running. */
  async start({ name, command }: EngineProfile): Promise<ExternalEngine> {
    const running = this.sessions.get(name)
    if (running && !running.program.failure) return running.ready
    const { program, ready: greeted } = this.launch(command)
    const ready = greeted.then((engine) => engine.test().then(() => engine))
    const session: Session = { command, program, ready }
    this.sessions.set(name, session)
    this.changed()
    try {
      return (session.engine = await ready)
    } catch (error) {
      session.error = error
      void program.kill()
      throw error
    } finally {
      this.changed()
    }
  }

  stop(name: string): void {
    void this.sessions.get(name)?.program.kill()
    this.sessions.delete(name)
    this.changed()
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.sessions.values()].map(({ program }) => program.kill()))
  }

  statuses(): EngineStatus[] {
    return this.profiles.map(({ name, command }) => {
      const session = this.sessions.get(name)
      const speaker = session?.engine?.speaker
      const error = session?.error ?? session?.program.failure
      const running = speaker ? 'ready' : 'starting'
      return {
        name,
        command,
        state: error ? 'failed' : session ? running : 'idle',
        identity: speaker && { name: speaker.name, protocol: speaker.protocol },
        log: session?.program.log.slice(-LOG_LINES_SHOWN) ?? [],
        trouble: error ? troubleOf(error) : undefined,
      }
    })
  }
}

function troubleOf(error: unknown): EngineStatus['trouble'] {
  return error instanceof EngineFailure
    ? {
        message: reportBreakdown(error.breakdown, message('breakdown.subject.it')),
        advice: adviceOn(error),
      }
    : { message: errorWords(error), advice: undefined }
}
