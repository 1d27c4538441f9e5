// Any number of jobs at once, each with its own game, progress and stop.
import type { Progress } from '../progress'
import type { NodeId } from '../record/game-tree'
import type { Job, JobKind } from './job'

/** How background work reaches whoever shows it. */
export interface Listener {
  changed(): void
  failed(error: unknown): void
}

export interface JobLabel<Game> {
  readonly kind: JobKind
  readonly game: Game
  /** Absent for a job that is about the game as a whole. */
  readonly place?: { readonly node: NodeId; readonly moveNumber: number } | undefined
  /** A job takes over from one of its kind, in its game, that has the same topic. */
  readonly topic?: string
}

export interface RunningJob<Game> extends JobLabel<Game> {
  readonly id: number
  readonly progress: Progress | undefined
}

interface Entry<Game> extends RunningJob<Game> {
  progress: Progress | undefined
  readonly controller: AbortController
}

export class JobList<Game> {
  /** With their ends. One that has been asked to stop stays until it has. */
  private readonly entries = new Map<Entry<Game>, Promise<void>>()
  private lastId = 0

  constructor(private readonly listener: Listener) {}

  /** Oldest first. */
  get running(): RunningJob<Game>[] {
    return [...this.entries.keys()].filter(({ controller }) => !controller.signal.aborted)
  }

  /** Resolves when the job has ended. A failure goes to the listener. */
  start(label: JobLabel<Game>, job: Job<unknown>): Promise<void> {
    const { kind, game, topic } = label
    const controller = new AbortController()
    const { signal } = controller
    const entry: Entry<Game> = { ...label, id: ++this.lastId, progress: undefined, controller }
    const report = (progress: Progress): void => {
      entry.progress = progress
      this.listener.changed()
    }
    const ended = this.stop(
      (each) =>
        topic !== undefined && each.topic === topic && each.kind === kind && each.game === game,
    )
      .then(async () => {
        if (!signal.aborted) await job({ signal, report })
      })
      .catch((error: unknown) => {
        if (!signal.aborted || error !== signal.reason) this.listener.failed(error)
      })
      .finally(() => {
        this.entries.delete(entry)
        this.listener.changed()
      })
    this.entries.set(entry, ended)
    return ended
  }

  /** Resolves once those jobs have put their last results in their records. */
  async stop(isMeant: (job: RunningJob<Game>) => boolean): Promise<void> {
    const meant = [...this.entries].filter(([entry]) => isMeant(entry))
    for (const [{ controller }] of meant) controller.abort()
    await Promise.all(meant.map(([, ended]) => ended))
  }
}
