// The user's engines, in a file of their own that the window and the command line share.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { UserError } from '#core/errors'
import { type EngineProfile, splitCommand } from '#core/external/command-line'
import { message } from '#core/messages/message'
import { writeAtomically } from '../files/atomic-write'
import { readJsonFile } from '../files/json-file'

const FORMAT_VERSION = 1

const fileSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  engines: z.array(z.looseObject({ name: z.string().min(1).max(200), command: z.string() })),
})

export class EngineList {
  readonly path: string

  constructor(readonly folder: string) {
    this.path = join(folder, 'engines.json')
  }

  async read(): Promise<EngineProfile[]> {
    return (await readJsonFile(this.path, fileSchema))?.engines ?? []
  }

  /** Takes the place of an engine of the same name. */
  async add(profile: EngineProfile): Promise<void> {
    splitCommand(profile.command)
    const engines = await this.read()
    const index = engines.findIndex(({ name }) => name === profile.name)
    await this.write(index === -1 ? [...engines, profile] : engines.with(index, profile))
  }

  async remove(unwanted: string): Promise<void> {
    const engines = await this.read()
    const others = engines.filter(({ name }) => name !== unwanted)
    if (others.length === engines.length)
      throw new UserError(message('engine.not-listed', { name: unwanted }))
    await this.write(others)
  }

  private async write(engines: readonly EngineProfile[]): Promise<void> {
    const file = fileSchema.parse({ version: FORMAT_VERSION, engines })
    await mkdir(this.folder, { recursive: true })
    await writeAtomically(this.path, `${JSON.stringify(file, null, 2)}\n`)
  }
}
