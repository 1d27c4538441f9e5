// How the built-in engine searches. People set `SearchChoices` one by one, and not every mix of
// them can run; `searchSettings` is the one place that settles which of them count.
import * as z from 'zod'
import { DEVICES, type Device, MAX_THREADS } from '../compute'
import { PLAYOUT_POLICIES, type PlayoutPolicyName } from '../trial/policy'
import type { Model } from './model'

export const PARALLEL_MODES = ['tree', 'root', 'leaf', 'block'] as const
export type ParallelMode = (typeof PARALLEL_MODES)[number]

/** As the flags, the settings file and the queue's jobs have them. */
export const searchChoicesSchema = z.object({
  network: z.boolean(),
  device: z.enum(DEVICES),
  policy: z.enum(PLAYOUT_POLICIES),
  parallel: z.enum(PARALLEL_MODES),
  reproducible: z.boolean(),
  textbook: z.boolean(),
  threads: z.int().min(1).max(MAX_THREADS),
  memoryMegabytes: z.int().min(1).max(1_000_000),
  seed: z.int().min(0),
})

export type SearchChoices = Readonly<z.infer<typeof searchChoicesSchema>>

export const DEFAULT_SEARCH_CHOICES: SearchChoices = {
  network: true,
  device: 'auto',
  policy: 'tactical',
  parallel: 'tree',
  reproducible: false,
  textbook: false,
  threads: 1,
  memoryMegabytes: 1024,
  seed: 0,
}

/** 'reproducible' gives one tree for a seed, on any threads. */
type SharingForNetwork = 'tree' | 'root' | 'reproducible'

/** Only playouts gain from judging one leaf many times over. */
type PlayoutPlacement =
  | { readonly parallel: SharingForNetwork; readonly device: 'cpu' }
  | { readonly parallel: ParallelMode; readonly device: Device }

interface NetworkPlacement {
  readonly parallel: SharingForNetwork
  readonly device: Device
}

export type SearchSettings = {
  readonly threads: number
  /** Once the tree is this large it stops growing, and the search goes on. */
  readonly memoryMegabytes: number
  readonly seed: number
} &
  /** Without a model, the embedded network. */
  (
    | ({ readonly kind: 'network'; readonly model?: Model | undefined } & NetworkPlacement)
    | ({ readonly kind: 'playouts'; readonly policy: PlayoutPolicyName } & PlayoutPlacement)
    /** Plain UCB1 with light playouts, as a baseline. */
    | ({ readonly kind: 'textbook' } & PlayoutPlacement)
  )

export const suitsNetwork = (parallel: unknown): parallel is 'tree' | 'root' =>
  parallel === 'tree' || parallel === 'root'

/** A choice that is left out, or undefined, takes its default. But a network stays on the CPU unless the user's device is passed on. */
export function searchSettings(
  choices: Partial<SearchChoices> = {},
  model?: Model,
): SearchSettings {
  const made = Object.entries(choices).filter(([, value]) => value !== undefined)
  const {
    network,
    textbook,
    policy,
    parallel,
    reproducible,
    device,
    threads,
    memoryMegabytes,
    seed,
  } = {
    ...DEFAULT_SEARCH_CHOICES,
    ...(Object.fromEntries(made) as Partial<SearchChoices>),
  }
  const resources = { threads, memoryMegabytes, seed }
  const shared = suitsNetwork(parallel) ? parallel : 'tree'
  const onCpu = { parallel: reproducible ? 'reproducible' : shared, device: 'cpu' } as const
  if (network && !textbook)
    return { kind: 'network', model, ...resources, ...onCpu, device: choices.device ?? 'cpu' }
  // Left to choose, playouts take the GPU only in the modes that are made for it.
  const staysOnCpu = reproducible || (device === 'auto' && suitsNetwork(parallel))
  const placement = staysOnCpu ? onCpu : { parallel, device }
  return textbook
    ? { kind: 'textbook', ...resources, ...placement }
    : { kind: 'playouts', policy, ...resources, ...placement }
}

/** The choices that say which of the built-in engines `settings` are for. */
export function engineChoices(
  settings: SearchSettings,
): Pick<SearchChoices, 'network' | 'textbook' | 'policy'> {
  return {
    network: settings.kind === 'network',
    textbook: settings.kind === 'textbook',
    policy: settings.kind === 'playouts' ? settings.policy : DEFAULT_SEARCH_CHOICES.policy,
  }
}

export const modelOf = (settings: SearchSettings): Model | undefined =>
  settings.kind === 'network' ? settings.model : undefined

/** Playouts are then played on the CPU, and a network stays where it is. */
const sharedAs = (parallel: SharingForNetwork, settings: SearchSettings): SearchSettings =>
  settings.kind === 'network' ? { ...settings, parallel } : { ...settings, parallel, device: 'cpu' }

export const onOneThread = (settings: SearchSettings): SearchSettings =>
  sharedAs('tree', { ...settings, threads: 1 })

export const reproducibly = (settings: SearchSettings): SearchSettings =>
  sharedAs('reproducible', settings)
