// What rulesets differ in. docs/rules.md has them in a table.
import * as z from 'zod'

/** All that an engine must know, komi aside. */
export const rulesSchema = z.object({
  scoring: z.enum(['area', 'territory']),
  ko: z.enum(['simple', 'positional', 'situational']),
  /** Which surrounded points don't count: those in a seki, or those and two for each group. */
  tax: z.enum(['none', 'seki', 'all']),
  /** Of two stones or more. */
  allowsSuicide: z.boolean(),
  /** The first pass is worth half a point. */
  hasButton: z.boolean(),
  /** Dead stones are lifted by agreement, and need not be captured. */
  isFriendly: z.boolean(),
})

export type Rules = Readonly<z.infer<typeof rulesSchema>>

export interface Ruleset extends Rules {
  readonly name: string
  /** The points that White gets for N handicap stones. */
  readonly handicapPoints: 'N' | 'N-1' | 'none'
  readonly blackWinsTies: boolean
}

const area = {
  scoring: 'area',
  ko: 'positional',
  tax: 'none',
  allowsSuicide: false,
  hasButton: false,
  isFriendly: true,
  handicapPoints: 'none',
  blackWinsTies: false,
} as const
const territory = { ...area, scoring: 'territory', ko: 'simple', tax: 'seki' } as const
const withSuicide = { ...area, ko: 'situational', allowsSuicide: true } as const

export const JAPANESE: Ruleset = { name: 'Japanese', ...territory }
export const CHINESE: Ruleset = { name: 'Chinese', ...area, handicapPoints: 'N' }
export const AGA: Ruleset = { name: 'AGA', ...area, ko: 'situational', handicapPoints: 'N-1' }

/** Released rollouts are checked against what these match, so a new spelling goes elsewhere. */
const NAMES: readonly (readonly [RegExp, Ruleset])[] = [
  [/japan|\bjpn?\b|nihon|日本|日式|일본|数目|數目/, JAPANESE],
  [/korea|\bkor?\b|\bkr\b|韓|韩|한국/, { name: 'Korean', ...territory }],
  [/chin|\bch?n\b|\bzh\b|中国|中國|중국|数子|數子/, CHINESE],
  [/\b(aga|bga|ffg)\b|americ|british|french/, AGA],
  [/\bnz\b|zealand/, { name: 'New Zealand', ...withSuicide }],
  [/tromp|\btt\b/, { name: 'Tromp-Taylor', ...area, allowsSuicide: true, isFriendly: false }],
  [
    /\bgoe\b|\bing\b|应氏|應氏/,
    { name: 'Ing', ...withSuicide, handicapPoints: 'N', blackWinsTies: true },
  ],
]

export const RULESETS: readonly Ruleset[] = NAMES.map(([, ruleset]) => ruleset)

/** For records that name no rules that we know. It stays within a point of both kinds of scoring. */
export const DEFAULT_RULESET: Ruleset = { ...CHINESE, name: 'Area scoring' }

export function rulesetNamed(text: string): Ruleset | undefined {
  const words = text.toLowerCase().replaceAll('_', ' ')
  return NAMES.find(([name]) => name.test(words))?.[1]
}

export function rulesOf(ruleset: Rules): Rules {
  const { scoring, ko, tax, allowsSuicide, hasButton, isFriendly } = ruleset
  return { scoring, ko, tax, allowsSuicide, hasButton, isFriendly }
}

export const DEFAULT_RULES = rulesOf(DEFAULT_RULESET)

export const countsPlainArea = ({ scoring, tax }: Rules): boolean =>
  scoring === 'area' && tax === 'none'
