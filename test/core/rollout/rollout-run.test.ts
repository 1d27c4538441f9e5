import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writeSgf } from '#core/formats/sgf-writer'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { RolloutRun } from '#core/rollout/rollout-run'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import { withRollouts } from '#core/rollout/targets'
import { policyNamed } from '#core/trial/policy'
import { game, gameOf } from '../../support/games'
import { engine, entriesOf, rollOut, trialsOf } from '../../support/rollouts'

const EMPTY = gameOf('', { width: 7, height: 7 }, 9)
const reopened = (tree: GameTree) => game(writeSgf([tree]))
const threads = fc.integer({ min: 1, max: 5 })

describe('extension is exact', () => {
  test('over split points, seeds, policies and thread counts', async () => {
    const leg = fc.tuple(fc.integer({ min: 1, max: 1500 }), threads)
    await fc.assert(
      fc.asyncProperty(
        fc.array(leg, { minLength: 2, maxLength: 4 }),
        fc.maxSafeNat(),
        fc.constantFrom('light', 'tactical'),
        async (legs, seed, policy) => {
          let tree = EMPTY
          for (const [trials, threads] of legs)
            tree = reopened(
              (await rollOut(tree, 'D4 pass', trials, { seed, policy, threads })).tree,
            )
          const whole = await rollOut(
            EMPTY,
            'D4 pass',
            Math.max(...legs.map(([trials]) => trials)),
            { seed, policy, threads: 1 },
          )
          expect(writeSgf([tree])).toBe(writeSgf([whole.tree]))
        },
      ),
      { numRuns: 20 },
    )
  })

  test('for searched trials too', async () => {
    const context = { policy: 'search:40', truncation: 4 }
    const first = await rollOut(EMPTY, 'D4', 5, { ...context, threads: 3 })
    const extended = await rollOut(reopened(first.tree), 'D4', 18)
    expect(extended.outcomes[0].trialsRun).toBe(13)
    expect(entriesOf(extended.tree)).toEqual(
      entriesOf((await rollOut(EMPTY, 'D4', 18, { ...context, threads: 1 })).tree),
    )
  })

  test('and stop rules end at the same place, through any stops', async () => {
    const rules = { confidence: 0.99 }
    const whole = await rollOut(EMPTY, 'D4 C3 B2 A1', 50_000, { rules, threads: 1 })
    expect(whole.outcomes.map(({ ending }) => ending)).toEqual([
      'best',
      'dropped',
      'dropped',
      'dropped',
    ])
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 40 }), threads, async (steps, threads) => {
        const stopped = await rollOut(EMPTY, 'D4 C3 B2 A1', 50_000, { rules, steps, threads })
        const resumed = await rollOut(reopened(stopped.tree), 'D4 C3 B2 A1', 50_000, { rules })
        expect(entriesOf(resumed.tree)).toEqual(entriesOf(whole.tree))
      }),
      { numRuns: 6 },
    )
  })
})

test('moves with different contexts extend side by side, each under its own', async () => {
  const light = await rollOut(EMPTY, 'D4', 100, { policy: 'light', seed: 5 })
  const { tree } = await rollOut(light.tree, 'D4 C3', 300, { policy: 'tactical', seed: 6 })
  expect(entriesOf(tree)).toEqual([
    ...entriesOf((await rollOut(EMPTY, 'D4', 300, { policy: 'light', seed: 5 })).tree),
    ...entriesOf((await rollOut(EMPTY, 'C3', 300, { policy: 'tactical', seed: 6 })).tree),
  ])
})

test('a target below what is done changes nothing', async () => {
  const { tree } = await rollOut(EMPTY, 'D4', 500)
  expect((await rollOut(tree, 'D4', 100)).tree).toBe(tree)
})

test('a candidate that is behind catches up first, and then they go in step', async () => {
  const counts: (number | undefined)[][] = []
  await rollOut((await rollOut(EMPTY, 'D4', 100)).tree, 'D4 C3', 400, {
    onStep: (tree) => counts.push(trialsOf(tree)),
  })
  expect(counts.filter(([ahead, behind]) => ahead! > 112 && ahead !== behind)).toEqual([])
  expect(counts.filter(([ahead, behind]) => behind! < 100 && ahead !== 100)).toEqual([])
  expect(counts.at(-1)).toEqual([400, 400])
})

test('stopping ends even a trial that would take hours, and counts none of it', async () => {
  const tree = gameOf('', { width: 19, height: 19 })
  const targets = [{ node: ROOT, move: null, policy: policyNamed('search:100000')! }]
  const holder = { tree: withRollouts(tree, targets) }
  const run = new RolloutRun(engine, holder, {
    device: 'cpu',
    targets,
    trials: 10,
    threads: 2,
    rules: NO_STOP_RULES,
  })
  expect(await run.run(AbortSignal.timeout(200))).toMatchObject([
    { trialsRun: 0, ending: undefined },
  ])
  expect(trialsOf(holder.tree)).toEqual([0])
})

test('the error rule stops at the first check that is precise enough', async () => {
  const { outcomes } = await rollOut(EMPTY, 'D4', 1e6, { rules: { stdErr: 0.01 } })
  // An even game's standard error is 0.5 / √trials, and checks come every 256 trials here.
  expect(outcomes).toMatchObject([{ ending: 'precise', trialsRun: 2560 }])
})
