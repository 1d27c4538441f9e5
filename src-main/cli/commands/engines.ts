import { resolve, sep } from 'node:path'
import type { Command } from 'commander'
import { UserError } from '#core/errors'
import type { EngineProfile } from '#core/external/command-line'
import { message } from '#core/messages/message'
import { findKataGo, setUpKataGo } from '../../external/katago-setup'
import { savedEngines, withExternalEngine } from '../chosen-engine'
import { type JsonOptions, jsonOption } from '../options'
import { interruption, print, report, table } from '../terminal'

interface KataGoOptions {
  readonly network: string
  readonly program?: string
  readonly name: string
}

async function list(options: JsonOptions): Promise<void> {
  const engines = await savedEngines().read()
  report(options, { engines }, () =>
    engines.length === 0
      ? 'No engines yet. To add one: yomi engines katago --network FILE'
      : table(
          'll',
          engines.map(({ name, command }) => [name, command]),
        ),
  )
}

/** An engine is saved only once it has answered a test query. */
async function add(profile: EngineProfile): Promise<void> {
  await withExternalEngine(profile.command, undefined, interruption(), async (engine) => {
    await engine.test()
    await savedEngines().add(profile)
    const { name, protocol } = engine.speaker
    const use =
      protocol === 'gtp'
        ? 'Play against it in the window.'
        : `Use it with --engine "${profile.name}".`
    print(`${name} works, and is saved as ${profile.name}. ${use}`)
  })
}

async function addKataGo({ network, program: named, name }: KataGoOptions): Promise<void> {
  const program = named?.includes(sep) ? resolve(named) : (named ?? (await findKataGo()))
  if (program === undefined) throw new UserError(message('cli.no-katago'))
  await add({ name, command: await setUpKataGo(program, network, savedEngines().folder) })
}

export function addEnginesCommand(program: Command): void {
  const engines = program.command('engines').description('keep the list of other engines')
  engines
    .command('list', { isDefault: true })
    .description('show them')
    .addOption(jsonOption())
    .action(list)
  engines
    .command('katago')
    .description('find KataGo, write its config, test it and save it')
    .requiredOption('--network <file>', 'its network, such as kata1-b18c384nbt.bin.gz')
    .option('--program <path>', 'its program, if that is not on the PATH')
    .option('--name <name>', 'its name in the list', 'KataGo')
    .action(addKataGo)
  engines
    .command('add <name> <command>')
    .description('test and save any engine, such as "gnugo --mode gtp"')
    .action((name: string, command: string) => add({ name, command }))
  engines
    .command('remove <name>')
    .description('take one off the list')
    .action((name: string) => savedEngines().remove(name))
}
