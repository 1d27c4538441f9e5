import { expect, test } from 'vitest'
import { pointAt } from '#core/go/coordinates'
import { message } from '#core/messages/message'
import { ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { poseProblem } from '#core/solver/problem'
import { withJudgedLine, withProof } from '#core/solver/proof-record'
import { game } from '../../support/games'

test('a judgement takes the place of any other on its move', () => {
  for (const earlier of ['DO[]', 'IT[]', 'BM[2]']) {
    const line = { moves: [pointAt(1, 0)], mark: 'right', outcome: message('outcome.ko') } as const
    const [tree, judged] = withJudgedLine(game(`(;SZ[9];B[ba]${earlier})`), ROOT, 'B', line)
    expect(Object.keys(tree.node(judged).properties).sort()).toEqual(['B', 'C', 'TE'])
  }
})

test('a stone that has a mark gets no second one', () => {
  const start = game('(;SZ[9]AB[ab][cb][ea]AW[ac][bc][cc]CR[ab]LB[ea:x])')
  const targets = [pointAt(0, 1), pointAt(2, 1), pointAt(4, 0)]
  const problem = poseProblem('life', Replay.to(start, ROOT).position(), targets)
  expect(withProof(start, ROOT, problem, [])[0].root.properties).toMatchObject({
    CR: ['ab'],
    TR: ['cb'],
  })
})
