// Where results go while their own file can't take them.
import { mkdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, parse } from 'node:path'
import type { Games } from '#core/formats/read-record'
import { settingsFolder } from '../paths'
import { writeAtomically } from './atomic-write'
import { freeName } from './file-names'
import { sgfChunks } from './record-files'

export class RescueFile {
  /** Absent until something has been written. */
  path: string | undefined
  private readonly places: readonly string[]

  /** A full or read-only disk may spare the user's settings or the temporary folder. */
  constructor(output: string) {
    const name = `${parse(output).name}.yomi-${process.pid}.sgf`
    this.places = [dirname(output), join(settingsFolder(), 'rescued'), tmpdir()].map((folder) =>
      freeName(join(folder, name)),
    )
  }

  /** Returns whether any place took them. Past Yomi's limits too, a file is better than none. */
  async save(games: Games): Promise<boolean> {
    for (const place of this.places) {
      try {
        await mkdir(dirname(place), { recursive: true })
        await writeAtomically(place, sgfChunks(games))
      } catch {
        continue
      }
      if (place !== this.path) await this.remove()
      this.path = place
      return true
    }
    return false
  }

  async remove(): Promise<void> {
    if (this.path !== undefined) await rm(this.path, { force: true }).catch(() => undefined)
    this.path = undefined
  }
}
