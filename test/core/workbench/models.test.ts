// Whose analysis the window shows when a record holds several networks', and the policy overlay.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { EMBEDDED_ENGINE, modelEngine } from '#core/engine/descriptor'
import { fakeWorkbench } from '../../support/fake-host'

const GAME = '(;SZ[9]KM[7.5];B[ee];W[cc];B[gc];W[gg];B[cg];W[ec])'
const SMALL = modelEngine('b10c128', 'a'.repeat(16))
const LARGE = modelEngine('b18c384nbt', 'b'.repeat(16))

function withRecord() {
  const fake = fakeWorkbench()
  fake.open(GAME)
  const use = (name: string, speed = 100) => {
    fake.networks.model = name === EMBEDDED_ENGINE ? undefined : { name, speed }
    fake.workbench.work.follow()
  }
  const review = async (scope = {}) => {
    fake.run({ type: 'review', scope })
    await fake.finishJobs()
  }
  const graphedBy = () => [
    ...new Set(fake.view().graph.flatMap(({ standing }) => standing?.analyst ?? [])),
  ]
  return { ...fake, use, review, graphedBy }
}

test('the graph is by one network: the last to review, or a stronger one that has done half as much as any', async () => {
  const { use, review, graphedBy } = withRecord()
  await review()
  use(SMALL)
  await review({ to: 2 })
  expect(graphedBy()).toEqual([SMALL])
  use(LARGE)
  expect(graphedBy()).toEqual([EMBEDDED_ENGINE])
  use(SMALL)
  await review({ to: 3 })
  use(LARGE)
  expect(graphedBy()).toEqual([SMALL])
})

test("a stronger network's analysis shows, though it isn't installed and has far fewer visits", async () => {
  const { use, review, graphedBy, view } = withRecord()
  await review({ visits: 100_000 })
  use(LARGE)
  await review({ visits: 10, to: 4 })
  use(SMALL)
  expect(graphedBy()).toEqual([LARGE])
  expect(view().analysis.analysis).toMatchObject({ engine: LARGE, visits: 10 })
  expect(view().secondOpinion).toBeUndefined()

  use(EMBEDDED_ENGINE)
  expect(view().analysis.analysis).toMatchObject({ engine: EMBEDDED_ENGINE, visits: 100_000 })
  expect(view().secondOpinion).toBeUndefined()
})

test('a review is not done again for a speed that has wobbled, but is for more visits', async () => {
  const { use, review, view } = withRecord()
  const visits = () => view().analysis.analysis!.visits
  use(SMALL, 240)
  await review()
  const first = visits()
  use(SMALL, 320)
  await review()
  expect(visits()).toBe(first)
  await review({ visits: first + 1 })
  expect(visits()).toBe(first + 1)
})

test('the policy is of the position on the board, however late an answer comes', async () => {
  const { engine, run, view } = withRecord()
  run({ type: 'set-preferences', changes: { showPolicy: true } })
  await engine.work()
  expect(view().instinct?.blackLead).toBe(0)
  run({ type: 'step', count: 1 })
  await nextTurn()
  run({ type: 'step', count: 1 })
  await engine.work()
  expect(view().instinct).toBeUndefined()
  await engine.work()
  expect(view().instinct?.blackLead).toBe(2)
  run({ type: 'set-preferences', changes: { showPolicy: false } })
  expect(view().instinct).toBeUndefined()
})
