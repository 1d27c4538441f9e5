import { expect, test } from 'vitest'
import type { View } from '#core/ipc/view'
import { fakeWorkbench, rollOutCommand } from '../../support/fake-host'

const GAME = '(;SZ[9]KM[7.5];B[ee]C[Tengen.];W[cc])'

/** The parts that the window would be sent again. */
const changedParts = (before: View, after: View) =>
  Object.keys(after).filter((part) => before[part as keyof View] !== after[part as keyof View])

test('a part is made anew only when what it shows may have changed', async () => {
  const { engine, open, run, view } = fakeWorkbench()
  open(GAME)
  let last = view()
  const changes = () => changedParts(last, (last = view()))
  expect(changes()).toEqual([])

  run({ type: 'step', count: 1 })
  expect(changes()).toEqual(['position', 'analysis', 'rollouts'])

  run({ type: 'toggle-analysis' })
  await engine.work(2)
  expect(changes()).toEqual(['analysis', 'graph', 'review', 'why', 'activity'])

  run({
    type: 'comment',
    record: last.game.record,
    gameIndex: 0,
    node: last.position.node,
    text: 'Bold.',
  })
  expect(changes()).toEqual(expect.arrayContaining(['game', 'outline', 'position']))
  expect(last.position.comment).toBe('Bold.')
})

test('no two positions have one key, even in two copies of a game', () => {
  const { open, run, view } = fakeWorkbench()
  const keys = [GAME, GAME].flatMap((sgf) => {
    open(sgf)
    const first = view().position.key
    run({ type: 'step', count: 1 })
    return [first, view().position.key]
  })
  expect(new Set(keys).size).toBe(4)
})

test('a rollout tells why it ended until it is extended, and stays so after other jobs', async () => {
  const { engine, open, run, view, finishJobs } = fakeWorkbench({
    rolloutTrials: 5000,
    stopError: 0.1,
  })
  open(GAME)
  const endings = () => view().rollouts.rows.map(({ figures }) => figures?.ending)
  run(rollOutCommand('C3'))
  await finishJobs()
  run(rollOutCommand('D4'))
  await finishJobs()
  expect(endings()).toEqual(['precise', 'precise'])
  run({ type: 'set-preferences', changes: { stopError: null } }, rollOutCommand('D4'))
  await engine.work(4)
  expect(endings()).toEqual(['precise', undefined])
})

test('a view is plain data, which crosses to the window whole', async () => {
  const { engine, open, run, view } = fakeWorkbench()
  open(GAME)
  run({ type: 'toggle-analysis' }, rollOutCommand('C3', 'D4'), { type: 'review', scope: {} })
  await engine.work(6)
  expect(structuredClone(view())).toStrictEqual(view())
})
