import { z } from 'zod'

export const PLAYOUT_POLICIES = ['tactical', 'light'] as const
export const PARALLEL_MODES = ['tree', 'root', 'leaf'] as const
export const MAX_THREADS = 1024

export const searchSettingsSchema = z.object({
  policy: z.enum(PLAYOUT_POLICIES),
  parallel: z.enum(PARALLEL_MODES),
  /** The same tree for a seed and a playout count, on any number of threads. */
  reproducible: z.boolean(),
  /** Plain UCB1 with light playouts, as a baseline. */
  textbook: z.boolean(),
  threads: z.int().min(1).max(MAX_THREADS),
  /** Once the tree is this large it stops growing, and the search goes on. */
  memoryMegabytes: z.int().min(1).max(1_000_000),
  seed: z.int().min(0),
})

export type SearchSettings = Readonly<z.infer<typeof searchSettingsSchema>>

export function defaultSearchSettings(threads: number): SearchSettings {
  return {
    policy: 'tactical',
    parallel: 'tree',
    reproducible: false,
    textbook: false,
    threads,
    memoryMegabytes: 1024,
    seed: 0,
  }
}

/** The name under which the built-in engine's analysis is saved. */
export function engineName({ textbook, policy }: SearchSettings): string {
  return `yomi/${textbook ? 'textbook' : policy}`
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32)
}
