import type { Command } from 'commander'
import type { NetworkListing } from '#core/engine/networks'
import { errorWords } from '#core/errors'
import { formatCount, formatMegabytes } from '#core/wording'
import type { NetworkStore } from '../../networks/network-store'
import { allNetworks } from '../chosen-model'
import { type JsonOptions, jsonOption } from '../options'
import { interruption, report, runJob, table, warn } from '../terminal'

/** Does something to the store, and says what. */
type Change = (store: NetworkStore, argument: string) => Promise<string>

function stateOf({ isChosen, isPreferred, isInstalled }: NetworkListing): string {
  if (isChosen) return 'chosen'
  if (isPreferred) return 'strongest installed'
  return isInstalled ? 'installed' : 'not installed'
}

function describe(networks: readonly NetworkListing[]): string {
  const rows = networks.map((network) => [
    network.name,
    stateOf(network),
    formatMegabytes(network.bytes),
    network.elo === undefined ? '' : formatCount(network.elo),
    network.speed === undefined ? '' : formatCount(network.speed),
    network.title,
  ])
  const wanted = networks.find(({ isRecommended, isInstalled }) => isRecommended && !isInstalled)
  return [
    table('llrrrl', [['Name', 'State', 'Size', 'Elo', 'Speed', 'Full name'], ...rows]),
    '',
    'Elo is at equal visits. Speed is in evaluations a second, on one thread here and on 19x19.',
    ...(networks.some(({ isChosen }) => isChosen)
      ? []
      : [
          'The window takes the strongest. For analyze, review and gtp, choose one: yomi models use NAME',
        ]),
    ...(wanted
      ? [`Recommended, as the strongest for its time: yomi models get ${wanted.name}`]
      : []),
  ].join('\n')
}

function toJson(network: NetworkListing): object {
  const { name, title, origin, bytes, sha256, elo = null, engine = null, speed = null } = network
  return {
    name,
    installed: network.isInstalled,
    chosen: network.isChosen,
    preferred: network.isPreferred,
    recommended: network.isRecommended,
    sha256,
    title,
    origin,
    bytes,
    elo,
    engine,
    evaluationsPerSecond: speed,
  }
}

const installedNote = ({ name, isChosen }: NetworkListing): string =>
  `${name} is installed.${isChosen ? '' : ` To choose it: yomi models use ${name}`}`

const get: Change = async (store, name) => {
  const signal = interruption()
  try {
    const network = await runJob(
      (context) => store.get(name, context),
      signal,
      ({ count }) => formatMegabytes(count),
    )
    return installedNote(network)
  } catch (error) {
    if (error !== signal.reason) throw error
    return 'Stopped. The same command goes on from there.'
  }
}

const add: Change = async (store, file) => installedNote(await store.add(file))

const use: Change = async (store, name) =>
  `The window and the commands now use ${(await store.choose(name)).name}.`

const remove: Change = async (store, name) =>
  `${(await store.remove(name)).name} is removed. Records keep the analysis that it made.`

export function addModelsCommand(program: Command): void {
  const models = program
    .command('models')
    .description("keep KataGo's networks for Yomi's own search")
  models
    .command('list', { isDefault: true })
    .description('show them, with their speeds on this machine')
    .option('--measure', 'measure the speeds again')
    .addOption(jsonOption())
    .action(async (options: JsonOptions & { measure?: boolean }) => {
      const store = await allNetworks()
      await store.measureAll({ again: options.measure }, (error) => warn(errorWords(error)))
      const networks = await store.list()
      report(options, { models: networks.map(toJson) }, () => describe(networks))
    })
  const changes = [
    ['get <name>', 'download a published one, going on from any earlier try', get],
    ['add <file>', 'install a copy of a .bin.gz or .txt.gz file', add],
    ['use <name>', 'choose the one that the window and the commands use', use],
    ['remove <name>', 'delete one', remove],
  ] as const
  for (const [usage, description, change] of changes) {
    models
      .command(usage)
      .description(description)
      .addOption(jsonOption())
      .action(async (argument: string, options: JsonOptions) => {
        const store = await allNetworks()
        const outcome = await change(store, argument)
        report(options, { models: (await store.list()).map(toJson) }, () => outcome)
      })
  }
}
