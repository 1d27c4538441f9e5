// Rulesets, and the komi that makes the engine's area scoring agree with each.
import type { Color } from './coordinates'

export interface Ruleset {
  readonly name: string
  readonly scoring: 'area' | 'territory'
  /** Under area scoring, the points that White gets for N handicap stones. */
  readonly handicapPoints: 'N' | 'N-1' | 'none'
  readonly forbidsRepeats: boolean
  readonly allowsSuicide: boolean
}

const area = { scoring: 'area', forbidsRepeats: true, allowsSuicide: false } as const
const territory = {
  scoring: 'territory',
  handicapPoints: 'none',
  forbidsRepeats: false,
  allowsSuicide: false,
} as const

const SPELLINGS: readonly (readonly [RegExp, Ruleset])[] = [
  [/japan|\bjpn?\b|nihon|日本|日式|일본|数目|數目/, { name: 'Japanese', ...territory }],
  [/korea|\bkor?\b|\bkr\b|韓|韩|한국/, { name: 'Korean', ...territory }],
  [
    /chin|\bch?n\b|\bzh\b|中国|中國|중국|数子|數子/,
    { name: 'Chinese', ...area, handicapPoints: 'N' },
  ],
  [/\b(aga|bga|ffg)\b|americ|british|french/, { name: 'AGA', ...area, handicapPoints: 'N-1' }],
  [/\bnz\b|zealand/, { name: 'New Zealand', ...area, handicapPoints: 'none', allowsSuicide: true }],
  [/tromp|\btt\b/, { name: 'Tromp-Taylor', ...area, handicapPoints: 'none', allowsSuicide: true }],
  [/\bgoe\b|\bing\b|应氏|應氏/, { name: 'Ing', ...area, handicapPoints: 'N', allowsSuicide: true }],
]

export const RULESETS: readonly Ruleset[] = SPELLINGS.map(([, ruleset]) => ruleset)

/** For records that name no rules that we know. It stays within a point of both kinds of scoring. */
export const DEFAULT_RULESET: Ruleset = { name: 'Area scoring', ...area, handicapPoints: 'N' }

export function parseRuleset(text: string): Ruleset | undefined {
  const words = text.toLowerCase().replaceAll('_', ' ')
  return SPELLINGS.find(([spelling]) => spelling.test(words))?.[1]
}

export interface ScoringFacts {
  readonly ruleset: Ruleset
  readonly komi: number
  readonly handicap: number
  readonly toPlay: Color
  /** How many more stones Black has put down than White: on the board, or taken as prisoners. */
  readonly extraBlackStones: number
}

/**
 * What to subtract from Black's area lead to get the result under the record's rules.
 *
 * A territory result is the area result less the extra stones that Black has put down by the end.
 * Those so far are known. The side to play will add either one more than the other or none, so
 * counting a half is never more than half a point out.
 */
export function areaKomi(facts: ScoringFacts): number {
  const { ruleset, komi, handicap } = facts
  if (ruleset.scoring === 'territory') {
    return komi + facts.extraBlackStones + (facts.toPlay === 'B' ? 0.5 : -0.5)
  }
  if (handicap < 2 || ruleset.handicapPoints === 'none') return komi
  return komi + handicap - (ruleset.handicapPoints === 'N' ? 0 : 1)
}
