import { expect, test } from 'vitest'
import { PASS } from '#core/go/coordinates'
import { inEnglish } from '#core/messages/translator'
import { describeLoss } from '#core/review/judgement'

test('a pass that is the best move is not set against itself', () => {
  const loss = { move: PASS, best: PASS, points: 0, grade: 'good' } as const
  expect(inEnglish(describeLoss(loss, { width: 9, height: 9 }))).toBe(
    "pass is the engine's choice.",
  )
})
