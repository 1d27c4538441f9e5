// Who works for a queue: by Redis's list of its clients or, where that is denied, by who replies.
import type { WorkerStatus } from '#core/cluster/job-queue'
import type { Words } from '#core/messages/message'
import { parseWorkerLabel } from './redis'

/** Without the list, a worker counts as gone once it has sent nothing for this long. */
const SILENCE_MILLISECONDS = 60_000

export type News = Pick<WorkerStatus, 'speed' | 'objection'>
type Identity = Pick<WorkerStatus, 'name' | 'threads'>

export class WorkerRoster {
  /** Why Redis gives no list, if it gives none. */
  whyUnlisted: Words | undefined
  private listed: readonly Identity[] = []
  /** By name. A reply may come before its worker is seen in the list. */
  private readonly replies = new Map<string, { worker: WorkerStatus; time: number }>()

  get workers(): WorkerStatus[] {
    const present = this.whyUnlisted
      ? [...this.replies.values()].map(({ worker }) => worker)
      : this.listed.map((worker) => ({ ...this.replies.get(worker.name)?.worker, ...worker }))
    return present.sort((a, b) => a.name.localeCompare(b.name))
  }

  hear(worker: Identity, news: News): void {
    this.replies.set(worker.name, { worker: { ...worker, ...news }, time: performance.now() })
  }

  /** Redis lists the clients of all its databases. */
  list(clients: readonly Partial<Record<string, string>>[], database: number): void {
    const present = clients.flatMap(({ rawname = '', db = '0' }) =>
      Number(db) === database ? (parseWorkerLabel(rawname) ?? []) : [],
    )
    // A worker has more than one connection.
    const byName = new Map(present.map((worker) => [worker.name, worker]))
    this.listed = [...byName.values()]
    this.whyUnlisted = undefined
    for (const name of this.replies.keys()) if (!byName.has(name)) this.replies.delete(name)
  }

  goWithoutList(reason: Words): void {
    this.whyUnlisted = reason
    for (const [name, { time }] of this.replies)
      if (performance.now() - time > SILENCE_MILLISECONDS) this.replies.delete(name)
  }

  /** Without the list, there may always be another. */
  areAll(names: ReadonlySet<string>): boolean {
    const { listed, whyUnlisted } = this
    return !whyUnlisted && listed.length > 0 && listed.every(({ name }) => names.has(name))
  }
}
