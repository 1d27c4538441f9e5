import { type Command, Option } from 'commander'
import { FEWEST_READINGS } from '#core/compare/comparison'
import { comparisonsOn, contestsAt } from '#core/compare/findings'
import { EMBEDDED_ENGINE, describeEngine } from '#core/engine/descriptor'
import type { Model } from '#core/engine/model'
import { formatVertex } from '#core/go/coordinates'
import { type CompareOutcome, compareJob } from '#core/jobs/compare-job'
import { message } from '#core/messages/message'
import type { GameTree, NodeId } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { NETWORK_ROLLOUTS } from '#core/results/network-rollouts'
import { MOST_BEST_MOVES, type RolloutChoice } from '#core/rollout/choice'
import { MOST_READINGS } from '#core/trial/reading'
import type { RecordOptions } from '../../files/working-record'
import { withEngine } from '../chosen-engine'
import { type ModelOptions, allNetworks, modelOption, preferredModel } from '../chosen-model'
import { compareData, describeComparisons } from '../compare-report'
import { counted } from '../counted'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  exclusiveOptions,
  integer,
  jsonOption,
  seconds,
} from '../options'
import { type PlaceOptions, addPlaceOptions, namedMoves, placeIn } from '../place-options'
import { addQueueOption } from '../queue'
import { addRecordOptions, openWorkingRecord } from '../record-options'
import { interruption, report, runJob, tell, warn } from '../terminal'

const DEFAULT_SECONDS = 5

interface Options extends RecordOptions, PlaceOptions, ComputeOptions, ModelOptions, JsonOptions {
  readonly moves?: string
  readonly top?: number
  readonly played?: boolean
  readonly all?: boolean
  readonly time?: number
  readonly trials?: number
  readonly restart?: boolean
  readonly queue?: string
}

/** The networks that have compared moves at the nodes, at each the strongest first. */
function networksAt(tree: GameTree, nodes: readonly NodeId[]): string[] {
  return nodes.flatMap((node) =>
    contestsAt(tree.node(node), Replay.to(tree, node).position()).map(({ network }) => network),
  )
}

/** Unless one is named, a saved comparison goes on by its own network, if that is installed. */
async function modelFor(options: Options, saved: readonly string[]): Promise<Model | undefined> {
  if (options.model !== undefined || options.restart || saved.length === 0)
    return preferredModel(options)
  const store = await allNetworks()
  for (const network of new Set(saved))
    if ((await store.find(network))?.isInstalled) return store.open(network)
  return preferredModel(options)
}

function choiceOf(options: Options, tree: GameTree, hasSaved: boolean): RolloutChoice {
  const { moves, top, played, all } = options
  if (moves !== undefined) return { kind: 'moves', moves: namedMoves(moves, tree) }
  if (top !== undefined) return { kind: 'best', count: top }
  if (all) return { kind: 'everything' }
  return { kind: hasSaved && !played ? 'saved' : 'played' }
}

function warnOfIgnoredSeed(outcomes: readonly CompareOutcome[], seed: number | undefined): void {
  const moves = outcomes.flatMap(({ position, moves }) =>
    moves
      .filter(({ rollout }) => rollout.seed !== (seed ?? rollout.seed))
      .map(({ rollout }) => formatVertex(rollout.move, position)),
  )
  if (moves.length > 0) warn(message('cli.saved-seed', { moves }))
}

async function run(file: string, options: Options): Promise<void> {
  const { moves, top, all, time = DEFAULT_SECONDS, trials, seed, threads, device } = options
  const signal = interruption()
  const record = await openWorkingRecord(file, options)
  const { tree } = record
  const { line, node: asked } = placeIn(tree, options)
  // At the end of a line, the move in question is the last one.
  const namesNoMoves = moves === undefined && top === undefined
  const isPastIt = namesNoMoves && asked === line.end && networksAt(tree, [asked]).length === 0
  const node = isPastIt ? line.nodeAfter(tree, Math.max(line.movesIn(tree) - 1, 0)) : asked

  const saved = networksAt(tree, all ? NETWORK_ROLLOUTS.nodesIn(tree) : [node])
  // A variation that is named for its move asks about that move, whatever else is saved before it.
  const isNewTurn =
    options.line !== undefined &&
    node !== line.end &&
    !comparisonsOn(tree, line).some((each) => each.node === node)
  const model = await modelFor(options, saved)
  const network = model?.name ?? EMBEDDED_ENGINE
  if (saved[0] !== undefined && !saved.includes(network) && options.model === undefined) {
    const nameOf = (engine: string): string => describeEngine(engine).shortName
    warn(message('cli.other-network', { saved: nameOf(saved[0]), network: nameOf(network) }))
  }

  await withEngine(options, signal, (engine) => {
    const job = compareJob(engine, record, {
      line,
      node,
      choice: choiceOf(options, tree, saved.length > 0 && !isNewTurn),
      model,
      budget: trials === undefined ? { seconds: time } : { trials },
      threads,
      device,
      seed,
      restarts: options.restart,
      earlier: record.earlier[record.gameIndex],
    })
    return record.savingDuring(
      () => runJob(job, signal, ({ count }) => counted(count, 'trial')),
      (outcomes) => {
        warnOfIgnoredSeed(outcomes, seed)
        report(options, compareData(record.tree, outcomes), () =>
          describeComparisons(record.tree, outcomes),
        )
      },
    )
  })
  if (options.output === undefined && !options.json)
    tell('Not saved: add -o FILE to keep these trials and extend them later.')
}

export function addCompareCommand(program: Command): void {
  const choice = exclusiveOptions(['moves', 'top', 'played', 'all'])
  const command = addPlaceOptions(addRecordOptions(program.command('compare')))
    .description(
      'ask a network how many points one move loses against another, and how sure that is',
    )
    .addOption(choice('--moves <list>', 'set these against the first, such as D4,E5,pass'))
    .addOption(
      choice('--top <k>', "the network's k best moves").argParser(integer(2, MOST_BEST_MOVES)),
    )
    .addOption(
      choice('--played', "the best move and the line's next (the default, if none are saved here)"),
    )
    .addOption(choice('--all', 'extend every comparison in the game'))
    .addOption(
      new Option('--time <seconds>', `how long to read at a position (default: ${DEFAULT_SECONDS})`)
        .argParser(seconds)
        .conflicts('trials'),
    )
    .option(
      '--trials <n>',
      'the total for each move; each trial reads deeper, and 16 take seconds',
      integer(FEWEST_READINGS, MOST_READINGS),
    )
    .addOption(modelOption())
    .option('--restart', 'discard the saved trials and start again')
  addQueueOption(addComputeOptions(command))
    .option('-o, --output <file>', 'save the record with its comparisons')
    .addOption(jsonOption())
    .action(run)
}
