// The settings dialog, as data.
import { MAX_THREADS } from '#core/compute'
import { searchSettings, suitsNetwork } from '#core/engine/settings'
import type { Preferences } from '#core/ipc/preferences'
import type { View } from '#core/ipc/view'
import { LANGUAGE_NAMES } from '#core/messages/languages'
import { type Message, type Words, message } from '#core/messages/message'
import { MAX_TRUNCATION, policyNamed } from '#core/trial/policy'
import { FIRST_CHECKPOINT, MAX_TRIALS } from '#core/trial/tally'

type Circumstances = Pick<View, 'preferences' | 'activity' | 'language'>

interface Common {
  readonly name: keyof Preferences
  readonly label: Message
  readonly appliesIf?: (preferences: Preferences) => boolean
  readonly note?: (circumstances: Circumstances) => Words | null | undefined
}

export type Field = Common &
  (
    | { readonly kind: 'switch' }
    | {
        readonly kind: 'choice'
        readonly options: readonly (readonly [value: string | number, label: Words])[]
        readonly offers?: (value: string | number, circumstances: Circumstances) => boolean
      }
    | {
        readonly kind: 'number'
        readonly min: number
        readonly max: number
        readonly step?: 'any'
        readonly whenEmpty?: Message
      }
  )

const choice = (
  options: Record<string, Words>,
): { kind: 'choice'; options: [string, Words][] } => ({
  kind: 'choice',
  options: Object.entries(options),
})
const SEED = { kind: 'number', min: 0, max: Number.MAX_SAFE_INTEGER } as const

const SEARCH_VISITS = [4, 16, 64, 256, 1000]
const searchPolicy = (visits: number): [string, Message] => [
  `search:${visits}`,
  message('window.settings.rollout-policy.search', { visits }),
]

const ENGINE: readonly Field[] = [
  {
    name: 'secondsPerMove',
    label: message('window.settings.seconds-per-move'),
    kind: 'number',
    min: 0.1,
    max: 600,
    step: 'any',
  },
  {
    name: 'solverSeconds',
    label: message('window.settings.solver-seconds'),
    kind: 'number',
    min: 1,
    max: 1_000_000,
  },
  {
    name: 'threads',
    label: message('window.settings.threads'),
    kind: 'number',
    min: 0,
    max: MAX_THREADS,
  },
  {
    name: 'device',
    label: message('window.settings.device'),
    ...choice({
      auto: message('window.settings.device.auto'),
      cpu: message('window.settings.device.cpu'),
      cuda: message('window.settings.device.cuda'),
      hybrid: message('window.settings.device.hybrid'),
    }),
    offers: (value, { activity }) =>
      value === 'auto' || value === 'cpu' || activity.gpu?.available === true,
    note: ({ activity: { gpu } }) =>
      gpu?.reason ? message('window.settings.no-gpu', { reason: gpu.reason }) : gpu?.name,
  },
]

const SEARCH: readonly Field[] = [
  {
    name: 'memoryMegabytes',
    label: message('window.settings.memory-megabytes'),
    kind: 'number',
    min: 1,
    max: 1_000_000,
  },
  { name: 'network', label: message('window.settings.network'), kind: 'switch' },
  {
    name: 'policy',
    label: message('window.settings.policy'),
    ...choice({
      tactical: message('window.settings.policy.tactical'),
      light: message('window.settings.policy.light'),
    }),
    appliesIf: (preferences) => searchSettings(preferences).kind === 'playouts',
  },
  {
    name: 'parallel',
    label: message('window.settings.parallel'),
    ...choice({
      tree: message('window.settings.parallel.tree'),
      root: message('window.settings.parallel.root'),
      leaf: message('window.settings.parallel.leaf'),
      block: message('window.settings.parallel.block'),
    }),
    offers: (value, { preferences }) =>
      searchSettings(preferences).kind !== 'network' || suitsNetwork(value),
    appliesIf: ({ reproducible }) => !reproducible,
  },
  { name: 'reproducible', label: message('window.settings.reproducible'), kind: 'switch' },
  { name: 'textbook', label: message('window.settings.textbook'), kind: 'switch' },
  { name: 'seed', label: message('window.settings.seed'), ...SEED },
]

