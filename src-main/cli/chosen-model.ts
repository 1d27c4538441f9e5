// The network that --model asks for, or that the user has chosen.
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { Option } from 'commander'
import type { Model } from '#core/engine/model'
import { EMBEDDED } from '#core/engine/networks'
import { errorWords } from '#core/errors'
import { message } from '#core/messages/message'
import type { BuiltInEngine } from '../engine/built-in-engine'
import { NetworkStore } from '../networks/network-store'
import { settingsFolder } from '../paths'
import { engine as builtIn } from './engine'
import { tell, warn } from './terminal'

export interface ModelOptions {
  readonly model?: string
}

export const modelOption = (): Option =>
  new Option('--model <network>', 'a name in "yomi models", or the file of a KataGo network')

/** The store, with the starter in it if this is the first time. */
export async function allNetworks(engine: BuiltInEngine = builtIn): Promise<NetworkStore> {
  const store = new NetworkStore(settingsFolder(), engine)
  await store.adoptStarter().catch((error: unknown) => warn(errorWords(error)))
  return store
}

/** A name in the store comes before a file of that name. */
async function namedModel(wanted: string, engine: BuiltInEngine): Promise<Model | undefined> {
  const store = new NetworkStore(settingsFolder(), engine)
  const isFile = wanted.endsWith('.gz') || basename(wanted) !== wanted || existsSync(wanted)
  if (isFile && !(await store.find(wanted))) return store.openFile(wanted)
  return (await allNetworks(engine)).open(wanted)
}

/** For the commands that were released with the embedded network, and keep it until told otherwise. */
export async function chosenModel(
  { model }: ModelOptions,
  engine: BuiltInEngine = builtIn,
): Promise<Model | undefined> {
  if (model !== undefined) return namedModel(model, engine)
  const store = new NetworkStore(settingsFolder(), engine)
  const preferred = (await store.list()).find(({ isPreferred }) => isPreferred)
  if (preferred?.isChosen) return store.open(preferred.name)
  if (preferred && preferred.name !== EMBEDDED)
    tell(message('cli.stronger-installed', { name: preferred.name }))
  return undefined
}

/** For the others, which take the strongest while none is chosen. */
export async function preferredModel({ model }: ModelOptions): Promise<Model | undefined> {
  if (model !== undefined) return namedModel(model, builtIn)
  const store = await allNetworks()
  const preferred = (await store.list()).find(({ isPreferred }) => isPreferred)
  return preferred && store.open(preferred.name)
}
