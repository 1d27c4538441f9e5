// The file that remembers how each drill went. It knows positions, and no file's name.
import { join } from 'node:path'
import * as z from 'zod'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import type { Outcome } from '#core/practice/answer'
import { type Memories, type Memory, afterAnswer, memorySchema } from '#core/practice/schedule'
import { writeAtomically } from './atomic-write'
import { withFileLock } from './file-lock'
import { readJsonFile } from './json-file'

const FORMAT_VERSION = 1

export class DrillProgress {
  memories: Memories = {}
  private readonly path: string

  constructor(folder: string) {
    this.path = join(folder, 'drills.json')
  }

  /** A file that is damaged, or a later release's, is an error and is left as it is. */
  async load(): Promise<void> {
    const { path } = this
    const head = await readJsonFile(path, z.object({ version: z.int() }))
    if (head && head.version !== FORMAT_VERSION)
      throw new UserError(message('drill.later-format', { path }))
    const file = await readJsonFile(path, z.object({ drills: z.record(z.string(), memorySchema) }))
    this.memories = file?.drills ?? {}
  }

  /** The file is read afresh, as it may be shared with another computer. */
  record(key: string, outcome: Outcome, now: Date = new Date(), problem?: string): Promise<Memory> {
    return withFileLock(this.path, async () => {
      await this.load()
      const memory = { ...afterAnswer(this.memories[key], outcome, now), problem }
      const drills = { ...this.memories, [key]: memory }
      await writeAtomically(this.path, JSON.stringify({ version: FORMAT_VERSION, drills }, null, 2))
      this.memories = drills
      return memory
    })
  }
}
