// The flags that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander'
import { type Compute, DEVICES, type Device, MAX_THREADS } from '#core/compute'
import { MAX_VISITS } from '#core/engine/descriptor'
import {
  PARALLEL_MODES,
  type SearchChoices,
  type SearchSettings,
  searchSettings,
  suitsNetwork,
} from '#core/engine/settings'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { PLAYOUT_POLICIES } from '#core/trial/policy'
import { formatCount } from '#core/wording'
import { type BuiltInEngine, allThreads } from '../engine/built-in-engine'
import { type ModelOptions, chosenModel, modelOption } from './chosen-model'
import { engine } from './engine'

type Parser = (text: string) => number

export function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): Parser {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text)
    if (Number.isInteger(value) && value >= least && value <= most) return value
    throw new InvalidArgumentError(
      `It must be a whole number from ${least} to ${formatCount(most)}.`,
    )
  }
}

/** Both bounds are excluded. */
export function between(above: number, below: number): Parser {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text)
    if (value > above && value < below) return value
    throw new InvalidArgumentError(`It must be a number above ${above} and below ${below}.`)
  }
}

export const seconds = between(0, 1e7)

/** Makes flags of which at most one may be given. `names` are theirs, without the dashes. */
export function exclusiveOptions(
  names: readonly string[],
): (flags: string, description: string) => Option {
  return (flags, description) => {
    const option = new Option(flags, description)
    return option.conflicts(names.filter((name) => name !== option.name()))
  }
}

export interface JsonOptions {
  readonly json?: boolean
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON document')

export interface ComputeOptions extends Compute {
  readonly seed?: number
}

export function addComputeOptions(command: Command): Command {
  return command
    .option('--threads <n>', 'how many threads to use', integer(1, MAX_THREADS), allThreads())
    .option('--seed <n>', 'the seed of the random numbers', integer(0))
    .addOption(
      new Option('--device <device>', 'where networks and playouts run')
        .choices(DEVICES)
        .default('auto'),
    )
    .hook('preAction', async (self) => {
      const { device } = self.opts<ComputeOptions>()
      if (device !== 'auto') await engine.gpu.resolve(device)
    })
}

export interface SearchOptions
  extends
    ComputeOptions,
    ModelOptions,
    Partial<Pick<SearchChoices, 'parallel' | 'reproducible' | 'textbook' | 'policy'>> {
  readonly network: boolean
  readonly engine?: string
  readonly playouts?: number
  readonly time?: number
  readonly memory?: number
}

const namesGpu = (device: Device): boolean => device === 'cuda' || device === 'hybrid'

/** `per` says what a budget is for, as in "per move". */
export function addSearchOptions(command: Command, per: string): Command {
  return addComputeOptions(command)
    .addOption(
      new Option('--playouts <n>', `playouts, or the network's visits, ${per}`)
        .argParser(integer(1, MAX_VISITS))
        .conflicts('time'),
    )
    .option('--time <seconds>', `seconds ${per}`, seconds)
    .addOption(
      new Option('--parallel <kind>', 'how threads share the search (default: tree)').choices(
        PARALLEL_MODES,
      ),
    )
    .addOption(
      new Option(
        '--reproducible',
        'the same tree for a seed and a playout count, on any threads',
      ).conflicts('time'),
    )
    .addOption(modelOption().conflicts(['network', 'policy', 'textbook', 'engine']))
    .option('--no-network', 'search by playouts alone')
    .addOption(
      new Option('--policy <name>', 'search by these playouts (default: tactical)').choices(
        PLAYOUT_POLICIES,
      ),
    )
    .addOption(
      new Option('--textbook', 'plain UCB1 with light playouts, as a baseline').conflicts('policy'),
    )
    .option(
      '--memory <megabytes>',
      'the size at which the tree stops growing (default: 1024)',
      integer(1, 1_000_000),
    )
    .hook('preAction', (self) => {
      const { reproducible, parallel = 'tree', device, model } = self.opts<SearchOptions>()
      if (reproducible && parallel !== 'tree')
        self.error('error: --reproducible works with --parallel tree only')
      if (reproducible && namesGpu(device) && model === undefined)
        self.error('error: --reproducible works on the CPU only, or with --model')
    })
}

/** A flag that means something for playouts alone asks for the search without the network. So does naming the GPU, as it was released, unless a network is named too. */
export async function settingsFromFlags(
  options: SearchOptions,
  searcher: BuiltInEngine = engine,
): Promise<SearchSettings> {
  const { network, policy, parallel = 'tree', device, memory } = options
  const namesModel = options.model !== undefined
  const asksForPlayouts =
    policy !== undefined || !suitsNetwork(parallel) || (namesGpu(device) && !namesModel)
  if (asksForPlayouts && namesModel) throw new UserError(message('cli.model-needs-tree'))
  const choices = { ...options, network: network && !asksForPlayouts, memoryMegabytes: memory }
  const usesNetwork = searchSettings(choices).kind === 'network' && options.engine === undefined
  return searchSettings(choices, usesNetwork ? await chosenModel(options, searcher) : undefined)
}
