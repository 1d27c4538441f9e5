import { createInterface } from 'node:readline'
import type { Command } from 'commander'
import { GtpEngine } from '#core/gtp/gtp-engine'
import { parseCommand } from '#core/gtp/protocol'
import { randomSeed } from '#core/random'
import { openRecordFile } from '../../files/record-files'
import { engine } from '../engine'
import { type SearchOptions, addSearchOptions, settingsFromFlags } from '../options'

interface Options extends SearchOptions {
  readonly resign: boolean
  readonly captureAllDead?: boolean
}

async function run(options: Options): Promise<void> {
  const seed = options.seed ?? (options.reproducible ? 0 : randomSeed())
  const player = new GtpEngine(engine.openSearch('foreground'), {
    settings: await settingsFromFlags({ ...options, seed }),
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
    .option('--no-resign', 'play every game to its end')
    .option('--capture-all-dead', 'take dead stones off before passing')
    .action(run)
}
