// Adds and removes engines. A program is named only by a native dialog, or confirmed in one.
import { basename, extname } from 'node:path'
import { clipboard } from 'electron'
import { UserError } from '#core/errors'
import { type EngineProfile, splitCommand } from '#core/external/command-line'
import type { EngineCommand } from '#core/ipc/commands'
import type { Preferences } from '#core/ipc/preferences'
import { message } from '#core/messages/message'
import type { EngineRoster } from '#core/workbench/engine-roster'
import type { EngineList } from '../external/engine-list'
import { findKataGo, setUpKataGo } from '../external/katago-setup'
import type { Dialogs } from './dialogs'

const LONGEST_COMMAND = 1000

export class EngineCommands {
  constructor(
    private readonly roster: EngineRoster,
    private readonly list: EngineList,
    private readonly dialogs: Dialogs,
    private readonly prefer: (changes: Partial<Preferences>) => Promise<void>,
  ) {}

  async run(command: EngineCommand): Promise<void> {
    switch (command.type) {
      case 'set-up-katago':
        return this.setUpKataGo()
      case 'add-copied-engine':
        return this.addCommand((await clipboard.readText()).trim())
      case 'reload-engines':
        return this.reload()
      case 'start-engine':
        return void (await this.tryOut(command.name))
      case 'stop-engine':
        return this.roster.stop(command.name)
      case 'remove-engine':
        return this.remove(command.name)
    }
  }

  async reload(): Promise<void> {
    this.roster.setProfiles(await this.list.read())
    await this.prefer({})
  }

  private async setUpKataGo(): Promise<void> {
    const { dialogs } = this
    const program = (await findKataGo()) ?? (await this.askForKataGo())
    if (program === undefined) return
    const network = await dialogs.chooseKataGoNetwork()
    if (network === undefined) return
    await this.add({
      name: 'KataGo',
      command: await setUpKataGo(program, network, this.list.folder),
    })
  }

  /** Not every system shows a file chooser's title, so the user is told first which file is wanted. */
  private async askForKataGo(): Promise<string | undefined> {
    const { dialogs } = this
    const answer = await dialogs.ask(
      message('prompt.no-katago'),
      message('prompt.no-katago.detail'),
      ['choose-program'],
    )
    return answer && dialogs.chooseFile(message('chooser.katago-program'))
  }

  private async addCommand(command: string): Promise<void> {
    // What is confirmed must be all that runs, so nothing may hide in it.
    if (command === '' || command.length > LONGEST_COMMAND || /\p{C}/u.test(command))
      throw new UserError(message('workbench.no-command-copied'))
    const [program] = splitCommand(command)
    const detail = message('prompt.add-engine.detail', { command })
    if (await this.dialogs.ask(message('prompt.add-engine'), detail, ['add-engine']))
      await this.add({
        name: basename(program, extname(program)).slice(0, 60) || 'Engine',
        command,
      })
  }

  /** An engine that passes its test is put to work at once. One that fails stays, with its log. */
  private async add({ name: wanted, command }: EngineProfile): Promise<void> {
    const isTaken = (name: string): boolean =>
      this.roster
        .statuses()
        .some((each) => each.name === name && each.command !== command && each.state !== 'failed')
    let name = wanted
    for (let copy = 2; isTaken(name); copy++) name = `${wanted} ${copy}`
    await this.list.add({ name, command })
    await this.reload()
    const protocol = await this.tryOut(name)
    if (protocol)
      await this.prefer(protocol === 'gtp' ? { opponentEngine: name } : { engine: name })
  }

  /** Gives its protocol. The list of engines shows a failure. */
  private async tryOut(name: string): Promise<string | undefined> {
    const profile = this.roster.profile(name)
    return profile && (await this.roster.start(profile).catch(() => undefined))?.speaker.protocol
  }

  private async remove(name: string): Promise<void> {
    const command = this.roster.profile(name)?.command ?? ''
    if (!(await this.dialogs.ask(message('prompt.remove-engine', { name }), command, ['remove'])))
      return
    await this.list.remove(name)
    await this.reload()
  }
}
