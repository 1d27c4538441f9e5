// The folder of the user's networks, and its index, which the window and the command line share.
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { writeAtomically } from '../files/atomic-write'
import { fileError } from '../files/file-errors'
import { withFileLock } from '../files/file-lock'
import { readJsonFile } from '../files/json-file'

const FORMAT_VERSION = 1

const installedSchema = z.looseObject({
  /** It names the file too. */
  name: z.string().regex(/^[\w-]{1,60}$/),
  title: z.string(),
  engine: z.string(),
  bytes: z.int(),
  sha256: z.string(),
})

const indexSchema = z.looseObject({
  version: z.literal(FORMAT_VERSION),
  installed: z.array(installedSchema).default([]),
  chosen: z.string().optional(),
  /** The starter has been installed once, so it must not come back after it is removed. */
  hadStarter: z.boolean().default(false),
  /** By the name of the machine, and then of the engine. */
  speeds: z.record(z.string(), z.record(z.string(), z.number().positive())).default({}),
})

export type InstalledNetwork = z.infer<typeof installedSchema>
export type NetworkIndex = z.infer<typeof indexSchema>

export class NetworkFolder {
  readonly path: string
  private readonly indexPath: string

  constructor(settingsFolder: string) {
    this.path = join(settingsFolder, 'networks')
    this.indexPath = join(this.path, 'index.json')
  }

  fileOf(name: string): string {
    return join(this.path, `${name}.gz`)
  }

  /** Where a download grows. */
  partOf(name: string): string {
    return join(this.path, `${name}.part`)
  }

  /** A network whose file has been deleted by hand is not installed. */
  async read(): Promise<NetworkIndex> {
    const stored = await readJsonFile(this.indexPath, indexSchema)
    const index = stored ?? indexSchema.parse({ version: FORMAT_VERSION })
    const installed = index.installed.filter(({ name }) => existsSync(this.fileOf(name)))
    return { ...index, installed }
  }

  /** Under a lock, since another Yomi may be changing it too. */
  async update(
    change: (index: NetworkIndex) => Promise<Partial<NetworkIndex>> | Partial<NetworkIndex>,
  ): Promise<void> {
    await mkdir(this.path, { recursive: true }).catch((error: unknown) => {
      throw fileError('save', this.path, error)
    })
    await withFileLock(this.indexPath, async (path) => {
      const index = await this.read()
      const changed = { ...index, ...(await change(index)) }
      await writeAtomically(path, `${JSON.stringify(changed, null, 2)}\n`)
    })
  }
}
