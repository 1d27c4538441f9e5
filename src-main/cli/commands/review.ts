import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type Command, Option } from 'commander'
import { analyse } from '#core/analysis/analyse'
import { type Engine, checkEngineCanPlay } from '#core/engine/engine'
import { type SearchSettings, onOneThread } from '#core/engine/settings'
import { UserError, messageOf } from '#core/errors'
import { moveRows } from '#core/export/move-rows'
import { EngineFailure } from '#core/external/connection'
import { formatVertex } from '#core/go/coordinates'
import { boardSize, describePlayers, gameInfo } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import { type NodePath, lineAlong } from '#core/record/node-path'
import { adoptResults } from '#core/review/adopt'
import { assessLine, lossOf } from '#core/review/assessment'
import { isMistake } from '#core/review/grades'
import { ReviewRun, type ReviewScope } from '#core/review/review-run'
import { summariseLosses, summaryTable } from '#core/review/summary'
import { MAX_TRIALS } from '#core/trial/tally'
import { colorName } from '#core/wording'
import { openRecordFile } from '../../files/record-files'
import { type BatchFile, batchFiles } from '../batch-files'
import { type EngineOptions, addEngineOptions, withEngine } from '../chosen-engine'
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
import {
  EXIT,
  type ShowProgress,
  interruption,
  print,
  table,
  tell,
  withProgress,
} from '../terminal'
import { WorkingRecord, encodingOption } from '../working-record'

interface Options
  extends SearchOptions, EngineOptions, JsonOptions, Pick<ReviewScope, 'from' | 'to' | 'color'> {
  readonly line?: NodePath
  readonly confirm?: number
  readonly encoding?: string
  readonly output?: string
}

interface Job {
  readonly engine: Engine
  readonly options: Options
  readonly signal: AbortSignal
}

/** Positions are searched on the CPU, one to a thread. The device is for confirming rollouts. */
function reviewSettings(options: Options): SearchSettings {
  return settingsFromFlags({ ...options, device: 'cpu', parallel: 'tree' })
}

/** A time is turned into playouts, so that a second run can tell what is done already. */
async function visitsFor(
  { engine, options, signal }: Job,
  tree: GameTree,
  line: Line,
): Promise<number | undefined> {
  if (options.time === undefined) return options.playouts
  const search = engine.openSearch('background')
  const node = line.nodeAfter(tree, Math.floor(line.movesIn(tree) / 2))
  const settings = onOneThread(reviewSettings(options))
  const seconds = engine.describe(settings).calibrationSeconds
  const job = { node, settings, seconds }
  const scratch = { tree: tree.withProperties(node, { YMA: [] }) }
  const { visits } = await analyse(search, scratch, job, signal).finally(() => search.close())
  return Math.ceil(Number(((visits * options.time) / seconds).toPrecision(1)))
}

async function reviewFile(
  job: Job,
  { input, output }: BatchFile,
  show: ShowProgress,
): Promise<{ tree: GameTree; line: Line; playoutsRun: number }[]> {
  const { engine, options, signal } = job
  if (output !== undefined) await mkdir(dirname(output), { recursive: true })
  const record = await WorkingRecord.open(input, { encoding: options.encoding, output })
  const earlier =
    output !== undefined && existsSync(output)
      ? await openRecordFile(output).catch(() => undefined)
      : undefined
  for (const [index, tree] of record.games.entries()) {
    const twin = earlier?.games[index]
    if (twin) record.games[index] = adoptResults(tree, twin)
    try {
      checkEngineCanPlay({ ...boardSize(tree), black: [], white: [], toPlay: 'B', ko: undefined })
    } catch (error) {
      throw new UserError(`Can't review ${input}: ${messageOf(error)}`)
    }
  }
  return record.savingDuring(async () => {
    const reviewed = []
    for (
      record.gameIndex = 0;
      record.gameIndex < record.games.length && !signal.aborted;
      record.gameIndex++
    ) {
      const { from, to, color, confirm } = options
      const line = lineAlong(record.tree, options.line ?? [])
      const scope = {
        from,
        to,
        color,
        confirmTrials: confirm,
        visits: await visitsFor(job, record.tree, line),
      }
      const review = new ReviewRun(
        engine,
        record,
        line,
        scope,
        reviewSettings(options),
        options.device,
      )
      const playoutsRun = await review.run(signal, ({ share }) =>
        show((record.gameIndex + share) / record.games.length, input),
      )
      reviewed.push({ tree: record.tree, line, playoutsRun })
    }
    return reviewed
  })
}

