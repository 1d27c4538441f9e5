import { describe, expect, test } from 'vitest'
import { message } from '#core/messages/message'
import { ROOT } from '#core/record/game-tree'
import { FIRST_CHECKPOINT } from '#core/trial/tally'
import type { OpenRecord } from '#core/workbench/open-record'
import { fakeWorkbench, rollOutCommand } from '../../support/fake-host'
import { move } from '../../support/games'
import { entriesOf } from '../../support/rollouts'

const GAME = '(;SZ[9]KM[7.5]PB[Orla]PW[Tobin];B[ee];W[cc](;B[gc];W[cg])(;B[cg]))'
const OTHER = '(;SZ[9]KM[7.5]PB[Mira]PW[Sol];B[cc];W[gg])'
const TINY = '(;SZ[2]KM[0.5])'
const COMPARE = { type: 'roll-out', choice: { kind: 'played' } } as const
const trialsIn = ({ game }: OpenRecord, node = ROOT) =>
  entriesOf(game.tree, node).map(({ rollout }) => rollout?.tally.trials)

describe('rollouts', () => {
  test('a comparison in one tab leaves the rollout in another running', async () => {
    const { engine, open, run, view, finishJobs } = fakeWorkbench({ rolloutTrials: 400 })
    const first = open(GAME)
    run(rollOutCommand('C3'))
    await engine.work(3)
    const second = open(OTHER)
    run(COMPARE)
    expect(view().jobs).toMatchObject([
      {
        kind: 'rollout',
        title: message('record.players', { black: 'Orla', white: 'Tobin' }),
        isInSight: false,
      },
      {
        kind: 'rollout',
        title: message('record.players', { black: 'Mira', white: 'Sol' }),
        isInSight: true,
      },
    ])
    await finishJobs()
    expect([trialsIn(first), trialsIn(second)]).toEqual([[400], [400, 400]])
  })

  test('each has its own stop, which keeps what it has done', async () => {
    const { engine, open, run, view, finishJobs } = fakeWorkbench({ rolloutTrials: 400 })
    const record = open(GAME)
    run(rollOutCommand('C3'), { type: 'step', count: 1 }, rollOutCommand('G7'))
    await engine.work(3)
    expect(view().jobs.map(({ moveNumber, isInSight }) => [moveNumber, isInSight])).toEqual([
      [0, false],
      [1, true],
    ])
    run({ type: 'stop-jobs', ids: [view().jobs[0].id] })
    await finishJobs()
    expect(trialsIn(record)[0]).toBeGreaterThan(0)
    expect(trialsIn(record)[0]).toBeLessThan(400)
    expect(trialsIn(record, record.game.cursor)).toEqual([400])
  })

  test.each([
    [200, 400],
    [400, 200],
    [400, 400],
  ])('one to %i trials and another to %i share a move, and it gets the most', async (a, b) => {
    const shared = fakeWorkbench({ rolloutTrials: a })
    const record = shared.open(GAME)
    shared.run(rollOutCommand('C3', 'D4'))
    await shared.engine.work(5)
    shared.run(
      { type: 'set-preferences', changes: { rolloutTrials: b } },
      rollOutCommand('D4', 'F6'),
    )
    await shared.finishJobs()
    expect(trialsIn(record)).toEqual([a, 400, b])
    // Only the step that was under way may have been played twice.
    expect(shared.engine.trialsPlayed).toBeLessThanOrEqual(a + 400 + b + FIRST_CHECKPOINT)

    const alone = fakeWorkbench({ rolloutTrials: 400 })
    const unbroken = alone.open(GAME)
    alone.run(rollOutCommand('D4'))
    await alone.finishJobs()
    expect(entriesOf(record.game.tree)[1]).toEqual(entriesOf(unbroken.game.tree)[0])
  })

  test('one that is started just after a stop is not left to the stopped one', async () => {
    const { engine, open, run, finishJobs } = fakeWorkbench({ rolloutTrials: 5000 })
    const record = open(GAME)
    run(rollOutCommand('C3'))
    await engine.work(3)
    run({ type: 'stop-everything' }, { type: 'set-preferences', changes: { rolloutTrials: 300 } })
    run(rollOutCommand('C3'))
    await finishJobs()
    expect(trialsIn(record)).toEqual([300])
  })

  test('starting one again in mid-run leaves the others running', async () => {
    const { engine, open, run, view, finishJobs } = fakeWorkbench({ rolloutTrials: 400 })
    open(GAME)
    run(rollOutCommand('C3', 'D4'))
    await engine.work(8)
    run(
      { type: 'set-preferences', changes: { rolloutSeed: 2 } },
      { type: 'restart-rollout', index: 0 },
    )
    await finishJobs()
    expect(view().rollouts.rows.map(({ figures }) => figures)).toMatchObject([
      { move: move('D4'), seed: 1, estimate: { trials: 400 } },
      { move: move('C3'), seed: 2, estimate: { trials: 400 } },
    ])
  })

  test('deleting the position ends its job, whether it was ranking or rolling out', async () => {
    for (const command of [COMPARE, rollOutCommand('C3')]) {
      const { engine, open, run, view, finishJobs } = fakeWorkbench()
      open(GAME)
      run({ type: 'step', count: 1 }, command)
      await engine.work(2)
      run({ type: 'delete-node' })
      await finishJobs()
      expect(view().notice).toBeUndefined()
    }
  })

  test('a failure is told, and ends only that job', async () => {
    const { engine, open, run, view, finishJobs } = fakeWorkbench({ rolloutTrials: 100 })
    open(GAME)
    run(rollOutCommand('C3'))
    const other = open(OTHER)
    run(rollOutCommand('D4'))
    engine.failure = new Error('out of luck')
    await finishJobs()
    expect(view().notice).toMatchObject({ kind: 'error' })
    expect(trialsIn(other)).toEqual([100])
  })
})

