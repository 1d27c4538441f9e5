import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { type Command, Option } from 'commander'
import { describeBuiltIn } from '#core/engine/descriptor'
import { ENGINE_SIDES } from '#core/engine/engine'
import { searchSettings } from '#core/engine/settings'
import { UserError, errorWords, required } from '#core/errors'
import { splitCommand } from '#core/external/command-line'
import { message } from '#core/messages/message'
import { PLAYOUT_POLICIES, policyNamed } from '#core/trial/policy'
import { formatCount } from '#core/wording'
import { BuiltInEngine } from '../../engine/built-in-engine'
import { type ModelOptions, chosenModel, modelOption } from '../chosen-model'
import { counted } from '../counted'
import { kernelFor } from '../kernel'
import {
  type ComputeOptions,
  type JsonOptions,
  addComputeOptions,
  integer,
  jsonOption,
  seconds,
} from '../options'
import { interruption, report, warn } from '../terminal'
import {
  type PlayoutTest,
  type Speed,
  measurePlayouts,
  measureSearch,
  measuredDevice,
  median,
} from './measure'

interface Options extends ComputeOptions, ModelOptions, JsonOptions {
  readonly size: number
  readonly policy: (typeof PLAYOUT_POLICIES)[number]
  readonly time: number
  readonly rounds: number
  readonly search?: boolean
  readonly network?: boolean
  readonly kernel?: string
  readonly peer?: string
}

async function peerSpeed(command: string): Promise<number> {
  const [program, ...args] = splitCommand(command)
  const { stdout } = await promisify(execFile)(program, args).catch((error: unknown) => {
    throw new UserError(message('cli.peer-failed', { reason: errorWords(error) }))
  })
  const speed = Number(stdout.trim().split('\n').at(-1))
  if (!(speed > 0)) throw new UserError(message('cli.peer-unreadable'))
  return speed
}

async function run(options: Options): Promise<void> {
  const { size, policy, threads, seed = 0, time, peer } = options
  const network = options.network === true || options.model !== undefined
  const model = network ? await chosenModel(options) : undefined
  const kernel = kernelFor(options.kernel, model ? 'model' : 'playouts')
  const engine = new BuiltInEngine({ kernel, warn })
  const settings = searchSettings(
    { threads, network, device: measuredDevice(options.device), policy, seed },
    model,
  )
  const { device } = settings
  const signal = interruption()
  const test: PlayoutTest = {
    side: size,
    policy: required(policyNamed(policy), 'The policy'),
    threads,
    device,
    seed,
    seconds: time,
  }
  const measure = async (): Promise<Speed> => {
    if (!options.search && !network) return measurePlayouts(engine, test, signal)
    if (model) {
      // Each round loads it afresh, so that none finds another's evaluations in the cache.
      engine.models.release(model.name)
      await chosenModel(options, engine)
    }
    return measureSearch(engine, size, settings, time, signal)
  }

  // A machine's speed drifts, so the two take turns and each round gives a ratio.
  const rounds: { ours: number; peer: number }[] = []
  do {
    rounds.push({
      ours: (await measure()).perSecond,
      peer: peer ? await peerSpeed(peer) : NaN,
    })
  } while (rounds.length < options.rounds && !signal.aborted)

  const playoutsPerSecond = median(rounds.map(({ ours }) => ours))
  const peerPlayoutsPerSecond = median(rounds.map((round) => round.peer))
  const ratio = median(rounds.map((round) => round.ours / round.peer))
  const data = {
    size,
    policy,
    threads,
    kernel,
    device,
    playoutsPerSecond,
    ...(network ? { engine: describeBuiltIn(settings).name } : {}),
    ...(peer ? { peerPlayoutsPerSecond, ratio } : {}),
  }
  const what = network
    ? `visits a second with ${model ? describeBuiltIn(settings).shortName : 'the network'}`
    : `${policy} playouts a second${options.search ? ' in tree search' : ''}`
  const cpu = `${counted(threads, 'thread')}, ${kernel} kernel`
  const where = device === 'cpu' ? cpu : device
  report(options, data, () =>
    [
      `${formatCount(playoutsPerSecond)} ${what} on ${size}x${size} (${where}).`,
      ...(peer
        ? [`That is ${ratio.toFixed(2)} times the peer's ${formatCount(peerPlayoutsPerSecond)}.`]
        : []),
    ].join('\n'),
  )
}

export function addPlayoutsBenchmark(bench: Command): void {
  const command = bench
    .command('playouts')
    .description('playouts a second from the empty board')
    .option('--size <n>', "the board's side", integer(ENGINE_SIDES.least, ENGINE_SIDES.most), 9)
    .addOption(
      new Option('--policy <name>', 'the playout policy')
        .choices(PLAYOUT_POLICIES)
        .default('tactical'),
    )
    .option('--time <seconds>', 'the length of a round', seconds, 2)
    .option('--rounds <n>', 'how many rounds to take the median of', integer(1, 1000), 1)
    .option('--search', 'measure inside the tree search')
    .option('--network', "measure the network's visits instead")
    .addOption(modelOption())
    .addOption(
      new Option(
        '--kernel <name>',
        'force a kernel: avx512, avx2 or portable; for a model also neon or plain',
      ).conflicts('search'),
    )
    .option('--peer <command>', 'run this after each round; its last line is its playouts a second')
  addComputeOptions(command).addOption(jsonOption()).action(run)
}
