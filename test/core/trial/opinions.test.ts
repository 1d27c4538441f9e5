// Trials that end in another engine's opinion, under version 3 of its truncated policy.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeSgf } from '#core/formats/sgf-writer'
import { seededUnit } from '#core/random'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { RolloutRun } from '#core/rollout/rollout-run'
import { estimate } from '#core/rollout/statistics'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import { targetsFor, withRollouts } from '#core/rollout/targets'
import type { TrialRunner } from '#core/trial/runner'
import { game, move } from '../../support/games'
import { FIXTURES } from '../../support/programs'
import { entriesOf } from '../../support/rollouts'

const EMPTY = '(;SZ[9]KM[7.5]RU[Chinese])'
const POLICY = { kind: 'external', engine: 'other', version: 1, visits: 4, truncation: 6 } as const

/** It always sees Black ahead, by 0.6 points and 55% on average. */
const narrowLead: TrialRunner = {
  plays: () => true,
  runTrials: async ({ firstIndex, count }) => {
    const luck = Array.from({ length: count }, (_, i) => seededUnit(firstIndex + i) - 0.5)
    const scores = luck.map((each) => 7.5 + 0.6 + each)
    return { scores, chances: luck.map((each) => 0.55 + each / 20), onGpu: 0 }
  },
}

async function extended(tree: GameTree, trials: number) {
  const targets = targetsFor(tree, [{ node: ROOT, move: move('E5') }], POLICY)
  const holder = { tree: withRollouts(tree, targets, 1) }
  const plan = { targets, trials, threads: 3, device: 'cpu', rules: NO_STOP_RULES } as const
  await new RolloutRun(narrowLead, holder, plan).run()
  return holder.tree
}

test('a narrow lead counts as a narrow lead, and not as a whole win', async () => {
  const [{ rollout }] = entriesOf(game(writeSgf([await extended(game(EMPTY), 300)])))
  const { blackWinRate, blackLead, stdErr } = estimate(rollout!.tally, rollout!.komi)
  expect(rollout!.policy.version).toBe(3)
  expect(blackWinRate).toBeCloseTo(0.55, 2)
  expect(blackLead).toBeCloseTo(0.6, 1)
  expect(stdErr).toBeCloseTo(1 / 20 / Math.sqrt(12 * 300), 4)
})

test('what format 3 stored extends to the sums of an unbroken run', async () => {
  const stored = game(readFileSync(join(FIXTURES, 'stored/format-3.sgf'), 'utf8'))
  expect(entriesOf(stored)[0].rollout?.tally.trials).toBe(20)
  expect(entriesOf(await extended(stored, 150))).toEqual(
    entriesOf(await extended(game(EMPTY), 150)),
  )
})
