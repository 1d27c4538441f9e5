import { expect, test } from 'vitest'
import { ROOT } from '#core/record/game-tree'
import { commentOf } from '#core/record/nodes'
import { hasResults } from '#core/results/merge-results'
import { fakeWorkbench } from '../../support/fake-host'
import { move } from '../../support/games'

const named = (name: string) => `(;SZ[9]GN[${name}];B[ee])`

test('a record takes the place of a blank tab, and of no other', () => {
  const { open, view } = fakeWorkbench()
  open(named('one'))
  open(named('two'))
  expect(view().tabs).toHaveLength(2)
  expect(view().game.info.title).toBe('two')
})

test('closing shows the neighbour, and closing the last leaves an empty game', () => {
  const { workbench, open, view } = fakeWorkbench()
  const [one, two, three] = ['one', 'two', 'three'].map((name) => open(named(name)))
  workbench.select(two)
  workbench.close(two)
  expect(view().game.info.title).toBe('three')
  workbench.close(one)
  expect(view().game.info.title).toBe('three')
  workbench.close(three)
  expect(view()).toMatchObject({ tabs: [{ isDirty: false }], position: { width: 19 } })
})

test('each game of a collection keeps its place and its undo', () => {
  const { open, run, view } = fakeWorkbench()
  open(named('one') + named('two'))
  run({ type: 'play', moves: [move('C3')] }, { type: 'select-game', index: 1 })
  expect(view()).toMatchObject({ game: { canUndo: false }, position: { moveNumber: 0 } })
  run({ type: 'select-game', index: 0 })
  expect(view()).toMatchObject({ game: { canUndo: true }, position: { moveNumber: 1 } })
})

test('a preference that is out of range falls back alone', () => {
  const { run, view } = fakeWorkbench()
  run({ type: 'set-preferences', changes: { theme: 'dark', textScale: 99 } })
  expect(view().preferences).toMatchObject({ theme: 'dark', textScale: 1 })
})

test('keystrokes that arrive after a change of tab go to the record that they were typed in', () => {
  const { open, run, view } = fakeWorkbench()
  const [first] = [open(named('one')), open(named('two'))]
  run({ type: 'comment', record: first.id, gameIndex: 0, node: ROOT, text: 'Late.' })
  expect([commentOf(first.game.tree.root), view().position.comment]).toEqual(['Late.', ''])
})

test("a review's result for an undone move doesn't land on the one played in its place", async () => {
  const { engine, open, run, finishJobs } = fakeWorkbench()
  const { game } = open('(;SZ[9])')
  run({ type: 'play', moves: [move('E5'), move('C3')] }, { type: 'review', scope: { visits: 8 } })
  await engine.work()
  run({ type: 'undo' }, { type: 'play', moves: [move('G7'), move('C7')] })
  await finishJobs()
  expect([...game.tree.walk()].map(hasResults)).toEqual([true, false, false])
})
