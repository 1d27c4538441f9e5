// The error bars and stop rules are checked on real trials, over many seeds.
import { describe, expect, test } from 'vitest'
import { inEnglish } from '#core/messages/translator'
import { ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { Z_95, compare, estimate } from '#core/rollout/statistics'
import { type Contest, NO_STOP_RULES, endings, nextStep } from '#core/rollout/stop-rules'
import { verdicts } from '#core/rollout/verdict'
import { policyNamed } from '#core/trial/policy'
import { type Stretch, addStretch, stretchesOf } from '#core/trial/stretches'
import { EMPTY_TALLY, nextCheck } from '#core/trial/tally'
import { gameOf, move, seededRandom } from '../../support/games'
import { engine, rollOut } from '../../support/rollouts'

const FIVE = { width: 5, height: 5 }
const positionWith = (komi: number) => Replay.to(gameOf('', FIVE, komi), ROOT).position()

async function played(vertex: string, policy: string, seed: number, count: number, komi = 0.5) {
  const request = {
    position: positionWith(komi),
    move: move(vertex, FIVE),
    policy: policyNamed(policy)!,
  }
  const trials = await engine.runTrials({
    ...request,
    seed,
    firstIndex: 0,
    count,
    threads: 1,
    device: 'cpu',
  })
  return (trials as { stretches: Stretch[] }).stretches
}

const tallyOf = (stretches: Stretch[]) => stretches.reduce(addStretch, EMPTY_TALLY)
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)

describe.each(['light', 'tactical'])('under the %s policy', (policy) => {
  test(
    '95% intervals cover the long-run values in at least 93% of 1,000 seeds',
    { timeout: 120_000 },
    async () => {
      const KOMI = 6.5
      const longRun = async (vertex: string) =>
        estimate(tallyOf(await played(vertex, policy, 5000, 500_000, KOMI)), KOMI)
      const [truth, rivalsTruth] = [await longRun('C3'), await longRun('B3')]
      const covered = { rate: 0, lead: 0, gap: 0 }
      for (const seed of seeds(1000)) {
        const tally = tallyOf(await played('C3', policy, seed, 400, KOMI))
        const { winRateInterval, leadInterval } = estimate(tally, KOMI)
        const { gap, stdErr } = compare(tally, tallyOf(await played('B3', policy, seed, 400, KOMI)))
        if (winRateInterval[0] <= truth.blackWinRate && truth.blackWinRate <= winRateInterval[1])
          covered.rate++
        if (leadInterval[0] <= truth.blackLead && truth.blackLead <= leadInterval[1]) covered.lead++
        if (Math.abs(gap - (truth.blackWinRate - rivalsTruth.blackWinRate)) <= Z_95 * stdErr)
          covered.gap++
      }
      expect(Math.min(...Object.values(covered))).toBeGreaterThanOrEqual(930)
      expect(Math.max(...Object.values(covered))).toBeLessThan(990)
    },
  )
})

/** Runs a contest to its end on trials that were drawn beforehand. */
function decide(all: Stretch[][], rules: object) {
  const contest = {
    mover: 'B',
    tallies: all.map(() => EMPTY_TALLY),
    target: tallyOf(all[0]).trials,
    rules: { ...NO_STOP_RULES, ...rules },
  } satisfies Contest
  const taken = all.map(() => 0)
  let hasDropped = false
  for (let step = nextStep(contest); step; step = nextStep(contest)) {
    for (const i of step.entrants)
      while (contest.tallies[i].trials < step.to)
        contest.tallies[i] = addStretch(contest.tallies[i], all[i][taken[i]++])
    hasDropped ||= endings(contest).includes('dropped')
  }
  return {
    hasDropped,
    endings: endings(contest),
    trials: contest.tallies.map(({ trials }) => trials),
  }
}

