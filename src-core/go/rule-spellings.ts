// Rules as text: by a name, or field by field in one of KataGo's two forms.
import * as z from 'zod'
import { AGA, CHINESE, JAPANESE, RULESETS, type Ruleset, rulesetNamed } from './rules'

const capitals = <Word extends string>(...words: Word[]): z.ZodType<Word, string> =>
  z.string().toLowerCase().pipe(z.enum(words))
const flag = z.union([z.boolean(), z.stringbool()])

const fieldsSchema = z
  .strictObject({
    ko: capitals('simple', 'positional', 'situational'),
    scoring: capitals('area', 'territory'),
    tax: capitals('none', 'seki', 'all'),
    suicide: flag,
    hasButton: flag,
    friendlyPassOk: flag,
    whiteHandicapBonus: z
      .string()
      .toUpperCase()
      .pipe(z.enum(['0', 'N', 'N-1'])),
    // KataGo takes it here too, but records and GTP have their own place for it.
    komi: z.number(),
  })
  .partial()

export type KataGoFields = z.input<typeof fieldsSchema>

const COMPACT =
  /^ko(?<ko>[a-z]+?)score(?<scoring>area|territory)(tax(?<tax>none|seki|all))?sui(?<suicide>[01])(button(?<hasButton>[01]))?(whb(?<whiteHandicapBonus>N-1|N|0))?(fpok(?<friendlyPassOk>[01]))?(komi[-\d.]+)?$/i

const KATAGO_NAMES: readonly (readonly [RegExp, Ruleset, KataGoFields])[] = [
  [/^aga[-_ ]button$/i, AGA, { hasButton: true }],
  [
    /^(stone[-_ ]scoring|ancient[-_ ]area)$/i,
    CHINESE,
    { ko: 'SIMPLE', tax: 'ALL', whiteHandicapBonus: '0' },
  ],
  [/^ancient[-_ ]territory$/i, JAPANESE, { tax: 'ALL' }],
]

const UNSPECIFIED: Ruleset = { ...CHINESE, handicapPoints: 'none' }

export function kataGoFields(ruleset: Omit<Ruleset, 'name' | 'blackWinsTies'>): KataGoFields {
  return {
    scoring: ruleset.scoring.toUpperCase(),
    tax: ruleset.tax.toUpperCase(),
    ko: ruleset.ko.toUpperCase(),
    suicide: ruleset.allowsSuicide,
    hasButton: ruleset.hasButton,
    friendlyPassOk: ruleset.isFriendly,
    whiteHandicapBonus: ruleset.handicapPoints === 'none' ? '0' : ruleset.handicapPoints,
  }
}

/** Such as "koSIMPLEscoreTERRITORYtaxSEKIsui0". */
function compactSpelling(ruleset: Ruleset): string {
  const { ko, scoring, tax, suicide, whiteHandicapBonus } = kataGoFields(ruleset)
  return [
    `ko${ko}score${scoring}tax${tax}sui${Number(suicide)}`,
    ruleset.hasButton ? 'button1' : '',
    whiteHandicapBonus === '0' ? '' : `whb${whiteHandicapBonus}`,
    ruleset.isFriendly ? '' : 'fpok0',
  ].join('')
}

/** Gives nothing if a field or its value is unknown. The result has a familiar name if one fits. */
export function withKataGoFields(base: Ruleset, written: unknown): Ruleset | undefined {
  const fields = fieldsSchema.safeParse(written).data
  if (!fields) return undefined
  const { scoring = base.scoring, whiteHandicapBonus: bonus = base.handicapPoints } = fields
  const ruleset: Ruleset = {
    name: '',
    scoring,
    ko: fields.ko ?? base.ko,
    tax: fields.tax ?? base.tax,
    allowsSuicide: fields.suicide ?? base.allowsSuicide,
    hasButton: scoring === 'area' && (fields.hasButton ?? base.hasButton),
    // Territory can't be counted any other way.
    isFriendly: scoring === 'territory' || (fields.friendlyPassOk ?? base.isFriendly),
    handicapPoints: bonus === '0' ? 'none' : bonus,
    blackWinsTies: false,
  }
  const name = compactSpelling(ruleset)
  const familiar = RULESETS.find((each) => !each.blackWinsTies && compactSpelling(each) === name)
  return familiar ?? { ...ruleset, name }
}

function fromFields(fields: unknown): Ruleset | undefined {
  const isTerritory = withKataGoFields(UNSPECIFIED, fields)?.scoring === 'territory'
  return withKataGoFields(isTerritory ? JAPANESE : UNSPECIFIED, fields)
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A ruleset's own name always reads back as that ruleset. */
export function parseRuleset(written: string): Ruleset | undefined {
  const text = written.trim()
  if (text.startsWith('{')) return fromFields(jsonIn(text))
  const compact = COMPACT.exec(text)?.groups
  if (compact) return fromFields({ ...compact })
  const [, base, changes] = KATAGO_NAMES.find(([name]) => name.test(text)) ?? []
  return base ? withKataGoFields(base, changes) : rulesetNamed(text)
}
