// What the app remembers between starts. Whatever is missing or damaged takes its default.
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import { type Preferences, restorePreferences } from '#core/ipc/preferences'
import { writeAtomically } from '../files/atomic-write'
import { NO_TABS, type OpenTabs, openTabsSchema } from './open-tabs'

const FORMAT_VERSION = 1
export const RECENT_FILES = 10

const placementSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  isMaximized: z.boolean(),
})
export type Placement = z.infer<typeof placementSchema>

const fileSchema = z.object({
  preferences: z.record(z.string(), z.unknown()).catch({}).transform(restorePreferences),
  recentFiles: z.array(z.string()).catch([]),
  libraryFolders: z.array(z.string()).catch([]),
  placement: placementSchema.optional().catch(undefined),
  openTabs: openTabsSchema.catch(NO_TABS),
})

export interface Settings {
  readonly preferences: Preferences
  readonly recentFiles: readonly string[]
  readonly libraryFolders: readonly string[]
  readonly placement?: Placement | undefined
  readonly openTabs: OpenTabs
}

function readSettings(path: string): Settings {
  try {
    return fileSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return {
      preferences: restorePreferences({}),
      recentFiles: [],
      libraryFolders: [],
      openTabs: NO_TABS,
    }
  }
}

export class SettingsStore {
  current: Settings
  /** Resolves once the last change is on the disk. */
  written: Promise<void> = Promise.resolve()

  constructor(
    private readonly path: string,
    private readonly onChange: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.current = readSettings(path)
  }

  update(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes }
    const text = JSON.stringify({ version: FORMAT_VERSION, ...this.current }, null, 2)
    this.written = this.written.then(() => writeAtomically(this.path, text)).catch(this.onFailure)
    this.onChange()
  }

  rememberTabs(openTabs: OpenTabs): void {
    if (JSON.stringify(openTabs) !== JSON.stringify(this.current.openTabs))
      this.update({ openTabs })
  }

  addRecentFile(path: string): void {
    this.update({
      recentFiles: [...new Set([path, ...this.current.recentFiles])].slice(0, RECENT_FILES),
    })
  }
}
