import fc from 'fast-check'
import { expect, test } from 'vitest'
import { kataGoFields, parseRuleset, withKataGoFields } from '#core/go/rule-spellings'
import { CHINESE } from '#core/go/rules'

test.each([
  ['JP', 'Japanese'],
  ['Tang (Japanese + group tax)', 'Japanese'],
  ['korean', 'Korean'],
  ['chinese-ogs', 'Chinese'],
  ['中国规则', 'Chinese'],
  ['AGA', 'AGA'],
  ['new_zealand', 'New Zealand'],
  ['Tromp/Taylor', 'Tromp-Taylor'],
  ['GOE', 'Ing'],
  ['koSIMPLEscoreTERRITORYtaxSEKIsui0', 'Japanese'],
  ['koSIMPLEscoreTERRITORYsui0', 'Japanese'],
  ['koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1komi7.5', 'AGA'],
  ['{"ko": "POSITIONAL", "scoring": "AREA", "whiteHandicapBonus": "N"}', 'Chinese'],
  ['stone scoring', 'koSIMPLEscoreAREAtaxALLsui0'],
  ['aga-button', 'koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1'],
  ['koSPIGHTscoreAREAsui0', undefined],
  ['{"ko": "SIMPLE"', undefined],
  ['{"colour": "blue"}', undefined],
  ['house rules', undefined],
])('the rules %s are %s', (spelling, name) => {
  expect(parseRuleset(spelling)?.name).toBe(name)
})

test("any rules read back from their name, and from KataGo's fields", () => {
  const fields = fc.record({
    ko: fc.constantFrom('SIMPLE', 'POSITIONAL', 'SITUATIONAL'),
    scoring: fc.constantFrom('AREA', 'TERRITORY'),
    tax: fc.constantFrom('NONE', 'SEKI', 'ALL'),
    suicide: fc.boolean(),
    hasButton: fc.boolean(),
    friendlyPassOk: fc.boolean(),
    whiteHandicapBonus: fc.constantFrom('0', 'N', 'N-1'),
  })
  fc.assert(
    fc.property(fields, (each) => {
      const ruleset = withKataGoFields(CHINESE, each)!
      expect(parseRuleset(ruleset.name)).toEqual(ruleset)
      expect(parseRuleset(JSON.stringify(kataGoFields(ruleset)))).toEqual(ruleset)
    }),
    { seed: 1, numRuns: 300 },
  )
})
