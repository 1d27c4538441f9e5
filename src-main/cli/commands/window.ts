import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { launchWindow } from '../../setup/launch'

export function addWindowCommand(program: Command): void {
  program
    .argument(
      '[files...]',
      'records or folders to open in the window; after "--", switches for Chromium too',
    )
    .action(async (words: string[]) => {
      const switches = words.filter((word) => word.startsWith('--'))
      const files = words.filter((word) => !switches.includes(word))
      const missing = files.find((file) => !existsSync(file))
      // A mistyped command is likelier than a record without an extension.
      if (missing !== undefined && /^[\w-]+$/.test(missing))
        program.error(`error: unknown command '${missing}'`)
      if (missing !== undefined) throw new UserError(message('cli.no-such-file', { path: missing }))
      process.exitCode = await launchWindow([...switches, ...files.map((file) => resolve(file))])
    })
}
