import { type Command, InvalidArgumentError } from 'commander'
import { parseOgsLink } from '#core/formats/ogs-link'
import { inEnglish } from '#core/messages/translator'
import { type Source, describeHaul, fetchJob } from '../../ogs/fetch-job'
import { OgsClient } from '../../ogs/ogs-client'
import { counted } from '../counted'
import { type JsonOptions, integer, jsonOption } from '../options'
import { interruption, report, runJob, warn } from '../terminal'
import { indexFolder } from './library'

interface Options extends JsonOptions {
  readonly output: string
  readonly latest?: number
}

function parseSource(text: string): Source {
  const name = /^ogs:(.*)$/i.exec(text)?.[1]?.trim()
  const source = name ? { kind: 'name' as const, name } : parseOgsLink(text)
  if (source) return source
  throw new InvalidArgumentError('It must be a link to online-go.com, or ogs:NAME for a player.')
}

async function run(source: Source, options: Options): Promise<void> {
  const { output: folder, latest } = options
  const signal = interruption()
  const held = (await indexFolder(folder, signal)).files.values()
  const job = fetchJob(new OgsClient(), { source, folder, held, latest })
  const haul = await runJob(job, signal, ({ count }) => counted(count, 'game'))
  const { games, refused, failure } = haul
  for (const { reason } of refused) warn(reason)
  const data = {
    games: games.map(({ isNew, ...game }) => ({ ...game, fetched: isNew })),
    failures: refused.map(({ reason, ...link }) => ({ ...link, error: inEnglish(reason) })),
  }
  if (!failure || games.length > 0) report(options, data, () => inEnglish(describeHaul(haul)))
  if (failure) throw failure
}

export function addFetchCommand(program: Command): void {
  program
    .command('fetch')
    .description("fetch a game from OGS, or those of a player's finished games that are new")
    .argument('<source>', 'a link to a game, a review or a player, or ogs:NAME', parseSource)
    .requiredOption('-o, --output <folder>', 'where the games go')
    .option('--latest <n>', "only so many of a player's latest games", integer(1))
    .addOption(jsonOption())
    .action(run)
}