function describe(file: string, tree: GameTree, line: Line, family: string): string {
  const info = gameInfo(tree)
  const losses = assessLine(tree, line, family).flatMap((moment) => lossOf(moment) ?? [])
  const mistakes = losses
    .filter(({ grade }) => isMistake(grade))
    .map(({ moveNumber, color, move, best, points, grade = '' }) => [
      moveNumber,
      colorName(color),
      formatVertex(move, info.size),
      formatVertex(best, info.size),
      points.toFixed(1),
      grade,
    ])
  return [
    [file, describePlayers(info)].filter(Boolean).join(': '),
    table('llrrrr', summaryTable(summariseLosses(losses, info.size))),
    '',
    mistakes.length > 0
      ? table('rlllrl', [
          ['Move', 'Player', 'Played', 'Better', 'Points lost', 'Grade'],
          ...mistakes,
        ])
      : 'No clear mistakes.',
    '',
  ].join('\n')
}

/** Each game is printed as it is finished and then let go, so memory doesn't grow with the batch. */
async function reviewAll(job: Job, files: readonly BatchFile[]): Promise<void> {
  const { engine, options } = job
  const { family } = engine.describe(reviewSettings(options))
  const started = performance.now()
  const failures: { file: string; error: string }[] = []
  let printed = 0
  let isEngineGone = false
  for (const [index, file] of files.entries()) {
    if (job.signal.aborted || isEngineGone) break
    const reviewed = await withProgress((show) =>
      reviewFile(job, file, (share, detail) => {
        const overall = (index + share) / files.length
        show(overall, detail, ((performance.now() - started) / 1000) * (1 / overall - 1))
      }),
    ).catch((error: unknown) => {
      if (files.length === 1) throw error
      isEngineGone = error instanceof EngineFailure
      tell(messageOf(error))
      failures.push({ file: file.input, error: messageOf(error) })
      return []
    })
    for (const [game, { tree, line, playoutsRun }] of reviewed.entries()) {
      const data = (): string =>
        JSON.stringify({
          file: file.input,
          game: game + 1,
          output: file.output,
          playoutsRun,
          moves: moveRows(tree, line, family),
        })
      if (options.json) process.stdout.write(`${printed++ === 0 ? '{"games":[' : ','}\n${data()}`)
      else print(describe(file.input, tree, line, family))
    }
  }
  if (options.json)
    process.stdout.write(
      `${printed === 0 ? '{"games":[' : ''}\n],"failures":${JSON.stringify(failures)}}\n`,
    )
  if (failures.length > 0 && !job.signal.aborted) process.exitCode = EXIT.failed
}

async function run(paths: string[], options: Options): Promise<void> {
  const signal = interruption()
  const files = await batchFiles(paths, options.output)
  await withEngine(options, signal, (engine) => reviewAll({ engine, options, signal }, files))
}

export function addReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description('find what each move of a game lost, doing only what the record lacks')
    .argument('<files...>', 'records, or folders of them')
    .addOption(lineOption())
    .option('--from <n>', 'start at this move', integer(0))
    .option('--to <n>', 'end at this move', integer(0))
    .addOption(new Option('--color <side>', "only this side's moves").choices(['B', 'W']))
    .option(
      '--confirm <trials>',
      'roll each mistake out against the best move',
      integer(1, MAX_TRIALS),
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