test(
  'at 99%, equal moves are separated in at most 2% of 500 seeds; by the classic rule, in far more',
  { timeout: 120_000 },
  async () => {
    const separated = { valid: 0, classic: 0 }
    for (const seed of seeds(500)) {
      const mirrorImages = []
      for (const vertex of ['B2', 'B4', 'D2', 'D4'])
        mirrorImages.push(await played(vertex, 'light', seed, 2048))
      if (decide(mirrorImages, { confidence: 0.99 }).hasDropped) separated.valid++
      if (decide(mirrorImages, { deviations: 2.33 }).hasDropped) separated.classic++
    }
    expect(separated.valid).toBeLessThanOrEqual(10)
    expect(separated.classic).toBeGreaterThan(50)
  },
)

test('a dropped move comes back, and catches up, when the gap closes', () => {
  const random = seededRandom(1)
  const draw = (rate: (trial: number) => number) =>
    stretchesOf(
      Array.from({ length: 8192 }, (_, i) => (random() < rate(i) ? 1 : 0)),
      0,
      0.5,
    )
  const earlyLeader = () => draw((trial) => (trial < 256 ? 0.8 : 0.3))
  const steady = draw(() => 0.5)
  const first = earlyLeader()
  const outcome = decide([first, first, steady], { confidence: 0.99 })
  expect(outcome.endings).toEqual(['dropped', 'dropped', 'best'])
  expect(outcome.trials[2]).toBeGreaterThanOrEqual(outcome.trials[0])
})

test('every checkpoint of the convergence plot is one of the checks', () => {
  const checks = [0]
  while (checks.at(-1)! < 2 ** 35) checks.push(nextCheck(checks.at(-1)!))
  expect(checks.slice(0, 3)).toEqual([0, 16, 32])
  for (let power = 4; power <= 35; power++) expect(checks).toContain(2 ** power)
})

test('shared random streams narrow the gap between neighbouring moves', async () => {
  const { outcomes } = await rollOut(gameOf(''), 'E5 D5', 20_000, { policy: 'light' })
  const [first, second] = outcomes.map(({ rollout }) => rollout.tally)
  expect(compare(first, second).stdErr).toBeLessThan(
    0.95 * Math.hypot(estimate(first, 0).stdErr, estimate(second, 0).stdErr),
  )
})

test('the verdict is in plain words, for the side to play', async () => {
  const say = async (played: string, vertices: string, trials: number) => {
    const tree = gameOf('', FIVE, 0.5).withProperties(ROOT, { PL: [played as never] })
    const { outcomes } = await rollOut(tree, vertices, trials)
    return inEnglish(
      verdicts(
        outcomes.map(({ rollout }) => rollout),
        outcomes[0].position,
        [],
      )[0].text,
    )
  }
  expect(await say('W', 'A1 C3', 2000)).toMatch(
    /^C3 wins more often than A1, 99.9% sure. A1 wins [\d.]+% fewer games.* random games/,
  )
  expect(await say('B', 'B2 D4', 500)).toMatch(
    /are too close to call: about [\d,]+ more trials needed/,
  )
})

test.each([
  [{ A1: 9, C3: 2 }, 'Believe the network instead: b1c2 puts A1 about 7 points ahead of C3.'],
  [{ C3: 9, A1: 2 }, 'Believe the network first: b1c2 agrees that C3 is better.'],
  [{ C3: 2.5, A1: 2 }, 'Believe the network: b1c2 puts C3 and A1 within a point of each other.'],
  [{ B2: 4, C3: 2 }, 'Believe the network first: b1c2 would play B2.'],
])('beside a network that finds %j, the verdict says which to believe', async (found, words) => {
  const { outcomes } = await rollOut(gameOf('', FIVE, 0.5), 'A1 C3', 2000)
  const leads = new Map(Object.entries(found).map(([vertex, lead]) => [move(vertex, FIVE), lead]))
  const rollouts = outcomes.map(({ rollout }) => rollout)
  const [{ text }] = verdicts(rollouts, outcomes[0].position, [{ network: 'b1c2', leads }])
  expect(inEnglish(text).endsWith(`not of good play. ${words}`)).toBe(true)
})
