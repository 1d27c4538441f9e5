import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeEngine, modelEngine, reviewVisits } from '#core/engine/descriptor'
import { strengthOf } from '#core/engine/model'

const NAME = modelEngine('b10c128', '0123456789abcdef')
const NINETEEN = { width: 19, height: 19 }

test('a model is a family of its own, and people know it by its shape', () => {
  expect(describeEngine(NAME)).toMatchObject({
    kind: 'network',
    family: NAME,
    shortName: 'b10c128',
  })
})

test("shapes rank as KataGo's ratings do", () => {
  const byRating = ['b6c96', 'b10c128', 'b20c256', 'b18c384nbt', 'b10c384nbttf', 'b10c512nbttf']
  expect(byRating.toReversed().sort((a, b) => strengthOf(a) - strengthOf(b))).toEqual(byRating)
})

test.each([
  [250, 100, 3000],
  [15, 16, 200],
  [0.5, 16, 100],
])(
  'at %d evaluations a second, a review gives %i visits and an analysis %i',
  (speed, ...expected) => {
    const engine = describeEngine(NAME, speed)
    expect([reviewVisits(engine, NINETEEN), engine.budgets.analysis]).toEqual(expected)
  },
)

test("a speed that is a third higher never more than doubles a review's budget", () => {
  const budgetAt = (speed: number) => reviewVisits(describeEngine(NAME, speed), NINETEEN)
  fc.assert(
    fc.property(fc.double({ min: 0.1, max: 100_000, noNaN: true }), (speed) => {
      expect(budgetAt((speed * 4) / 3) / budgetAt(speed)).toSatisfy(
        (ratio: number) => ratio >= 1 && ratio <= 2,
      )
    }),
  )
})
