import { type Command, InvalidArgumentError, Option } from 'commander'
import { comparisonsOn } from '#core/compare/findings'
import type { Engine } from '#core/engine/engine'
import type { Model } from '#core/engine/model'
import type { SearchSettings } from '#core/engine/settings'
import { errorText } from '#core/errors'
import { momentRows, moveRows } from '#core/export/move-rows'
import { message } from '#core/messages/message'
import { type NodePath, nodePathOf } from '#core/record/node-path'
import type { ReviewScope } from '#core/review/review-run'
import { MAX_TRIALS } from '#core/trial/tally'
import { type Batch, batchFiles } from '../../files/batch-files'
import { batchReviewJob } from '../../jobs/batch-review'
import { type EngineOptions, addEngineOptions, withEngine } from '../chosen-engine'
import { preferredModel } from '../chosen-model'
import { comparisonData } from '../compare-report'
import {
  type JsonOptions,
  type SearchOptions,
  addSearchOptions,
  integer,
  jsonOption,
  settingsFromFlags,
} from '../options'
import { lineOption } from '../place-options'
import { addQueueOption } from '../queue'
import { encodingOption } from '../record-options'
import { describeReview } from '../review-report'
import { EXIT, interruption, print, runJob, tell, warn } from '../terminal'

interface Options
  extends SearchOptions, EngineOptions, JsonOptions, Pick<ReviewScope, 'from' | 'to' | 'color'> {
  readonly line?: NodePath
  readonly confirm?: number | true
  readonly encoding?: string
  readonly output?: string
}

/** One JSON document, written a game at a time. */
class JsonReport {
  private games = 0

  get hasBegun(): boolean {
    return this.games > 0
  }

  add(game: object): void {
    process.stdout.write(`${this.games++ === 0 ? '{"games":[' : ','}\n${JSON.stringify(game)}`)
  }

  end(failures: readonly object[], skippedFiles: number): void {
    const start = this.hasBegun ? '' : '{"games":['
    process.stdout.write(
      `${start}\n],"failures":${JSON.stringify(failures)},"skippedFiles":${skippedFiles}}\n`,
    )
  }
}

/** The review's own network. A review without one gets the strongest that is installed. */
async function confirmer(settings: SearchSettings, options: Options): Promise<Model | undefined> {
  const hasOwn = settings.kind === 'network' && options.engine === undefined
  return hasOwn ? settings.model : preferredModel({})
}

async function reviewAll(
  engine: Engine,
  { files, skipped }: Batch,
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const { from, to, color, confirm, playouts, time, device, encoding, line: path = [] } = options
  // These two flags don't ask a review for playouts, which it would play on the CPU.
  const chosen = await settingsFromFlags({ ...options, device: 'cpu', parallel: 'tree' })
  const settings = chosen.kind === 'network' ? { ...chosen, device } : chosen
  const { family } = engine.describe(settings)
  const json = options.json ? new JsonReport() : undefined
  const failures: { file: string; game: number | undefined; error: string }[] = []
  const job = batchReviewJob(engine, {
    files,
    path,
    encoding,
    settings,
    device,
    model: confirm === undefined ? undefined : await confirmer(settings, options),
    scope: {
      from,
      to,
      color,
      visits: playouts,
      ...(confirm === true ? { confirms: true } : { confirmTrials: confirm }),
    },
    seconds: time,
    onWarning: warn,
    onReviewed: ({ input, output }, game) => {
      if (!json) return print(describeReview(game, family))
      const { index, tree, line, visitsRun } = game
      const moves = moveRows(tree, line, family)
      json.add({
        file: input,
        game: index + 1,
        line: nodePathOf(tree, line.end),
        output,
        playoutsRun: visitsRun,
        ungraded: moves.flatMap(({ number, grade }) => (grade === null ? number : [])),
        moments: momentRows(tree, line, family),
        moves,
        comparisons: comparisonsOn(tree, line).map((each) => comparisonData(tree, each)),
      })
    },
    onFailure: ({ input }, error, gameIndex) => {
      const game = gameIndex === undefined ? undefined : gameIndex + 1
      // A document that has been begun must be ended.
      const isAllThereIs = files.length === 1 && game === undefined && failures.length === 0
      if (isAllThereIs && !json?.hasBegun) throw error
      tell(errorText(error))
      failures.push({ file: input, game, error: errorText(error) })
    },
  })
  await runJob(job, signal, ({ subject = '' }) => subject)
  json?.end(failures, skipped)
  if (failures.length > 0 && !signal.aborted) process.exitCode = EXIT.failed
}

async function run(paths: string[], options: Options): Promise<void> {
  const signal = interruption()
  const batch = await batchFiles(paths, options.output)
  if (batch.skipped > 0) tell(message('file.others-skipped', { count: batch.skipped }))
  await withEngine(options, signal, (engine) => reviewAll(engine, batch, options, signal))
}

/** The number may be left out, so a file that follows the flag would be taken for it. */
function confirmingTrials(text: string): number {
  if (!Number.isNaN(Number(text))) return integer(1, MAX_TRIALS)(text)
  throw new InvalidArgumentError('It must be a number. Without one, put --confirm after the files.')
}

export function addReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description('find what each move of a game lost, doing only what the record lacks')
    .argument('<files...>', 'records, or zips or folders of them')
    .addOption(lineOption())
    .option('--from <n>', 'start at this move', integer(0))
    .option('--to <n>', 'end at this move', integer(0))
    .addOption(new Option('--color <side>', "only this side's moves").choices(['B', 'W']))
    .option(
      '--confirm [trials]',
      'have a network compare each mistake with the best move; with a number, play both out too',
      confirmingTrials,
    )
  addQueueOption(addEngineOptions(addSearchOptions(command, 'a position')))
    .addOption(encodingOption())
    .option(
      '-o, --output <path>',
      'save the reviewed record; with several inputs, a folder to resume from',
    )
    .addOption(jsonOption())
    .action(run)
}
