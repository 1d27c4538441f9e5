// What a user does with networks, in the window and on the command line alike.
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { Model } from '#core/engine/model'
import { EMBEDDED, type NetworkListing } from '#core/engine/networks'
import { UserError, required } from '#core/errors'
import type { JobContext } from '#core/jobs/job'
import { message } from '#core/messages/message'
import { loadAddon } from '../engine/addon'
import type { BuiltInEngine } from '../engine/built-in-engine'
import type { ModelFacts } from '../engine/loaded-models'
import { readModelFile } from '../engine/model-file'
import { writeAtomically } from '../files/atomic-write'
import { fileError } from '../files/file-errors'
import { sha256Of } from '../setup/digest'
import { PUBLISHED, STARTER, starterPath } from './catalogue'
import { download } from './download'
import { listingOf, thisMachine } from './listing'
import { type InstalledNetwork, NetworkFolder } from './network-folder'

/** A published file has its catalogue's name. Another goes by its shape, where that is free. */
function nameFor(
  { shape, weightsHash }: ModelFacts,
  sha256: string,
  others: readonly InstalledNetwork[],
): string {
  const isFree = (wanted: string): boolean =>
    ![...PUBLISHED, ...others].some(({ name }) => name === wanted)
  return (
    PUBLISHED.find((each) => each.sha256 === sha256)?.name ??
    [shape, `${shape}-${weightsHash.slice(0, 4)}`].find(isFree) ??
    `${shape}-${weightsHash}`
  )
}

export class NetworkStore {
  private readonly folder: NetworkFolder

  constructor(
    settingsFolder: string,
    private readonly engine: BuiltInEngine,
  ) {
    this.folder = new NetworkFolder(settingsFolder)
  }

  async list(): Promise<NetworkListing[]> {
    return listingOf(await this.folder.read())
  }

  /** By its name, its file's own, or the one that its analysis is saved under. */
  async find(wanted: string): Promise<NetworkListing | undefined> {
    const networks = await this.list()
    return (
      networks.find(({ name }) => name === wanted) ??
      networks.find(({ title, engine }) => title === wanted || engine === wanted)
    )
  }

  /** Installs the network that came with Yomi, if it is there and this is the first time. */
  async adoptStarter(): Promise<void> {
    if (!existsSync(starterPath()) || (await this.folder.read()).hadStarter) return
    // With the plain kernel alone, each visit would take seconds.
    if (loadAddon().modelKernels()[0] !== 'plain') await this.add(starterPath())
  }

  /** Downloads a published network unless it is here. Throws the signal's reason if that comes. */
  async get(wanted: string, context: JobContext): Promise<NetworkListing> {
    const network = await this.named(wanted)
    const published = PUBLISHED.find(({ name }) => name === network.name)
    if (network.isInstalled || !published) return network
    if (published === STARTER && existsSync(starterPath())) return this.add(starterPath())
    const part = this.folder.partOf(network.name)
    await download(published, part, context)
    const added = await this.add(part)
    await rm(part, { force: true })
    return added
  }

  /** Keeps a copy of the file, once it has loaded. It takes the place of a copy of the same weights. */
  async add(path: string): Promise<NetworkListing> {
    const { folder, engine } = this
    const packed = await readModelFile(path)
    const facts = await engine.models.load(path, packed)
    const file = {
      title: facts.name,
      engine: facts.engine,
      bytes: packed.length,
      sha256: sha256Of(packed),
    }
    await folder.update(async ({ installed, chosen, hadStarter }) => {
      const twin = installed.find((each) => each.engine === facts.engine)
      const others = installed.filter((each) => each !== twin)
      const isTwinPublished = PUBLISHED.some(({ name }) => name === twin?.name)
      const name = twin && isTwinPublished ? twin.name : nameFor(facts, file.sha256, others)
      await writeAtomically(folder.fileOf(name), packed)
      if (twin && twin.name !== name) await rm(folder.fileOf(twin.name), { force: true })
      return {
        installed: [...others, { name, ...file }],
        chosen: twin && chosen === twin.name ? name : chosen,
        hadStarter: hadStarter || name === STARTER.name || path === starterPath(),
      }
    })
    await this.open(facts.engine)
    return this.named(facts.engine)
  }

  /** Only a network that loads can be chosen. */
  async choose(wanted: string): Promise<NetworkListing> {
    await this.open(wanted)
    const { name } = await this.named(wanted)
    await this.folder.update(() => ({ chosen: name }))
    return this.named(name)
  }

  async remove(wanted: string): Promise<NetworkListing> {
    const network = await this.installed(wanted)
    const { name } = network
    if (name === EMBEDDED) throw new UserError(message('network.embedded-stays'))
    await this.folder.update(async ({ installed, chosen }) => {
      const file = this.folder.fileOf(name)
      await rm(file, { force: true }).catch((error: unknown) => {
        throw fileError('remove', file, error)
      })
      return {
        installed: installed.filter((each) => each.name !== name),
        chosen: chosen === name ? undefined : chosen,
      }
    })
    return network
  }

  /** Loads an installed network, for searches to use. The embedded one is no model. */
  async open(wanted: string): Promise<Model | undefined> {
    const network = await this.installed(wanted)
    if (network.name === EMBEDDED) return undefined
    const name = this.locate(network)
    await this.engine.models.idOf(name)
    return { name, speed: network.speed ?? (await this.measure(network)) }
  }

  /** Loads a file for this run alone. */
  async openFile(path: string): Promise<Model> {
    const { engine: name } = await this.engine.models.load(path)
    return { name, speed: (await this.find(name))?.speed ?? (await this.engine.measureSpeed(name)) }
  }

  /** Times the installed networks whose speed is unknown, or all of them. A failure stops no other. */
  async measureAll({ again = false }, onFailure: (error: unknown) => void): Promise<void> {
    for (const network of await this.list())
      if (network.isInstalled && (again || network.speed === undefined))
        await this.measure(network).catch(onFailure)
  }

  /** It is remembered, so that default budgets stay the same from one run to the next. */
  private async measure(network: NetworkListing): Promise<number> {
    const name = this.locate(network)
    const speed = await this.engine.measureSpeed(network.name === EMBEDDED ? undefined : name)
    const machine = thisMachine()
    await this.folder.update(({ speeds }) => ({
      speeds: { ...speeds, [machine]: { ...speeds[machine], [name]: speed } },
    }))
    return speed
  }

  /** Tells the engine where its file is, and gives the engine's name. */
  private locate({ name, engine }: NetworkListing): string {
    const model = required(engine, 'An installed network')
    this.engine.models.locate(model, this.folder.fileOf(name))
    return model
  }

  private async named(wanted: string): Promise<NetworkListing> {
    const network = await this.find(wanted)
    if (network) return network
    const names = (await this.list()).map(({ name }) => name)
    throw new UserError(message('network.unknown', { wanted, names }))
  }

  private async installed(wanted: string): Promise<NetworkListing> {
    const network = await this.named(wanted)
    if (network.isInstalled) return network
    throw new UserError(message('network.not-installed', { name: network.name }))
  }
}
