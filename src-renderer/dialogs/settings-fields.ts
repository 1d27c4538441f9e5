// The settings dialog, as data.
import { MAX_THREADS } from '#core/compute'
import { searchSettings, suitsNetwork } from '#core/engine/settings'
import type { Preferences } from '#core/ipc/preferences'
import type { View } from '#core/ipc/view'
import { MAX_TRUNCATION, policyNamed } from '#core/trial/policy'
import { FIRST_CHECKPOINT, MAX_TRIALS } from '#core/trial/tally'

type Circumstances = Pick<View, 'preferences' | 'activity'>

interface Common {
  readonly name: keyof Preferences
  readonly label: string
  readonly appliesIf?: (preferences: Preferences) => boolean
  readonly note?: (circumstances: Circumstances) => string | null | undefined
}

export type Field = Common &
  (
    | { readonly kind: 'switch' }
    | {
        readonly kind: 'choice'
        readonly options: readonly (readonly [value: string | number, label: string])[]
        readonly offers?: (value: string | number, circumstances: Circumstances) => boolean
      }
    | {
        readonly kind: 'number'
        readonly min: number
        readonly max: number
        readonly step?: 'any'
        readonly whenEmpty?: string
      }
  )

const choice = (
  options: Record<string, string>,
): { kind: 'choice'; options: [string, string][] } => ({
  kind: 'choice',
  options: Object.entries(options),
})
const SEED = { kind: 'number', min: 0, max: Number.MAX_SAFE_INTEGER } as const

export const SETTINGS: Readonly<Record<string, readonly Field[]>> = {
  Search: [
    { name: 'threads', label: 'Threads (0 for all)', kind: 'number', min: 0, max: MAX_THREADS },
    { name: 'memoryMegabytes', label: 'Tree memory, MB', kind: 'number', min: 1, max: 1_000_000 },
    { name: 'network', label: 'Learned network', kind: 'switch' },
    {
      name: 'policy',
      label: 'Playouts',
      ...choice({ tactical: 'Tactical', light: 'Light' }),
      appliesIf: (preferences) => searchSettings(preferences).kind === 'playouts',
    },
    {
      name: 'parallel',
      label: 'Parallelism',
      ...choice({
        tree: 'Shared tree',
        root: 'A tree per thread',
        leaf: 'At the leaves',
        block: 'A tree per block',
      }),
      offers: (value, { preferences }) =>
        searchSettings(preferences).kind !== 'network' || suitsNetwork(value),
      appliesIf: ({ reproducible }) => !reproducible,
    },
    {
      name: 'device',
      label: 'Playouts run on',
      ...choice({ auto: 'Automatic', cpu: 'The CPU', cuda: 'The GPU', hybrid: 'CPU and GPU' }),
      offers: (value, { activity }) =>
        value === 'auto' || value === 'cpu' || activity.gpu?.available === true,
      note: ({ activity: { gpu } }) => (gpu?.reason ? `No GPU: ${gpu.reason}.` : gpu?.name),
    },
    { name: 'reproducible', label: 'Reproducible', kind: 'switch' },
    { name: 'textbook', label: 'Textbook UCB1', kind: 'switch' },
    { name: 'seed', label: 'Search seed', ...SEED },
    {
      name: 'secondsPerMove',
      label: 'Seconds to play a move',
      kind: 'number',
      min: 0.1,
      max: 600,
      step: 'any',
    },
    {
      name: 'solverSeconds',
      label: 'Seconds to find a proof',
      kind: 'number',
      min: 1,
      max: 1_000_000,
    },
  ],
  'Rolling out': [
    {
      name: 'rolloutPolicy',
      label: 'Policy for new ones',
      ...choice({
        tactical: 'Tactical',
        light: 'Light',
        'search:4': 'Search, 4',
        'search:16': 'Search, 16',
        'search:64': 'Search, 64',
        'search:256': 'Search, 256',
        'search:1000': 'Search, 1,000',
      }),
    },
    {
      name: 'rolloutTruncation',
      label: 'Moves searched (0 for all)',
      kind: 'number',
      min: 0,
      max: MAX_TRUNCATION,
      appliesIf: ({ rolloutPolicy }) => policyNamed(rolloutPolicy)?.kind === 'search',
    },
    {
      name: 'rolloutByEngine',
      label: 'Searched by the analysing engine',
      kind: 'switch',
      appliesIf: ({ rolloutPolicy, engine }) =>
        policyNamed(rolloutPolicy)?.kind === 'search' && engine !== null,
    },
    { name: 'rolloutSeed', label: 'Seed for new ones', ...SEED, whenEmpty: 'Random' },
    {
      name: 'dropRule',
      label: 'Drop trailing moves',
      ...choice({ off: 'Never', confidence: 'By confidence', deviations: 'By deviations' }),
    },
    {
      name: 'dropConfidence',
      label: 'Confidence',
      kind: 'number',
      min: 0.5,
      max: 0.999999,
      step: 'any',
      appliesIf: ({ dropRule }) => dropRule === 'confidence',
    },
    {
      name: 'dropDeviations',
      label: 'Joint deviations',
      kind: 'number',
      min: 0.1,
      max: 100,
      step: 'any',
      appliesIf: ({ dropRule }) => dropRule === 'deviations',
    },
    {
      name: 'stopError',
      label: 'Stop at standard error',
      kind: 'number',
      min: 0.000001,
      max: 0.5,
      step: 'any',
      whenEmpty: 'Never',
    },
    {
      name: 'minimumTrials',
      label: 'Trials before stopping',
      kind: 'number',
      min: FIRST_CHECKPOINT,
      max: MAX_TRIALS,
    },
  ],
  Display: [
    {
      name: 'theme',
      label: 'Theme',
      ...choice({ system: 'As the system', light: 'Light', dark: 'Dark' }),
    },
    {
      name: 'palette',
      label: 'Colours for points lost',
      ...choice({ classic: 'Green to purple', 'colour-blind': 'Colour-blind safe' }),
    },
    {
      name: 'textScale',
      label: 'Text size',
      kind: 'choice',
      options: Array.from({ length: 13 }, (_, i) => [(8 + i) / 10, `${80 + 10 * i}%`]),
    },
    {
      name: 'perspective',
      label: 'Figures are for',
      ...choice({ 'to-play': 'The side to play', B: 'Black', W: 'White' }),
    },
    {
      name: 'moveKeys',
      label: 'Step through moves with',
      ...choice({ 'up-down': '↑ ↓ (as Sabaki)', 'left-right': '← → (as KaTrain)' }),
    },
    { name: 'showCoordinates', label: 'Coordinates', kind: 'switch' },
  ],
}
