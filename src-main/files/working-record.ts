// A record that is worked on outside the window, and its way to the output file.
import { UserError, errorWords, required } from '#core/errors'
import type { Games } from '#core/formats/read-record'
import { type Message, message } from '#core/messages/message'
import type { GameTree, TreeHolder } from '#core/record/game-tree'
import { OutputFile } from './output-file'
import { type OpenedRecord, openRecordFile } from './record-files'
import { RescueFile } from './rescue-file'

const CHECKPOINT_MILLISECONDS = 5000

export interface RecordOptions {
  readonly encoding?: string | undefined
  readonly game?: number | undefined
  readonly output?: string | undefined
}

type Warn = (warning: Message) => void

/** Tells of the file's repairs. `tree` is the game that the options ask for. */
export async function openInput(
  path: string,
  options: RecordOptions,
  warn: Warn,
): Promise<OpenedRecord & { tree: GameTree }> {
  const opened = await openRecordFile(path, options.encoding)
  for (const warning of opened.warnings) warn(message('file.warning', { path, warning }))
  const wanted = options.game ?? 1
  const tree = opened.games[wanted - 1]
  if (!tree)
    throw new UserError(message('file.no-such-game', { wanted, games: opened.games.length }))
  return { ...opened, tree }
}

export class WorkingRecord implements TreeHolder {
  readonly games: [GameTree, ...GameTree[]]
  /** For each game, the copy of it that the output held at the start. */
  readonly earlier: readonly (GameTree | undefined)[]
  /** The games as they were last saved. */
  private saved: Games | undefined
  private saving: Promise<void> | undefined
  private failure: { readonly error: unknown; readonly isRescued: boolean } | undefined
  private rescue: RescueFile | undefined

  private constructor(
    private readonly opened: Games,
    public gameIndex: number,
    private readonly output: OutputFile | undefined,
    private readonly warn: Warn,
  ) {
    this.games = [...opened]
    this.earlier = output?.twinsOf(opened) ?? []
  }

  static async open(path: string, options: RecordOptions, warn: Warn): Promise<WorkingRecord> {
    const input = await openInput(path, options, warn)
    const output =
      options.output === undefined ? undefined : await OutputFile.open(options.output, input, warn)
    return new WorkingRecord(input.games, input.games.indexOf(input.tree), output, warn)
  }

  get tree(): GameTree {
    return required(this.games[this.gameIndex], 'The game')
  }

  set tree(tree: GameTree) {
    this.games[this.gameIndex] = tree
  }

  /**
   * Saves every few seconds while `work` runs, and at its end. Its result goes to `tell` even if it
   * can't be saved; only then is that failure thrown.
   */
  async savingDuring<Result>(
    work: () => Promise<Result>,
    tell?: (result: Result) => void,
  ): Promise<void> {
    const timer = setInterval(() => void this.checkpoint(), CHECKPOINT_MILLISECONDS)
    const [outcome] = await Promise.allSettled([work()])
    clearInterval(timer)
    await this.saving
    // Even with nothing new, as another program may have written over the last checkpoint. After
    // a failure too, such as an engine's crash, unless there is nothing to keep.
    if (outcome.status === 'fulfilled' || this.differsFrom(this.opened)) await this.save()
    const unsaved = this.describeFailure()
    if (outcome.status === 'rejected') {
      if (unsaved) this.warn(unsaved)
      throw outcome.reason
    }
    tell?.(outcome.value)
    if (unsaved) throw new UserError(unsaved)
  }

  private differsFrom(games: Games | undefined): boolean {
    return this.games.some((tree, index) => tree !== games?.[index])
  }

  /** One at a time, however slow the disk. */
  private async checkpoint(): Promise<void> {
    if (this.saving || !this.differsFrom(this.saved)) return
    const hadFailed = this.failure !== undefined
    await (this.saving = this.save())
    this.saving = undefined
    const unsaved = hadFailed ? undefined : this.describeFailure()
    if (unsaved) this.warn(message('file.work-goes-on', { reason: unsaved }))
  }

  private async save(): Promise<void> {
    const { output } = this
    if (!output) return
    const games: Games = [...this.games]
    try {
      await output.save(games)
      await this.rescue?.remove()
      this.saved = games
      this.failure = undefined
    } catch (error) {
      this.rescue ??= new RescueFile(output.path)
      this.failure = { error, isRescued: await this.rescue.save(games) }
    }
  }

  private describeFailure(): Message | undefined {
    if (!this.failure) return undefined
    const reason = errorWords(this.failure.error)
    const path = this.rescue?.path
    if (path === undefined) return message('file.not-rescued', { reason })
    return message(this.failure.isRescued ? 'file.rescued' : 'file.partly-rescued', {
      reason,
      path,
    })
  }
}
