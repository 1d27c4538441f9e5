import { expect, test } from 'vitest'
import { formatVertex } from '#core/go/coordinates'
import { readingCounts } from '../../support/comparisons'
import { fakeWorkbench } from '../../support/fake-host'
import { NINE, move } from '../../support/games'

const GAME = '(;SZ[9]KM[7.5];B[ee];W[cc](;B[gc];W[cg])(;B[hg];W[dd]))'
const PRESS_C = { type: 'compare', choice: { kind: 'played' } } as const
const step = (count: number) => ({ type: 'step', count }) as const
const play = (vertex: string) => ({ type: 'play', moves: [move(vertex)] }) as const

async function afterC(...commands: Parameters<ReturnType<typeof fakeWorkbench>['run']>) {
  const bench = fakeWorkbench({ compareSeconds: 600 })
  const record = bench.open(GAME)
  bench.run(step(-100), ...commands, PRESS_C)
  const rows = () => bench.view().rollouts.contests[0]?.rows ?? []
  await bench.engine.workUntil(() => rows()[1]?.history.length > 0)
  const moves = rows().map((row) => formatVertex(row.move, NINE))
  return { ...bench, record, rows, asked: [bench.view().position.moveNumber, ...moves] }
}

test.each([
  ['the next move', [step(2)], [2, 'pass', 'G7']],
  [
    'the next move of the variation that is being followed',
    [step(3), { type: 'switch-variation', direction: 1 }, step(-1)],
    [2, 'pass', 'H3'],
  ],
  ['a move just played', [step(1), play('J1')], [1, 'pass', 'J1']],
  ['a move just played that the game goes on from', [step(1), play('C7')], [1, 'pass', 'C7']],
  ['the next move, once the user has moved on', [play('E5'), step(1)], [2, 'pass', 'G7']],
  ["a line's last move", [step(100)], [3, 'pass', 'C3']],
] as const)('C compares %s', async (_, commands, asked) => {
  expect((await afterC(...commands)).asked).toEqual(asked)
})

test('a move that is discarded stays so while the others go on, and undo brings it back', async () => {
  const { run, engine, rows, record } = await afterC()
  const { game } = record
  const [, trials = 0] = readingCounts(game.tree)
  run({ type: 'discard-comparison', index: rows()[1].index })
  await engine.work(6)
  expect(readingCounts(game.tree)).toEqual([trials + 3])
  run({ type: 'undo' })
  expect(readingCounts(game.tree)).toEqual([trials + 3, trials])
})

test('asking again at a position takes over from the comparison that is running there', async () => {
  const { run, engine, view, record } = await afterC()
  run({ type: 'compare', choice: { kind: 'saved', also: [move('B2')] } })
  await engine.workUntil(() => readingCounts(record.game.tree)[2]! > 3)
  expect(view().jobs).toHaveLength(1)
  expect(readingCounts(record.game.tree)).toEqual([4, 4, 4])
})
