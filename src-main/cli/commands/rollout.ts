import { type Command, InvalidArgumentError, Option } from 'commander'
import { searchedBy } from '#core/engine/descriptor'
import type { Engine } from '#core/engine/engine'
import { searchSettings } from '#core/engine/settings'
import { UserError } from '#core/errors'
import { NothingToExtend, rolloutJob } from '#core/jobs/rollout-job'
import { message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import type { GameTree, NodeId } from '#core/record/game-tree'
import { NETWORK_ROLLOUTS } from '#core/results/network-rollouts'
import { describeSubject } from '#core/results/rollouts'
import { MOST_BEST_MOVES, type RolloutChoice } from '#core/rollout/choice'
import { RolloutRun } from '#core/rollout/rollout-run'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import {
  DEFAULT_POLICY,
  MAX_SEARCH_VISITS,
  MAX_TRUNCATION,
  type RolloutPolicy,
  describePolicy,
  policyNamed,
  spellingOf,
} from '#core/trial/policy'
import { FIRST_CHECKPOINT, MAX_TRIALS } from '#core/trial/tally'
import { type RecordOptions, WorkingRecord } from '../../files/working-record'
import { type EngineOptions, addEngineOptions, withEngine } from '../chosen-engine'
import { counted } from '../counted'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  between,
  exclusiveOptions,
  integer,
  jsonOption,
} from '../options'
import { type PlaceOptions, addPlaceOptions, namedMoves, placeIn } from '../place-options'
import { addQueueOption } from '../queue'
import { addRecordOptions, openWorkingRecord } from '../record-options'
import { describeRollouts, rolloutData } from '../rollout-report'
import { interruption, report, runJob, tell, warn } from '../terminal'

const POLICY_WITH_AN_ENGINE = 'search:16'

interface Options extends RecordOptions, PlaceOptions, ComputeOptions, EngineOptions, JsonOptions {
  readonly moves?: string
  readonly top?: number
  readonly played?: boolean
  readonly position?: boolean
  readonly all?: boolean
  readonly trials: number
  readonly policy?: string
  readonly truncate?: number
  readonly stopConfidence?: number
  readonly stopDeviations?: number
  readonly stopError?: number
  readonly minTrials: number
  readonly restart?: boolean
  readonly beside?: boolean
}

function choiceOf({ moves, top, played, position, all }: Options, tree: GameTree): RolloutChoice {
  if (moves !== undefined) return { kind: 'moves', moves: namedMoves(moves, tree) }
  if (top !== undefined) return { kind: 'best', count: top }
  if (position) return { kind: 'moves', moves: [null] }
  if (played) return { kind: 'played' }
  return { kind: all ? 'everything' : 'saved' }
}

/** A total that suits playouts would keep a network busy for weeks, so this command leaves those. */
function asksForComparisons(tree: GameTree, node: NodeId, { kind }: RolloutChoice): boolean {
  const nodes = NETWORK_ROLLOUTS.nodesIn(tree)
  return kind === 'everything' ? nodes.length > 0 : kind === 'saved' && nodes.includes(node)
}

function warnOfIgnoredFlags({ rollouts, warning }: RolloutRun, options: Options): void {
  for (const { position, rollout: saved } of rollouts) {
    const {
      policy = saved.policy.name,
      truncate = saved.policy.truncation,
      seed = saved.seed,
    } = options
    if (policy === saved.policy.name && truncate === saved.policy.truncation && seed === saved.seed)
      continue
    warn(
      `The rollout of ${inEnglish(describeSubject(saved.move, position))} goes on under its saved policy (${inEnglish(describePolicy(saved.policy))}) ` +
        `and seed (${saved.seed}). Add --restart to discard it and use your flags.`,
    )
  }
  if (warning) warn(`${inEnglish(warning)} Name it with --engine.`)
}

async function run(file: string, options: Options, command: Command): Promise<void> {
  const usual =
    options.engine === undefined ? spellingOf(DEFAULT_POLICY).name : POLICY_WITH_AN_ENGINE
  const policy = policyNamed(options.policy ?? usual, options.truncate) ?? DEFAULT_POLICY
  if (options.truncate && policy.kind === 'playouts')
    command.error('error: --truncate needs --policy search:N')
  const signal = interruption()
  const record = await openWorkingRecord(file, options)
  await withEngine(options, signal, (engine) => rollOut(engine, record, policy, options, signal))
}

