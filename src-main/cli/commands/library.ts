import { join, relative, resolve } from 'node:path'
import { type Command, Option } from 'commander'
import { MAX_VISITS } from '#core/engine/descriptor'
import { searchSettings } from '#core/engine/settings'
import { UserError, errorWords } from '#core/errors'
import { type Entry, entriesOf } from '#core/library/entries'
import { COLUMNS, type Column, NEWEST_FIRST, matching, sorted } from '#core/library/listing'
import { gamesOf, playersIn, statisticsOf } from '#core/library/statistics'
import { message } from '#core/messages/message'
import { isFolder } from '../../files/batch-files'
import { IndexCache } from '../../library/index-cache'
import { LibraryFolder } from '../../library/library-folder'
import { reviewAllJob } from '../../library/review-all'
import { type EngineOptions, addEngineOptions, withEngine } from '../chosen-engine'
import { type ModelOptions, modelOption, preferredModel } from '../chosen-model'
import { describeList, describeStatistics, listData, statisticsData } from '../library-report'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  integer,
  jsonOption,
} from '../options'
import { addQueueOption } from '../queue'
import { EXIT, interruption, report, runJob, tell, warn } from '../terminal'

const PLAYERS_SUGGESTED = 5

interface Options extends ComputeOptions, ModelOptions, EngineOptions, JsonOptions {
  readonly player?: string
  readonly analyst?: string
  readonly search: string
  readonly sort?: Column
  readonly reverse?: boolean
  readonly review?: boolean
  readonly playouts?: number
  readonly output?: string
}

export async function indexFolder(path: string, signal: AbortSignal): Promise<LibraryFolder> {
  const folder = new LibraryFolder(path, new IndexCache())
  await runJob(
    (context) => folder.refresh(context),
    signal,
    ({ subject = '' }) => subject,
  )
  return folder
}

async function listedIn(path: string, options: Options, signal: AbortSignal): Promise<Entry[]> {
  const { search, player, sort, reverse = false } = options
  const found = matching(entriesOf((await indexFolder(path, signal)).files), search)
  const own = player === undefined ? found : gamesOf(found, player).map(({ entry }) => entry)
  if (player !== undefined && own.length === 0 && !signal.aborted) {
    const others = playersIn(found)
      .slice(0, PLAYERS_SUGGESTED)
      .map(({ name }) => name)
    const key = others.length > 0 ? 'library.no-such-player-but' : 'library.no-such-player'
    throw new UserError(message(key, { name: player, others }))
  }
  const order = sort ? { sort, isDescending: reverse } : { isDescending: !reverse }
  return sorted(own, { ...NEWEST_FIRST, ...order })
}

async function reviewInto(
  output: string,
  path: string,
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const entries = await listedIn(path, options, signal)
  const model = await preferredModel(options)
  const { threads, seed, device, playouts: visits } = options
  await withEngine(options, signal, async (engine) => {
    const job = reviewAllJob(engine, {
      entries,
      visits,
      model,
      device,
      settings: searchSettings({ threads, seed, device }, model),
      relocate: (file) => join(output, relative(resolve(path), file)),
      onWarning: warn,
      onFailure: (_file, error) => {
        tell(errorWords(error))
        process.exitCode = EXIT.failed
      },
    })
    await runJob(job, signal, ({ subject = '' }) => subject)
  })
}

async function run(path: string, options: Options): Promise<void> {
  const { player, analyst: wanted, output } = options
  const signal = interruption()
  if (!(await isFolder(path))) throw new UserError(message('library.not-a-folder', { path }))
  if (output !== undefined) await reviewInto(output, path, options, signal)
  const entries = await listedIn(output ?? path, options, signal)
  if (signal.aborted) return
  if (player === undefined) return report(options, listData(entries), () => describeList(entries))

  const games = gamesOf(entries, player)
  const analysts = statisticsOf(games).analysts.map(({ analyst }) => analyst)
  const analyst = analysts.find((each) => each.toLowerCase().includes(wanted?.toLowerCase() ?? ''))
  if (wanted !== undefined && !analyst)
    throw new UserError(message('library.no-such-analyst', { wanted }))
  const statistics = statisticsOf(games, analyst)
  report(
    options,
    { ...listData(entries), statistics: { player, ...statisticsData(statistics) } },
    () => `${describeList(entries)}\n\n${describeStatistics(statistics)}`,
  )
}

export function addLibraryCommand(program: Command): void {
  const command = program
    .command('library')
    .description("list a folder's games, review them all, and sum up a player's")
    .argument('<folder>', 'a folder of records, with those below it')
    .option('--player <name>', "only this player's games, with their statistics")
    .option('--analyst <name>', 'whose reviews to sum up (default: the one with the most)')
    .option('--search <words>', 'only the games that hold all of these', '')
    .addOption(new Option('--sort <column>', '(default: newest first)').choices(COLUMNS))
    .option('--reverse', 'the other way round')
    .option('--review', 'first review the listed games, doing only what they lack')
    .option(
      '-o, --output <folder>',
      'where reviews are saved; the folder itself to add them to its records',
    )
    .option('--playouts <n>', "the network's visits a position", integer(1, MAX_VISITS))
    .addOption(modelOption())
  addQueueOption(addEngineOptions(addComputeOptions(command)))
    .addOption(jsonOption())
    .hook('preAction', (self) => {
      const { review = false, output } = self.opts<Options>()
      if (review !== (output !== undefined))
        self.error(
          "error: --review and -o go together. Give -o the library's own folder to save in its records.",
        )
    })
    .action(run)
}
