import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareMoves } from '#core/compare/comparison'
import { weightedMean } from '#core/compare/estimate'
import { describeBasis, describeComparison } from '#core/compare/verdict'
import { EMBEDDED_ENGINE } from '#core/engine/descriptor'
import { inEnglish } from '#core/messages/translator'
import type { NetworkRollout } from '#core/results/network-rollouts'
import { judge } from '#core/review/judgement'
import { visitsOfTrial, visitsOfTrials } from '#core/trial/reading'
import { NINE, move, seededRandom } from '../../support/games'

const B10C128 = 'yomi/b10c128-f3295a97d1795fb8'

/** Black's lead in each trial is `leadIn` its index. */
function rollout(
  vertex: string,
  leadIn: (index: number) => number,
  { swing = 1, trials = 16, network = B10C128 } = {},
): NetworkRollout {
  const readings = Array.from({ length: trials }, (_, index) => ({
    winRate: 5000,
    lead: Math.round(100 * leadIn(index)),
    swing: 100 * swing,
  }))
  return { fingerprint: '', move: move(vertex), network, version: 1, seed: 1, readings }
}

const level = (options = {}) => rollout('E5', () => 0, options)
const widthOf = ({ interval: [low, high] }: { interval: readonly [number, number] }) => high - low

test.each([
  [-18, 1, 'worse', /^C3 loses about 18 points \(\d+ to \d+\) against E5\. That is a blunder\.$/],
  [2.4, 1, 'better', /^C3 gains about 2\.4 points \([\d.]+ to \d\) over E5\.$/],
  [-0.2, 1, 'equal', /^No real difference between C3 and E5: \d points? at most\.$/],
  [-0.2, 9, 'unsure', /^Not sure: C3 seems about 0\.2 points worse than E5 \(from \d+ better/],
  [2.4, 9, 'unsure', /^Not sure: E5 seems about 2\.4 points worse than C3 \(from \d+ better/],
])('a gap of %d with a swing of %d is %s', (lead, swing, verdict, words) => {
  const comparison = compareMoves(
    'B',
    rollout('C3', () => lead, { swing }),
    level({ swing }),
  )!
  expect(comparison.verdict).toBe(verdict)
  expect(inEnglish(describeComparison(comparison, NINE))).toMatch(words)
})

test('the interval holds the gap, and is the same whichever move is first and whoever plays', () => {
  const leads = fc.array(fc.integer({ min: -3000, max: 3000 }), { minLength: 2, maxLength: 30 })
  fc.assert(
    fc.property(leads, leads, (first, second) => {
      const [a, b] = [first, second].map((each) =>
        rollout('C3', (index) => each[index] / 100, { trials: each.length }),
      )
      const { pointsLost, interval, trials } = compareMoves('B', a, b)!
      expect(trials).toBe(Math.min(first.length, second.length))
      expect(interval[0] < pointsLost && pointsLost < interval[1]).toBe(true)
      expect(compareMoves('W', b, a)!.interval).toEqual(interval)
      expect(compareMoves('B', b, a)!.interval[0]).toBeCloseTo(-interval[1])
    }),
    { seed: 1 },
  )
})

test("no number of trials rids the interval of the network's own error", () => {
  const widthAfter = (trials: number) =>
    widthOf(
      compareMoves(
        'B',
        rollout('C3', () => 0, { trials, swing: 2 }),
        level({ trials, swing: 2 }),
      )!,
    )
  expect(widthAfter(16)).toBeLessThan(widthAfter(4))
  expect(widthAfter(256)).toBeCloseTo(widthAfter(64))
  expect(widthAfter(256)).toBeGreaterThan(2)
})

test('other weights of a known shape get a wider interval, and say so', () => {
  const unknown = 'yomi/b10c128-0123456789abcdef'
  const widthBy = (network: string) =>
    widthOf(
      compareMoves(
        'B',
        rollout('C3', () => -3, { network }),
        level({ network }),
      )!,
    )
  expect(widthBy(unknown)).toBeGreaterThan(widthBy(B10C128))
  expect(inEnglish(describeBasis(unknown))).toContain('have not been measured')
  expect(inEnglish(describeBasis(EMBEDDED_ENGINE))).toContain("the network's own errors")
})

test('a gap that deeper trials keep moving is said to drift, and toward which move', () => {
  const comparison = compareMoves(
    'B',
    rollout('C3', (index) => (index < 9 ? 0 : -8)),
    level(),
  )!
  expect(comparison.pointsLost).toBeGreaterThan(6)
  expect(inEnglish(describeComparison(comparison, NINE))).toMatch(/still drifting.* toward E5\.$/)
})

test('the standard error is that of the weighted mean', () => {
  const random = seededRandom(1)
  const runs = Array.from({ length: 2000 }, () => weightedMean(Array.from({ length: 24 }, random)))
  const rootMean = (squares: number[]) =>
    Math.sqrt(squares.reduce((a, b) => a + b) / squares.length)
  const actual = rootMean(runs.map(({ mean }) => (mean - 0.5) ** 2))
  expect(rootMean(runs.map(({ stdErr }) => stdErr ** 2)) / actual).toBeCloseTo(1, 1)
  expect(visitsOfTrials(24) - visitsOfTrials(23)).toBe(visitsOfTrial(23))
})

test("a review goes by its own network's comparison, once that has read further", () => {
  const candidates = [
    ['E5', 8],
    ['C3', 0],
  ] as const
  const analysis = {
    engine: B10C128,
    visits: 200,
    nextIndex: 0,
    branches: [],
    candidates: candidates.map(([vertex, blackLead]) => ({
      move: move(vertex),
      pv: [],
      visits: 100,
      blackWinRate: 0.5,
      blackLead,
    })),
  }
  const gradeAfter = (options: object) =>
    judge(analysis, 'B', move('C3'), NINE, [level(options), rollout('C3', () => -0.2, options)])
      ?.grade
  expect(gradeAfter({})).toBe('good')
  expect(gradeAfter({ trials: 4 })).toBe('big-mistake')
  expect(gradeAfter({ network: EMBEDDED_ENGINE })).toBe('big-mistake')
})
