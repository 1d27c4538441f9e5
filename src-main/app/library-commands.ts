// The library in the window: its folders, its jobs, and the ways from it to a board.
import { app } from 'electron'
import { UserError, errorWords } from '#core/errors'
import type { LibraryCommand } from '#core/ipc/commands'
import type { LibraryViews, ListedGame } from '#core/ipc/library-view'
import type { Listener } from '#core/jobs/job-list'
import type { Entry } from '#core/library/entries'
import { inSentences } from '#core/messages/joining'
import { type Message, message } from '#core/messages/message'
import { Line } from '#core/record/line'
import { LibraryViewBuilder, previewOfGame } from '#core/workbench/library-views'
import type { Workbench } from '#core/workbench/workbench'
import { DrillProgress } from '../files/drill-progress'
import { gameAt } from '../library/game-at'
import { IndexCache } from '../library/index-cache'
import { LiveLibrary } from '../library/live-library'
import { reviewAllJob } from '../library/review-all'
import { describeHaul, fetchJob, sourceIn } from '../ogs/fetch-job'
import type { OgsClient } from '../ogs/ogs-client'
import type { Dialogs } from './dialogs'
import { dueExercises, problemsAmong, problemsOf } from './drill-commands'
import type { FileCommands } from './file-commands'
import type { SettingsStore } from './settings-store'

export class LibraryCommands {
  private readonly library: LiveLibrary
  private readonly progress = new DrillProgress(app.getPath('userData'))
  private readonly views: LibraryViewBuilder
  private opened: Promise<void> | undefined
  private previewed: Entry | undefined

  constructor(
    private readonly workbench: Workbench,
    private readonly dialogs: Dialogs,
    private readonly settings: SettingsStore,
    private readonly files: FileCommands,
    private readonly ogs: OgsClient,
    private readonly listener: Listener,
  ) {
    this.library = new LiveLibrary(new IndexCache(), listener)
    this.views = new LibraryViewBuilder(workbench, this.library, this.progress)
  }

  view(): LibraryViews {
    return this.views.build()
  }

  /** No folder is looked at until the library is first wanted. */
  open(): Promise<void> {
    return (this.opened ??= this.load())
  }

  async addFolders(paths: readonly string[]): Promise<void> {
    if (paths.length === 0) return
    await this.open()
    for (const path of paths) await this.library.add(path)
    this.rememberFolders()
    this.workbench.run({ type: 'show-library', isShown: true })
  }

  close(): Promise<void> {
    return this.library.close()
  }

  async run(command: LibraryCommand): Promise<void> {
    const { library, views } = this
    await this.open()
    switch (command.type) {
      case 'add-folder':
        return this.addFolders(await this.dialogs.chooseFolder(message('chooser.library')))
      case 'remove-folder':
        views.preview = this.previewed = undefined
        library.remove(library.folders[command.index]?.path ?? '')
        return this.rememberFolders()
      case 'list-games':
        views.query = command.query
        views.first = command.first
        return
      case 'preview-game':
        return this.preview(this.entryFor(command.game))
      case 'open-game':
        return this.openGame(this.entryFor(command.game), command.moveNumber)
      case 'choose-analyst':
        views.analyst = command.analyst
        return
      case 'review-library':
        return this.reviewAll()
      case 'fetch-games':
        return this.fetch(command.source)
      case 'drill':
        return this.drill()
      case 'work-through-problems':
        return this.workThroughProblems()
    }
  }

  private async load(): Promise<void> {
    await this.progress.load().catch((error: unknown) => this.listener.failed(error))
    for (const path of this.settings.current.libraryFolders) await this.library.add(path)
  }

  private rememberFolders(): void {
    this.settings.update({ libraryFolders: this.library.folders.map(({ path }) => path) })
  }

  private entryFor({ file, gameIndex }: ListedGame): Entry {
    const entry = this.library.entries.find(
      (each) => each.file.id === file && each.gameIndex === gameIndex,
    )
    if (!entry) throw new UserError(message('library.gone'))
    return entry
  }

  private async preview(entry: Entry): Promise<void> {
    this.previewed = entry
    const preview = entry.card && previewOfGame(entry, await gameAt(entry))
    if (this.previewed === entry) this.views.preview = preview
  }

  private async openGame(
    { file, gameIndex }: Entry,
    moveNumber: number | undefined,
  ): Promise<void> {
    const { workbench } = this
    await this.files.open(file.path)
    workbench.run({ type: 'select-game', index: gameIndex })
    if (moveNumber === undefined) return
    const { tree } = workbench.record.game
    const before = Math.min(Math.max(moveNumber - 1, 0), Line.main(tree).movesIn(tree))
    workbench.run({ type: 'go-to-move', moveNumber: before })
  }

  private async reviewAll(): Promise<void> {
    const { workbench, dialogs } = this
    const entries = this.views.listed
    const detail = message('prompt.review-all.detail')
    if (!(await dialogs.ask(message('prompt.review-all'), detail, ['review']))) return
    const { forLongJobs, settings, model, compute } = workbench.work.roles
    void workbench.work.jobs.start(
      { kind: 'library', game: undefined, topic: '' },
      async (context) => {
        const failures: Message[] = []
        const job = reviewAllJob(await forLongJobs(context.signal), {
          entries,
          settings,
          model,
          device: compute.device,
          // Repairs are told of when a game is opened.
          onWarning: () => undefined,
          onFailure: (_file, error) => void failures.push(errorWords(error)),
        })
        await job(context)
        const [reason] = failures
        if (reason)
          throw new UserError(message('library.not-reviewed', { count: failures.length, reason }))
      },
    )
  }

  private async fetch(text: string): Promise<void> {
    const { workbench, library } = this
    const source = sourceIn(text)
    const suggested = library.folders.at(-1)?.path
    const [folder] = await this.dialogs.chooseFolder(message('chooser.fetch-into'), suggested)
    if (folder === undefined) return
    await this.addFolders([folder])
    void workbench.work.jobs.start({ kind: 'fetch', game: undefined }, async (context) => {
      await library.settled
      const haul = await fetchJob(this.ogs, { source, folder, held: library.files.values() })(
        context,
      )
      const outcome = haul.failure && haul.games.length === 0 ? [] : [describeHaul(haul)]
      if (haul.failure) workbench.tell('error', inSentences([errorWords(haul.failure), ...outcome]))
      else workbench.tell('info', describeHaul(haul))
    })
  }

  private async drill(): Promise<void> {
    const { workbench, progress } = this
    await Promise.all([this.library.settled, progress.load()])
    const exercises = dueExercises(this.views.deck, progress)
    if (exercises.length > 0) return workbench.drill(exercises)
    workbench.run({ type: 'show-library', isShown: true })
    workbench.tell('info', message('drill.none-due'))
  }

  private async workThroughProblems(): Promise<void> {
    const { workbench, progress, views } = this
    await progress.load()
    workbench.drill(
      workbench.isLibraryShown
        ? problemsAmong(views.listed, progress)
        : problemsOf(workbench.record, progress),
    )
  }
}
