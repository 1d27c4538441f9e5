// What the user can set. A stored value that is missing or damaged falls back to its default alone.
import * as z from 'zod'
import { DEFAULT_SEARCH_CHOICES, searchChoicesSchema } from '../engine/settings'
import { LANGUAGES, type Language } from '../messages/languages'
import { TOP_LEVEL } from '../play/levels'
import { NO_STOP_RULES, type StopRules, stopRulesSchema } from '../rollout/stop-rules'
import { MAX_TRUNCATION, policyNamed } from '../trial/policy'
import { MAX_TRIALS } from '../trial/tally'
import { ARRANGEMENTS, FOLDED_AT_FIRST, PANES } from './panes'

/** A name in the user's list of engines, or null for the built-in one. */
const engineChoice = z.string().max(200).nullable()

export const preferencesSchema = z.object({
  ...searchChoicesSchema.shape,
  /** 0 for one per core. */
  threads: z.union([z.literal(0), searchChoicesSchema.shape.threads]),
  secondsPerMove: z.number().min(0.1).max(600),
  solverSeconds: z.int().min(1).max(1_000_000),

  engine: engineChoice,
  opponentEngine: engineChoice,
  /** The built-in engine's, as an opponent. */
  opponentLevel: z.int().min(1).max(TOP_LEVEL),
  /** Whether a game against an engine stops at a move that loses `teachingPoints` or more. */
  teaches: z.boolean(),
  teachingPoints: z.number().min(1).max(100),
  /** The user's, in the games that they play. */
  playerName: z.string().max(200),
  /** Whose statistics and drills the library shows. Empty for the commonest name. */
  libraryPlayer: z.string().max(200),
  /** Whether `secondEngine` analyses beside `engine`. */
  comparesEngines: z.boolean(),
  secondEngine: engineChoice,

  /** Where rollouts and reviews are sent. Empty to do them here. */
  queueUrl: z.string().max(2000),

  /** What C and R ask. */
  rolloutMethod: z.enum(['network', 'playouts']),
  compareSeconds: z.number().min(0.1).max(1_000_000),
  rolloutTrials: z.int().min(1).max(MAX_TRIALS),
  rolloutPolicy: z.string().refine((name) => policyNamed(name) !== undefined),
  rolloutTruncation: z.int().min(0).max(MAX_TRUNCATION),
  /** Whether the search of a search:N rollout is done by `engine`. */
  rolloutByEngine: z.boolean(),
  /** Null draws a new one for each position. */
  rolloutSeed: z.int().min(0).nullable(),
  dropRule: z.enum(['off', 'confidence', 'deviations']),
  dropConfidence: stopRulesSchema.shape.confidence.unwrap(),
  dropDeviations: stopRulesSchema.shape.deviations.unwrap(),
  stopError: stopRulesSchema.shape.stdErr.unwrap().nullable(),
  minimumTrials: stopRulesSchema.shape.minimumTrials,

  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', 'light', 'dark']),
  palette: z.enum(['classic', 'colour-blind']),
  textScale: z.number().min(0.8).max(2),
  /** Whose side win rates and leads are shown from. */
  perspective: z.enum(['to-play', 'B', 'W']),
  /** Which arrows step through moves; the other two switch variations. */
  moveKeys: z.enum(['up-down', 'left-right']),
  showCoordinates: z.boolean(),
  showMoveNumbers: z.boolean(),
  numbersVariations: z.boolean(),
  showCandidates: z.boolean(),
  showOwnership: z.boolean(),
  showPolicy: z.boolean(),
  arrangement: z.enum(ARRANGEMENTS),
  foldedPanes: z.record(z.enum(ARRANGEMENTS), z.array(z.enum(PANES))),
})

export type Preferences = Readonly<z.infer<typeof preferencesSchema>>

const DEFAULT_PREFERENCES: Preferences = {
  ...DEFAULT_SEARCH_CHOICES,
  threads: 0,
  secondsPerMove: 2,
  solverSeconds: 60,
  engine: null,
  opponentEngine: null,
  opponentLevel: 3,
  teaches: false,
  teachingPoints: 6,
  playerName: '',
  libraryPlayer: '',
  comparesEngines: false,
  secondEngine: null,
  queueUrl: '',
  rolloutMethod: 'network',
  compareSeconds: 5,
  rolloutTrials: 20_000,
  rolloutPolicy: 'tactical',
  rolloutTruncation: 0,
  rolloutByEngine: true,
  rolloutSeed: null,
  dropRule: 'off',
  dropConfidence: 0.99,
  dropDeviations: 2.33,
  stopError: null,
  minimumTrials: NO_STOP_RULES.minimumTrials,
  language: 'system',
  theme: 'system',
  palette: 'classic',
  textScale: 1,
  perspective: 'to-play',
  moveKeys: 'up-down',
  showCoordinates: true,
  showMoveNumbers: false,
  numbersVariations: false,
  showCandidates: true,
  showOwnership: false,
  showPolicy: false,
  arrangement: 'analysing',
  foldedPanes: FOLDED_AT_FIRST,
}

export function restorePreferences(stored: Readonly<Record<string, unknown>>): Preferences {
  const sound = Object.entries(preferencesSchema.shape).flatMap(([name, schema]) =>
    schema.safeParse(stored[name]).success ? [[name, stored[name]] as const] : [],
  )
  return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(sound) }
}

export const languageOf = ({ language }: Preferences, ofSystem: Language): Language =>
  language === 'system' ? ofSystem : language

export function stopRulesOf(preferences: Preferences): StopRules {
  const { minimumTrials, stopError, dropRule } = preferences
  return {
    minimumTrials,
    stdErr: stopError ?? undefined,
    confidence: dropRule === 'confidence' ? preferences.dropConfidence : undefined,
    deviations: dropRule === 'deviations' ? preferences.dropDeviations : undefined,
  }
}