describe('reviews', () => {
  const REVIEW = { type: 'review', scope: { visits: 8 } } as const

  test('run side by side, on the line that is being followed in each', async () => {
    const { open, run, view, finishJobs } = fakeWorkbench()
    open(OTHER)
    run(REVIEW)
    open(GAME)
    run(REVIEW, { type: 'step', count: 3 }, { type: 'switch-variation', direction: 1 }, REVIEW)
    expect(view().jobs).toHaveLength(3)
    await finishJobs()
    expect(view().graph.flatMap(({ loss }) => loss?.move ?? [])).toEqual(
      ['E5', 'C7', 'C3'].map((each) => move(each)),
    )
  })

  test('a second of the same line takes over from the first', async () => {
    const { engine, open, run, view } = fakeWorkbench()
    open(GAME)
    run(REVIEW)
    await engine.work()
    const [{ id }] = view().jobs
    run(REVIEW)
    expect(view().jobs.map((job) => job.id)).toEqual([id + 1])
    await engine.work(2)
    expect(engine.slicesUnderWay).toBe(1)
  })
})

describe('proofs', () => {
  const SOLVE = { type: 'pose-problem', kind: 'score', targets: [] } as const

  test('go on behind another tab, and then give their table back', async () => {
    const { engine, open, run, view, finishJobs } = fakeWorkbench()
    const first = open(TINY)
    run(SOLVE)
    open(TINY)
    run(SOLVE)
    await engine.work(2)
    expect(view().jobs).toMatchObject([
      { kind: 'proof', isInSight: false, progress: { count: 200 } },
      { kind: 'proof', isInSight: true },
    ])
    engine.canProve = true
    await finishJobs()
    expect(engine.openProvers).toBe(1)
    run({ type: 'select-record', id: first.id })
    expect(view().solver?.answers).toMatchObject([{ first: 'B', isProven: true }])
    expect(engine.openProvers).toBe(0)
  })

  test('one that is stopped says that it has no proof', async () => {
    const { engine, open, run, view } = fakeWorkbench()
    open(TINY)
    run(SOLVE)
    await engine.work()
    run({ type: 'stop-jobs', ids: [view().jobs[0].id] })
    await engine.work()
    expect(view().solver?.answers).toMatchObject([{ isProven: false, text: expect.anything() }])
  })
})

test("closing a tab stops its jobs, and nobody else's", async () => {
  const { engine, workbench, open, run, view } = fakeWorkbench()
  open(GAME)
  run(rollOutCommand('C3'))
  const closing = open(TINY)
  run(
    { type: 'roll-out', choice: { kind: 'moves', moves: [null] } },
    { type: 'pose-problem', kind: 'score', targets: [] },
  )
  await engine.work()
  workbench.close(closing)
  await engine.work(2)
  expect(view().jobs).toMatchObject([
    { title: message('record.players', { black: 'Orla', white: 'Tobin' }) },
  ])
  expect([engine.slicesUnderWay, engine.openProvers]).toEqual([1, 0])
})
