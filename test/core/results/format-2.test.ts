import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { currentAnalysis } from '#core/results/analyses'
import { savedProblem } from '#core/solver/saved-problem'
import { game } from '../../support/games'
import { FIXTURES, yomiJson } from '../../support/programs'

test('what format 2 stored goes on as it did when it was written', async () => {
  const path = join(FIXTURES, 'stored/format-2.sgf')
  expect(
    (await yomiJson('rollout', path, '--move', '0', '--trials', '100')).rollouts,
  ).toMatchObject([
    { move: 'B9', trialsRun: 60, blackWins: 14, blackLead: expect.closeTo(-29.66) },
    { move: 'pass', trialsRun: 60, blackWins: 11, blackLead: expect.closeTo(-35.66) },
  ])
  const tree = game(readFileSync(path, 'utf8'))
  expect(currentAnalysis(tree.root, Replay.to(tree, ROOT).position())?.visits).toBe(200)
  expect(savedProblem(tree, ROOT)?.kind).toBe('life')
})
