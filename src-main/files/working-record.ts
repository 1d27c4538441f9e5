// A record that is worked on outside the window, and its way to the output file.
import { extname } from 'node:path'
import { UserError, errorWords, required } from '#core/errors'
import type { Origin } from '#core/formats/origin'
import { type Message, message } from '#core/messages/message'
import type { GameTree, TreeHolder } from '#core/record/game-tree'
import { checkWritable } from './atomic-write'
import {
  type OpenedRecord,
  checkNotOriginal,
  openRecordFile,
  saveRecordFile,
  wouldOverwriteChanges,
} from './record-files'

const CHECKPOINT_MILLISECONDS = 5000

export interface RecordOptions {
  readonly encoding?: string
  readonly game?: number
  readonly output?: string
}

export class WorkingRecord implements TreeHolder {
  gameIndex: number
  readonly games: [GameTree, ...GameTree[]]
  private origin: Origin
  private saving: Promise<void> = Promise.resolve()

  private constructor(
    readonly opened: OpenedRecord,
    private readonly options: RecordOptions,
  ) {
    this.games = [...opened.games]
    this.gameIndex = (options.game ?? 1) - 1
    this.origin = opened.origin
    if (this.gameIndex >= this.games.length) {
      throw new UserError(
        message('file.no-such-game', { wanted: this.gameIndex + 1, games: this.games.length }),
      )
    }
  }

  /** Also checks that the output can be written, before any work is spent. */
  static async open(
    path: string,
    options: RecordOptions,
    warn: (warning: Message) => void,
  ): Promise<WorkingRecord> {
    const opened = await openRecordFile(path, options.encoding)
    for (const warning of opened.warnings) warn(message('file.warning', { path, warning }))
    if (options.output !== undefined) {
      await checkNotOriginal(options.output, opened.origin)
      await checkWritable(options.output)
    }
    return new WorkingRecord(opened, options)
  }

  get tree(): GameTree {
    return required(this.games[this.gameIndex], 'The game')
  }

  set tree(tree: GameTree) {
    this.games[this.gameIndex] = tree
  }

  /** Saves every few seconds while `work` runs, and at its end. Without an output it only works. */
  async savingDuring<T>(work: () => Promise<T>): Promise<T> {
    const checkpoint = (): void => void this.save().catch(() => undefined)
    const timer = setInterval(checkpoint, CHECKPOINT_MILLISECONDS)
    let isDone = false
    try {
      const result = await work()
      isDone = true
      return result
    } finally {
      clearInterval(timer)
      // After a failure too, such as an engine's crash, unless there is nothing to keep.
      if (isDone || this.games.some((tree, index) => tree !== this.opened.games[index]))
        await this.save().catch((error: unknown) => this.rescue(error))
    }
  }

  save(): Promise<void> {
    const { output } = this.options
    if (output === undefined) return Promise.resolve()
    const write = async (): Promise<void> => {
      if (await wouldOverwriteChanges(output, this.origin)) {
        throw new UserError(message('file.changed-by-another', { path: output }))
      }
      this.origin = await saveRecordFile(output, [...this.games])
    }
    return (this.saving = this.saving.then(write, write))
  }

  /** When the output can't take the results, a file beside it may. */
  private async rescue(error: unknown): Promise<never> {
    const output = this.options.output ?? ''
    const beside = `${output.slice(0, output.length - extname(output).length)}.yomi-${process.pid}.sgf`
    await saveRecordFile(beside, this.games).catch(() => Promise.reject(error as Error))
    throw new UserError(message('file.rescued', { reason: errorWords(error), path: beside }))
  }
}
