import { z } from 'zod'
import { DEVICES, MAX_THREADS } from '../compute'

export const PLAYOUT_POLICIES = ['tactical', 'light'] as const
export const PARALLEL_MODES = ['tree', 'root', 'leaf', 'block'] as const

export const searchSettingsSchema = z.object({
  /** Whether the learned network guides and judges the search, in place of playouts. */
  network: z.boolean(),
  /** Where playouts are played. The network always runs on the CPU. */
  device: z.enum(DEVICES),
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
    network: true,
    device: 'auto',
    policy: 'tactical',
    parallel: 'tree',
    reproducible: false,
    textbook: false,
    threads,
    memoryMegabytes: 1024,
    seed: 0,
  }
}

/** The search on playouts alone, which the raw speed benchmarks measure. */
export function playoutSearchSettings(threads: number): SearchSettings {
  return { ...defaultSearchSettings(threads), network: false }
}

export const usesNetwork = ({
  network,
  textbook,
}: Pick<SearchSettings, 'network' | 'textbook'>): boolean => network && !textbook

/** Other weights would be another engine, with the next number. */
const NETWORK_ENGINE = 'yomi/network-1'

export const isNetworkEngine = (engine: string): boolean => engine.startsWith('yomi/network-')

/** The name under which the built-in engine's analysis is saved. */
export function engineName(
  settings: Pick<SearchSettings, 'network' | 'textbook' | 'policy'>,
): string {
  if (usesNetwork(settings)) return NETWORK_ENGINE
  return `yomi/${settings.textbook ? 'textbook' : settings.policy}`
}

export const BUILT_IN = 'yomi'

/** Figures are set beside each other only within a family: Yomi's searches, or one other engine. */
export const familyOf = (engine: string): string =>
  engine.startsWith(`${BUILT_IN}/`) ? BUILT_IN : engine

export const isExternal = (engine: string): boolean => familyOf(engine) !== BUILT_IN

/** About how many playouts take the time of one of an engine's visits. */
export function costOfVisit(engine: string): number {
  if (isExternal(engine)) return 100
  return isNetworkEngine(engine) ? 10 : 1
}

/** Judging one leaf many times over would teach the network's search nothing. */
export const needsPlayouts = (parallel: string | number | undefined): boolean =>
  parallel === 'leaf' || parallel === 'block'
