// Keeps the window connected to the queue that its settings name.
import { BadQueueAddress } from '#core/cluster/address'
import type { QueueStatus } from '#core/cluster/job-queue'
import { QueuedEngine } from '#core/cluster/queued-engine'
import type { Engine } from '#core/engine/engine'
import { errorClause } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import type { BullQueue } from '../cluster/bull-queue'

export class QueueKeeper {
  engine: QueuedEngine | undefined
  private url = ''
  private queue: BullQueue | undefined
  private refusal: Words | undefined

  constructor(
    private readonly builtIn: Engine,
    private readonly changed: () => void,
  ) {}

  get status(): QueueStatus | undefined {
    if (this.refusal)
      return { address: message('queue.unnamed'), trouble: this.refusal, workers: [] }
    return this.queue?.status
  }

  /** An empty URL means no queue. */
  async connect(url: string): Promise<void> {
    if (url === this.url) return
    this.url = url
    const closed = this.queue?.close()
    this.queue = this.engine = this.refusal = undefined
    if (url !== '') await this.open(url)
    this.changed()
    await closed
  }

  private async open(url: string): Promise<void> {
    // Loaded only now, since most users never need it.
    const { BullQueue } = await import('../cluster/bull-queue')
    if (url !== this.url || this.queue) return
    try {
      this.queue = new BullQueue(url, this.changed)
      this.engine = new QueuedEngine(this.queue, this.builtIn)
    } catch (error) {
      this.refusal = error instanceof BadQueueAddress ? error.remedy : errorClause(error)
    }
  }
}
