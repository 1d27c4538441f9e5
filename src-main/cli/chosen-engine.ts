// The engine that --engine or --queue asks for, from its start to its end.
import type { Command } from 'commander'
import type { Engine } from '#core/engine/engine'
import { UserError } from '#core/errors'
import { adviceOn } from '#core/external/advice'
import { EngineFailure } from '#core/external/connection'
import type { ExternalEngine } from '#core/external/external-engine'
import { inLines } from '#core/messages/joining'
import { message } from '#core/messages/message'
import { unlessAborted } from '#core/waiting'
import { EngineList } from '../external/engine-list'
import { launchEngine } from '../external/launch-engine'
import { settingsFolder } from '../paths'
import { engine as builtIn } from './engine'
import { seconds } from './options'
import { withQueue } from './queue'
import { tell } from './terminal'

/** A start that takes longer than this shows the engine's log as it goes. */
const PROGRESS_MILLISECONDS = 3000

export interface EngineOptions {
  readonly engine?: string
  readonly engineTimeout?: number
  readonly queue?: string
}

export const savedEngines = (): EngineList => new EngineList(settingsFolder())

export function addEngineOptions(command: Command): Command {
  return command
    .option('--engine <command>', 'another engine: its command, or its name in "yomi engines"')
    .option('--engine-timeout <seconds>', 'how long it may be silent (default: 60)', seconds)
}

/** Gives nothing if `signal` comes before the engine is ready. */
export async function withExternalEngine<T>(
  command: string,
  patienceSeconds: number | undefined,
  signal: AbortSignal,
  work: (engine: ExternalEngine) => Promise<T>,
): Promise<T | undefined> {
  const { program, ready } = launchEngine(command, builtIn, { patienceSeconds })
  let shown: string | undefined
  const progress = setInterval(() => {
    const line = `Starting the engine… ${program.log.at(-1) ?? ''}`
    if (line !== shown) tell((shown = line))
  }, PROGRESS_MILLISECONDS)
  try {
    const engine = await unlessAborted(ready, signal).finally(() => clearInterval(progress))
    return engine && (await work(engine))
  } catch (error) {
    throw error instanceof EngineFailure
      ? new UserError(inLines([error.words, adviceOn(error)]))
      : error
  } finally {
    await program.kill()
  }
}

export async function withEngine(
  { engine: choice, engineTimeout, queue }: EngineOptions,
  signal: AbortSignal,
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  if (choice === undefined) return queue ? withQueue(queue, work) : work(builtIn)
  const saved = await savedEngines().read()
  const command = saved.find(({ name }) => name.toLowerCase() === choice.toLowerCase())?.command
  if (command === undefined && /^katago$/i.test(choice))
    throw new UserError(message('cli.katago-not-set-up'))
  await withExternalEngine(command ?? choice, engineTimeout, signal, work)
}
