import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import sabaki from '@sabaki/sgf'
import { describe, expect, test } from 'vitest'
import { writeSgf } from '#core/formats/sgf-writer'
import { inEnglish } from '#core/messages/translator'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { ROLLOUTS, describeLock } from '#core/results/rollouts'
import { storedWarnings } from '#core/results/warnings'
import { RolloutRun } from '#core/rollout/rollout-run'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import { savedTargets, withRollouts, withoutRollouts } from '#core/rollout/targets'
import { game, gameOf } from '../../support/games'
import { FIXTURES } from '../../support/programs'
import { engine, entriesOf, rollOut } from '../../support/rollouts'

const EMPTY = gameOf('', { width: 7, height: 7 }, 9)

describe('a context that cannot be extended is kept, with the reason', async () => {
  const saved = writeSgf([(await rollOut(EMPTY, 'D4', 200)).tree])

  test.each([
    ['YMR[2 ', 'YMR[4 ', 'newer Yomi'],
    ['version=1', 'version=9', "doesn't know its policy"],
    ['KM[9]', 'KM[8]', 'have changed'],
    ['KM[9]', 'KM[9]AB[aa]', 'have changed'],
    ['RU[Chinese]', 'RU[Japanese]', 'have changed'],
    ['RU[Chinese]', 'RU[NZ]', 'have changed'],
    ['trials=200', 'trials=20', 'damaged'],
    ['sums=', 'sums=1', 'damaged'],
    ['seed=1', 'seed=x', 'damaged'],
  ])('when %s becomes %s', async (from, to, reason) => {
    const edited = game(saved.replace(from, to))
    const [entry] = entriesOf(edited)
    expect(inEnglish(describeLock(entry.lock!, entry.rollout))).toContain(reason)
    expect(storedWarnings(edited).map(inEnglish)).toEqual([expect.stringContaining(reason)])
    expect(savedTargets(edited, [ROOT])).toEqual([])
    const { tree, outcomes } = await rollOut(edited, 'D4', 300)
    expect(entriesOf(tree)[0]).toEqual(entry)
    expect(outcomes[0].trialsRun).toBe(300)
  })

  test('but a load and save by @sabaki/sgf harms nothing', () => {
    expect(entriesOf(game(sabaki.stringify(sabaki.parse(saved))))).toEqual(entriesOf(game(saved)))
  })
})

// Users have files like this one. It must go on opening whole, and its trials must stay the same.
test('the rollouts of format 1 are what running them again gives', async () => {
  const stored = game(readFileSync(join(FIXTURES, 'stored/format-1.sgf'), 'utf8'))
  expect(storedWarnings(stored).map(inEnglish)).toEqual([])
  const targets = savedTargets(stored, ROLLOUTS.nodesIn(stored))
  expect(targets).toHaveLength(4)
  for (const target of targets) {
    const entry = (tree: GameTree) =>
      entriesOf(tree, target.node).find(({ rollout }) => rollout?.move === target.move)!
    const { rollout, text } = entry(stored)
    const holder = {
      tree: withRollouts(withoutRollouts(stored, [target]), [target], rollout!.seed),
    }
    await new RolloutRun(engine, holder, {
      device: 'cpu',
      targets: [target],
      trials: rollout!.tally.trials,
      threads: 2,
      rules: NO_STOP_RULES,
    }).run()
    expect(entry(holder.tree).text).toBe(text)
  }
})
