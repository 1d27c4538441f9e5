import { expect, test } from 'vitest'
import { writeSgf } from '#core/formats/sgf-writer'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { withResultsOf } from '#core/results/merge-results'
import { ROLLOUTS } from '#core/results/rollouts'
import { RolloutRun } from '#core/rollout/rollout-run'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import { type Target, withRollouts } from '#core/rollout/targets'
import { DEFAULT_POLICY, type RolloutPolicy, policyNamed } from '#core/trial/policy'
import { OpenGame } from '#core/workbench/open-game'
import { NINE, game, gameOf, move } from '../../support/games'
import { engine, entriesOf, rollOut, trialsOf } from '../../support/rollouts'

const LIGHT = policyNamed('light')!

async function rolledOut(tree: GameTree, target: Target, trials: number) {
  const holder = { tree: withRollouts(tree, [target], 1) }
  const plan = {
    targets: [target],
    trials,
    rules: NO_STOP_RULES,
    threads: 1,
    device: 'cpu',
  } as const
  await new RolloutRun(engine, holder, plan).run()
  return holder.tree
}

const e5Under = (policy: RolloutPolicy, node = ROOT) => ({ node, move: move('E5'), policy })

test('a move holds a rollout under each policy, and each extends alone', async () => {
  let tree = await rolledOut(gameOf(''), e5Under(LIGHT), 40)
  tree = await rolledOut(tree, e5Under(DEFAULT_POLICY), 20)
  tree = await rolledOut(game(writeSgf([tree])), e5Under(LIGHT), 60)
  expect(entriesOf(tree)).toEqual([
    ...entriesOf(await rolledOut(gameOf(''), e5Under(LIGHT), 60)),
    ...entriesOf(await rolledOut(gameOf(''), e5Under(DEFAULT_POLICY), 20)),
  ])
})

test("undoing a discard leaves the move's other policy extended", async () => {
  const both = await rolledOut(
    await rolledOut(gameOf(''), e5Under(LIGHT), 40),
    e5Under(DEFAULT_POLICY),
    20,
  )
  const open = new OpenGame(both)
  const [entry] = ROLLOUTS.entries(both.root, NINE)
  open.edit([ROLLOUTS.without(both, ROOT, [entry]), ROOT], {
    discards: [{ ...entry, node: ROOT, shelf: ROLLOUTS }],
  })
  open.tree = await rolledOut(open.tree, e5Under(DEFAULT_POLICY), 70)
  open.undo()
  expect(trialsOf(open.tree)).toEqual([40, 70])
  open.redo()
  expect(trialsOf(open.tree)).toEqual([70])
})

test("another copy's results are taken in variations too, but not for another position", async () => {
  const sgf = '(;SZ[9]KM[7.5](;B[cc])(;B[gg])(;B[cg]))'
  const [, second, third] = game(sgf).root.children
  let earlier = await rolledOut(game(sgf), e5Under(LIGHT, second), 20)
  earlier = await rolledOut(earlier, e5Under(LIGHT, third), 20)
  const merged = withResultsOf(game(sgf.replace('B[cg]', 'B[gc]')), earlier)
  expect(entriesOf(merged, second)).toEqual(entriesOf(earlier, second))
  expect(entriesOf(merged, third)).toEqual([])
})

test('rollouts under two seeds are both kept, the longer first, and under one only the longer', async () => {
  const seeded = async (seed: number, trials: number) =>
    (await rollOut(gameOf(''), 'E5', trials, { seed })).tree
  const [short, long, other] = [await seeded(1, 20), await seeded(1, 60), await seeded(2, 40)]
  expect(trialsOf(withResultsOf(short, long))).toEqual([60])
  expect(trialsOf(withResultsOf(long, short))).toEqual([60])
  expect(trialsOf(withResultsOf(short, other))).toEqual([40, 20])
  expect(trialsOf(withResultsOf(withResultsOf(short, other), long))).toEqual([60, 40])
})
