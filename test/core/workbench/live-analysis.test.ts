import { expect, test } from 'vitest'
import { pointAt } from '#core/go/coordinates'
import { gameInfo } from '#core/record/game-info'
import { ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { savedAnalyses } from '#core/results/analyses'
import { hasResults } from '#core/results/merge-results'
import { VISITS_A_SLICE, fakeWorkbench } from '../../support/fake-host'

const GAME = '(;SZ[9]KM[7.5];B[ee];W[cc];B[gc])'
const TOGGLE = { type: 'toggle-analysis' } as const
const FORWARD = { type: 'step', count: 1 } as const

async function analysing(slices = 2) {
  const fake = fakeWorkbench()
  const record = fake.open(GAME)
  fake.run(TOGGLE)
  await fake.engine.work(slices)
  const savedAt = (node = ROOT) => {
    const { tree } = record.game
    return savedAnalyses(tree.node(node), Replay.to(tree, node).position())
  }
  return { ...fake, record, savedAt }
}

test('a snapshot that comes after the user has moved on goes to its own position', async () => {
  const { engine, run, view, savedAt } = await analysing()
  run(FORWARD)
  await engine.work()
  expect(view().analysis.analysis).toBeUndefined()
  expect(savedAt()).toMatchObject([{ analysis: { visits: 3 * VISITS_A_SLICE } }])
  await engine.work()
  expect(view().analysis.analysis?.candidates[0].blackLead).toBe(1)
})

test('however fast the user moves, one search runs, and it is of the board', async () => {
  const { engine, run, view } = await analysing()
  run(FORWARD, FORWARD, { type: 'step', count: -1 }, FORWARD, FORWARD)
  await engine.work(2)
  expect(engine.slicesUnderWay).toBe(1)
  expect(view().analysis.analysis).toMatchObject({
    visits: VISITS_A_SLICE,
    candidates: [{ blackLead: 3 }],
  })
})

test('it is at rest only once its last snapshot is on show', async () => {
  const { engine, run, view } = await analysing()
  run(TOGGLE)
  expect(view().activity).toMatchObject({ isAnalysing: false, isAtRest: false })
  await engine.work()
  expect(view().activity.isAtRest).toBe(true)
  expect(view().analysis.analysis?.visits).toBe(3 * VISITS_A_SLICE)
  expect(engine.slicesUnderWay).toBe(0)
})

test('it goes on from what the record holds', async () => {
  const { engine, run, view } = await analysing()
  run(TOGGLE)
  await engine.work(2)
  expect(engine.slicesUnderWay).toBe(0)
  run(FORWARD, { type: 'step', count: -1 }, TOGGLE)
  await engine.work()
  expect(view().analysis.analysis?.visits).toBe(4 * VISITS_A_SLICE)
})

test('it does not spill over into another record', async () => {
  const { engine, open, view } = await analysing()
  const other = open(GAME)
  await engine.work(2)
  expect(view().activity.isAnalysing).toBe(false)
  expect(view().analysis.analysis).toBeUndefined()
  expect(hasResults(other.game.tree.root)).toBe(false)
})

test('a failure turns it off, is told, and loses nothing', async () => {
  const { engine, view, savedAt } = await analysing()
  engine.failure = new Error('gone')
  await engine.work(2)
  expect(view()).toMatchObject({ activity: { isAnalysing: false }, notice: { kind: 'error' } })
  expect(savedAt()).toMatchObject([{ analysis: { visits: 2 * VISITS_A_SLICE } }])
})

test('a restricted search is shown, is not saved, and ends with its position', async () => {
  const { engine, run, view, savedAt } = await analysing()
  run({ type: 'restrict', mode: 'only', points: [pointAt(2, 2)] })
  await engine.work(8)
  expect(view().analysis.analysis?.visits).toBe(7 * VISITS_A_SLICE)
  expect(savedAt()).toMatchObject([{ analysis: { visits: 3 * VISITS_A_SLICE } }])
  run(FORWARD)
  expect(view().activity.restriction).toBeUndefined()
})

test('analysis under another komi stands beside the first, which undo brings back', async () => {
  const { engine, run, view, record } = await analysing(9)
  run({ type: 'set-info', info: { ...gameInfo(record.game.tree), komi: 0.5 } })
  await engine.work(2)
  expect(view().analysis.analysis?.visits).toBe(VISITS_A_SLICE)
  run(TOGGLE, { type: 'undo' })
  expect(view().analysis).toMatchObject({
    isStale: false,
    analysis: { visits: 10 * VISITS_A_SLICE },
  })
})

test('a result for a node that has been deleted is dropped', async () => {
  const { engine, run, view, record } = await analysing(0)
  run(FORWARD)
  await engine.work()
  run({ type: 'delete-node' })
  await engine.work(2)
  expect([...record.game.tree.walk()]).toHaveLength(1)
  expect(view()).toMatchObject({ activity: { isAnalysing: true }, notice: undefined })
})