async function rollOut(
  engine: Engine,
  record: WorkingRecord,
  policy: RolloutPolicy,
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const { trials, threads, device, seed } = options
  const settings = searchSettings({ threads, seed, device })
  const [place, choice] = [placeIn(record.tree, options), choiceOf(options, record.tree)]
  const passesOverComparisons = asksForComparisons(record.tree, place.node, choice)
  const job = rolloutJob(engine, record, {
    ...place,
    choice,
    settings,
    policy: searchedBy(engine.describe(settings), policy),
    seed,
    isBeside: options.beside,
    restarts: options.restart,
    earlier: record.earlier[record.gameIndex],
    trials,
    threads,
    device,
    rules: {
      minimumTrials: options.minTrials,
      stdErr: options.stopError,
      confidence: options.stopConfidence,
      deviations: options.stopDeviations,
    },
    onBegin: (run) => warnOfIgnoredFlags(run, options),
  })
  await record
    .savingDuring(
      () => runJob(job, signal, ({ count }) => counted(count, 'trial')),
      (outcomes) =>
        report(options, rolloutData(record.tree, outcomes), () =>
          describeRollouts(record.tree, outcomes),
        ),
    )
    .catch((error: unknown) => {
      if (!(error instanceof NothingToExtend)) throw error
      if (passesOverComparisons) throw new UserError(message('cli.comparisons-left'))
      throw new UserError(
        options.all
          ? message('cli.nothing-to-extend-in-game')
          : message('cli.nothing-to-extend-here'),
      )
    })
  if (passesOverComparisons) tell(message('cli.comparisons-left'))
  if (options.output === undefined && !options.json)
    tell('Not saved: add -o FILE to keep these trials and extend them later.')
}

function policyName(name: string): string {
  if (policyNamed(name)) return name
  throw new InvalidArgumentError(
    `It must be light, tactical, or search:N with N up to ${MAX_SEARCH_VISITS}. For a network's judgement, use "yomi compare".`,
  )
}

export function addRolloutCommand(program: Command): void {
  const choice = exclusiveOptions(['moves', 'top', 'played', 'position', 'all'])
  const command = addPlaceOptions(addRecordOptions(program.command('rollout')))
    .description('play moves out many times, or extend the rollouts saved in a record')
    .addOption(choice('--moves <list>', 'roll out these moves, such as D4,E5,pass'))
    .addOption(
      choice('--top <k>', "roll out the search's k best moves").argParser(
        integer(1, MOST_BEST_MOVES),
      ),
    )
    .addOption(choice('--played', "compare the line's next move with the search's best"))
    .addOption(choice('--position', 'roll out the position itself'))
    .addOption(choice('--all', 'extend every rollout in the game'))
    .requiredOption(
      '--trials <n>',
      'the total that each rollout should reach',
      integer(1, MAX_TRIALS),
    )
    .option(
      '--policy <name>',
      'for new rollouts: light, tactical (the default) or search:N (the default with --engine, N = 16)',
      policyName,
    )
    .option(
      '--truncate <moves>',
      'with search:N, finish by a playout after this many moves',
      integer(0, MAX_TRUNCATION),
    )
    .option(
      '--stop-confidence <p>',
      'drop a move once it is this certain to be worse, such as 0.99',
      between(0.5, 1),
    )
    .addOption(
      new Option('--stop-deviations <z>', 'the classic rule instead, such as 2.33')
        .argParser(between(0, 100))
        .conflicts('stopConfidence'),
    )
    .option(
      '--stop-error <e>',
      "stop once the win rate's standard error is this small",
      between(0, 0.5),
    )
    .option(
      '--min-trials <n>',
      'trials before a stop rule applies',
      integer(FIRST_CHECKPOINT, MAX_TRIALS),
      NO_STOP_RULES.minimumTrials,
    )
    .option(
      '--beside',
      'start under --policy even if a move has a rollout under another, and keep both',
    )
    .option('--restart', 'discard the saved trials and start again')
  addQueueOption(addEngineOptions(addComputeOptions(command)))
    .option('-o, --output <file>', 'save the record with its rollouts')
    .addOption(jsonOption())
    .action(run)
}
