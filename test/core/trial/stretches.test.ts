import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addStretch, stretchesOf } from '#core/trial/stretches'
import { EMPTY_TALLY, addTrials } from '#core/trial/tally'

test('stretches add up to the same tally as their trials', () => {
  const ranges = fc.array(fc.int16Array({ min: -81, max: 81, maxLength: 300, size: 'max' }), {
    maxLength: 5,
  })
  fc.assert(
    fc.property(ranges, (each) => {
      const added = each.reduce(
        (tally, scores) => stretchesOf([...scores], tally.trials, 7).reduce(addStretch, tally),
        EMPTY_TALLY,
      )
      expect(added).toEqual(
        addTrials(
          EMPTY_TALLY,
          each.flatMap((scores) => [...scores]),
          7,
        ),
      )
    }),
  )
})
