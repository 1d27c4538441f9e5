import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Comparison } from '#core/compare/comparison'
import { EMBEDDED_ENGINE } from '#core/engine/descriptor'
import { writeSgf } from '#core/formats/sgf-writer'
import { gamesOf } from '#core/library/statistics'
import { type Outcome, outcomeOf } from '#core/practice/answer'
import { bareGameBefore } from '#core/practice/bare-game'
import { dealFrom, deckOf } from '#core/practice/deck'
import { type Memory, afterAnswer, memorySchema } from '#core/practice/schedule'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'
import { game } from '../../support/games'
import { confirmed, libraryOf, named, withComparison } from '../../support/library'
import { withReview } from '../../support/reviews'

const NOW = new Date(2026, 0, 10, 12)
const DAY = 86_400_000
const ORLA = named({ PB: 'Orla' })
const deckIn = (files: Record<string, GameTree>, memories = {}, now = NOW) =>
  deckOf(gamesOf(libraryOf(files), 'Orla'), memories, now)

test("only the player's own mistakes are asked, and only where a comparison confirms them", () => {
  const planted = { 1: ['A1', 20], 7: ['B8', 20], 8: ['J9', 20], 13: ['D4', 20] } as const
  let tree = withReview(ORLA, planted, EMBEDDED_ENGINE, 150)
  tree = withComparison(withComparison(tree, 8, 'J9', 20), 13, 'D4', 18)
  tree = withComparison(tree, 7, 'B8', 0.5)
  const { fresh, unchecked } = deckIn({ 'a.sgf': tree })
  expect(fresh.map(({ moveNumber, points }) => [moveNumber, points])).toEqual([[13, 18]])
  expect(unchecked).toBe(1)
})

test('a drill rests until it is due, under whatever name its file has by then', () => {
  const tree = confirmed(ORLA, { 7: ['B8', 10], 13: ['D4', 20] })
  const [first, second] = deckIn({ 'a.sgf': tree, 'copy.sgf': tree }).fresh
  const memories = { [second.key]: afterAnswer(undefined, 'wrong', NOW) }
  const moved = { 'elsewhere/b.sgf': tree }
  expect(deckIn(moved, memories)).toMatchObject({
    due: [],
    fresh: [{ key: first.key }],
    resting: 1,
  })
  const nextMorning = new Date(2026, 0, 11, 6)
  expect(dealFrom(deckIn(moved, memories, nextMorning)).map(({ key }) => key)).toEqual([
    second.key,
    first.key,
  ])
})

test('right answers lengthen the rest, and a wrong one cuts it short', () => {
  let memory: Memory | undefined
  const rests = (['right', 'right', 'right', 'wrong'] as const).map((outcome) => {
    const now = memory ? new Date(memory.due) : NOW
    memory = afterAnswer(memory, outcome, now)
    return (Date.parse(memory.due) - now.getTime()) / DAY
  })
  expect(rests.slice(0, 3)).toEqual([...new Set(rests.slice(0, 3))].sort((a, b) => a - b))
  expect(rests[3]).toBeLessThan(rests[1])
})

test('whatever the answers and the clock, what is remembered can be read back and lies ahead', () => {
  const answer = fc.tuple(
    fc.constantFrom<Outcome>('right', 'wrong', 'unsure'),
    fc.integer({ min: -30, max: 400 }),
  )
  fc.assert(
    fc.property(fc.array(answer, { maxLength: 20 }), (answers) => {
      let [memory, time]: [Memory | undefined, number] = [undefined, NOW.getTime()]
      for (const [outcome, days] of answers) {
        memory = memorySchema.parse(afterAnswer(memory, outcome, new Date((time += days * DAY))))
        expect(Date.parse(memory.due)).toBeGreaterThanOrEqual(time + DAY)
      }
    }),
  )
})

test.each([
  [-4, [-6, -2], 5, 'right'],
  [1.4, [-1, 4], 5, 'right'],
  [0.5, [-7, 8], 5, 'unsure'],
  [2.5, [1, 5], 20, 'right'],
  [2.5, [1, 5], 5, 'wrong'],
  [9, [-1, 19], 20, 'unsure'],
  [3.5, [1, 6], 90, 'wrong'],
])('a loss of %d in %j, with %d at stake, is %s', (pointsLost, interval, stake, outcome) => {
  const verdict = interval[0] > 0 ? 'worse' : 'unsure'
  expect(outcomeOf({ pointsLost, interval, verdict } as unknown as Comparison, stake)).toBe(outcome)
})

test('a bare game gives nothing away, and has the right side to play', () => {
  const source = withReview(game('(;SZ[9]RE[W+R]C[D4 wins];B[ee]TR[df](;B[df]TE[1])(;W[aa]))'), {})
  const bare = bareGameBefore(source, Line.main(source).end)
  expect(writeSgf([bare[0]])).not.toMatch(/df|aa|wins|W\+R|YM/)
  expect(Replay.to(...bare).toPlay).toBe('B')
})
