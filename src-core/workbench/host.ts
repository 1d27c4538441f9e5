import type { QueueStatus } from '../cluster/job-queue'
import type { Examiner } from '../count/examine'
import type { Engine, GpuStatus } from '../engine/engine'
import type { Model } from '../engine/model'
import type { NetworksView } from '../ipc/view'
import type { Language } from '../messages/languages'
import type { Message, Words } from '../messages/message'
import type { OpenProver } from '../solver/problem'
import type { EngineRoster } from './engine-roster'

/** What the workbench needs of the process that it lives in. */
export interface Host {
  readonly engines: EngineRoster
  readonly openProver: OpenProver
  /** The built-in engine, for what no other can do. */
  readonly examiner: Examiner
  /** `model` is the one in use, if that is not the embedded network. */
  readonly networks: { readonly model: Model | undefined; readonly status: NetworksView }
  /** The queue that the settings name, and the engine that works through it. */
  readonly queue: { readonly status: QueueStatus | undefined; readonly engine: Engine | undefined }
  readonly cores: number
  readonly cpu: Words
  readonly systemLanguage: Language
  /** Unknown until the GPU has been looked for. */
  gpu(): GpuStatus | undefined
  /** The words for the user. It logs an error that nobody expected. */
  explain(error: unknown): Message
  /** Something that the window shows may have changed. */
  changed(): void
}