const ROLLOUTS: readonly Field[] = [
  {
    name: 'rolloutPolicy',
    label: message('window.settings.rollout-policy'),
    ...choice({
      tactical: message('window.settings.rollout-policy.tactical'),
      light: message('window.settings.rollout-policy.light'),
      ...Object.fromEntries(SEARCH_VISITS.map(searchPolicy)),
    }),
  },
  {
    name: 'rolloutTruncation',
    label: message('window.settings.rollout-truncation'),
    kind: 'number',
    min: 0,
    max: MAX_TRUNCATION,
    appliesIf: ({ rolloutPolicy }) => policyNamed(rolloutPolicy)?.kind === 'search',
  },
  {
    name: 'rolloutByEngine',
    label: message('window.settings.rollout-by-engine'),
    kind: 'switch',
    appliesIf: ({ rolloutPolicy, engine }) =>
      policyNamed(rolloutPolicy)?.kind === 'search' && engine !== null,
  },
  {
    name: 'rolloutSeed',
    label: message('window.settings.rollout-seed'),
    ...SEED,
    whenEmpty: message('window.settings.rollout-seed.empty'),
  },
  {
    name: 'dropRule',
    label: message('window.settings.drop-rule'),
    ...choice({
      off: message('window.settings.drop-rule.off'),
      confidence: message('window.settings.drop-rule.confidence'),
      deviations: message('window.settings.drop-rule.deviations'),
    }),
  },
  {
    name: 'dropConfidence',
    label: message('window.settings.drop-confidence'),
    kind: 'number',
    min: 0.5,
    max: 0.999999,
    step: 'any',
    appliesIf: ({ dropRule }) => dropRule === 'confidence',
  },
  {
    name: 'dropDeviations',
    label: message('window.settings.drop-deviations'),
    kind: 'number',
    min: 0.1,
    max: 100,
    step: 'any',
    appliesIf: ({ dropRule }) => dropRule === 'deviations',
  },
  {
    name: 'stopError',
    label: message('window.settings.stop-error'),
    kind: 'number',
    min: 0.000001,
    max: 0.5,
    step: 'any',
    whenEmpty: message('window.settings.stop-error.empty'),
  },
  {
    name: 'minimumTrials',
    label: message('window.settings.minimum-trials'),
    kind: 'number',
    min: FIRST_CHECKPOINT,
    max: MAX_TRIALS,
  },
]

const DISPLAY: readonly Field[] = [
  {
    name: 'language',
    label: message('window.settings.language'),
    ...choice({ system: message('window.settings.language.system'), ...LANGUAGE_NAMES }),
    note: ({ language }) => (language === 'en' ? null : message('window.settings.language.note')),
  },
  {
    name: 'theme',
    label: message('window.settings.theme'),
    ...choice({
      system: message('window.settings.theme.system'),
      light: message('window.settings.theme.light'),
      dark: message('window.settings.theme.dark'),
    }),
  },
  {
    name: 'palette',
    label: message('window.settings.palette'),
    ...choice({
      classic: message('window.settings.palette.classic'),
      'colour-blind': message('window.settings.palette.colour-blind'),
    }),
  },
  {
    name: 'textScale',
    label: message('window.settings.text-scale'),
    kind: 'choice',
    options: Array.from({ length: 13 }, (_, i) => [(8 + i) / 10, `${80 + 10 * i}%`]),
  },
  {
    name: 'perspective',
    label: message('window.settings.perspective'),
    ...choice({
      'to-play': message('window.settings.perspective.to-play'),
      B: message('window.settings.perspective.black'),
      W: message('window.settings.perspective.white'),
    }),
  },
  {
    name: 'moveKeys',
    label: message('window.settings.move-keys'),
    ...choice({
      'up-down': message('window.settings.move-keys.up-down'),
      'left-right': message('window.settings.move-keys.left-right'),
    }),
  },
  { name: 'showCoordinates', label: message('window.settings.show-coordinates'), kind: 'switch' },
]

export interface Group {
  readonly title: Message
  readonly fields: readonly Field[]
}

export const FOR_PLAYERS: readonly Group[] = [
  { title: message('window.settings.group.display'), fields: DISPLAY },
  { title: message('window.settings.group.engine'), fields: ENGINE },
]

export const FOR_RESEARCHERS: readonly Group[] = [
  { title: message('window.settings.group.search'), fields: SEARCH },
  { title: message('window.settings.group.rollouts'), fields: ROLLOUTS },
]
