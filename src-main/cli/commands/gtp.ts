import { createInterface } from 'node:readline'
import type { Command } from 'commander'
import { GtpEngine } from '#core/gtp/gtp-engine'
import { parseCommand } from '#core/gtp/protocol'
import { TOP_LEVEL } from '#core/play/levels'
import { randomSeed } from '#core/random'
import { BuiltInEngine } from '../../engine/built-in-engine'
import { openRecordFile } from '../../files/record-files'
import { engine as usualEngine } from '../engine'
import { kernelFor } from '../kernel'
import { type SearchOptions, addSearchOptions, integer, settingsFromFlags } from '../options'
import { warn } from '../terminal'

interface Options extends SearchOptions {
  readonly name: string
  readonly level: number
  readonly resign: boolean
  readonly captureAllDead?: boolean
  readonly kernel?: string
}

async function run(options: Options): Promise<void> {
  const seed = options.seed ?? (options.reproducible ? 0 : randomSeed())
  const engine =
    options.kernel === undefined
      ? usualEngine
      : new BuiltInEngine({ kernel: kernelFor(options.kernel, 'model'), warn })
  const player = new GtpEngine(engine.openSearch('foreground'), {
    settings: await settingsFromFlags({ ...options, seed }, engine),
    name: options.name,
    examiner: engine,
    level: options.level,
    visits: options.playouts,
    seconds: options.time,
    mayResign: options.resign,
    captureAllDead: options.captureAllDead ?? false,
    loadGame: async (path) => (await openRecordFile(path)).games[0],
    write: (text) => process.stdout.write(text),
  })

  // Lines are read as they come, even during a command, since a new one must end an analysis.
  let running = Promise.resolve()
  let latest = new AbortController()
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    latest.abort()
    const { signal } = (latest = new AbortController())
    const command = parseCommand(line)
    if (command) running = running.then(() => player.execute(command, signal))
    if (command?.name === 'quit') break
  }
  latest.abort()
  await running
  process.stdin.destroy()
}

export function addGtpCommand(program: Command): void {
  addSearchOptions(
    program.command('gtp').description('speak the Go Text Protocol on stdin and stdout'),
    'a move',
  )
    .option('--level <n>', `its strength, from 1 to ${TOP_LEVEL}`, integer(1, TOP_LEVEL), TOP_LEVEL)
    .option(
      '--name <text>',
      'its answer to "name": Lizzie shows leads for "KataGo..." alone',
      'Yomi',
    )
    .option('--no-resign', 'play every game to its end')
    .option('--capture-all-dead', 'take dead stones off before passing')
    .option('--kernel <name>', "force one on KataGo's networks: avx512, avx2, neon or plain")
    .action(run)
}
