import { expect, test } from 'vitest'
import type { DrillView, GuessView } from '#core/ipc/sitting-view'
import { gamesOf } from '#core/library/statistics'
import { inSentences } from '#core/messages/joining'
import { inEnglish } from '#core/messages/translator'
import type { Outcome } from '#core/practice/answer'
import { deckOf } from '#core/practice/deck'
import { afterAnswer } from '#core/practice/schedule'
import { mistakeExercise } from '#core/workbench/mistake-exercise'
import { fakeWorkbench } from '../../support/fake-host'
import { move } from '../../support/games'
import { confirmed, libraryOf, named } from '../../support/library'

const GAME = confirmed(named({ PB: 'Orla' }), { 13: ['A2', 20], 7: ['A8', 10] })

/** A comparison has each move lose as many points as its column's number. */
async function drilling(games = [GAME, GAME]) {
  const bench = fakeWorkbench({ showPolicy: true })
  const answers: Outcome[] = []
  const drill = () => bench.view().sitting as DrillView
  const settled = () =>
    bench.engine.waitUntil(() => !['loading', 'weighing'].includes(drill().state))
  const { fresh } = deckOf(gamesOf(libraryOf({ 'a.sgf': GAME }), 'Orla'), {}, new Date())
  bench.workbench.drill(
    fresh.map((each) =>
      mistakeExercise(each, {
        gameOf: async (each) => games[fresh.indexOf(each)],
        record: async (_drill, outcome) => (
          answers.push(outcome),
          afterAnswer(undefined, outcome, new Date())
        ),
      }),
    ),
  )
  await settled()
  return {
    ...bench,
    answers,
    drill,
    feedback: () => inEnglish(inSentences(drill().feedback)),
    answer: (vertex: string) => (bench.run({ type: 'play', moves: [move(vertex)] }), settled()),
    act: (action: 'go-on' | 'try-again' | 'reveal') => (
      bench.run({ type: 'sitting', action }),
      settled()
    ),
  }
}

test('a drill shows the position and nothing of its answer', async () => {
  const { view, run, engine } = await drilling()
  await engine.work(3)
  expect(view()).toMatchObject({
    position: { moveNumber: 12, nextMoves: [] },
    analysis: { analysis: undefined },
    instinct: undefined,
    why: undefined,
    tabs: [{ isDirty: false }],
  })
  for (const type of ['toggle-analysis', 'engine-move'] as const)
    expect(() => run({ type })).toThrow('That would give the answer away.')
})

test('any move that is good enough is right', async () => {
  const { answer, drill, answers, feedback } = await drilling()
  await answer('B8')
  expect([drill().state, drill().solved, answers]).toEqual(['right', 1, ['right']])
  expect(feedback()).toContain('In the game, J1 lost about 20 points against A2.')
})

test('a wrong move is shown its punishment but not the answer, and only the first try counts', async () => {
  const { answer, act, drill, answers, feedback, view } = await drilling()
  await answer('J9')
  expect(feedback()).toMatch(/^J9 loses about 8 points[^A]*$/)
  expect(view().position.moveNumber).toBe(14)
  await act('try-again')
  await answer('A2')
  expect([drill().state, drill().solved, answers]).toEqual(['right', 0, ['wrong']])
})

test('asking for the answer counts as wrong, and skipping counts as nothing', async () => {
  const { act, drill, answers } = await drilling()
  await act('go-on')
  await act('reveal')
  expect(drill().lines.map(({ caption }) => inEnglish(caption))).toEqual([
    'Best: A8',
    'In the game: F2',
  ])
  await act('go-on')
  expect([drill().state, answers]).toEqual(['finished', ['wrong']])
})

test('an answer that is stopped before its verdict is asked again', async () => {
  const { run, engine, drill, answers, view } = await drilling()
  run({ type: 'play', moves: [move('J9')] }, { type: 'stop-everything' })
  await engine.waitUntil(() => drill().state === 'asked')
  expect([view().position.moveNumber, answers]).toEqual([12, []])
})

test('a drill whose game has changed is passed over, with a word', async () => {
  const { drill, view } = await drilling([named({}, 'A1'), GAME])
  expect(drill()).toMatchObject({ number: 2, state: 'asked' })
  expect(inEnglish(view().notice!.text)).toContain('its game has changed')
})

test("guessing hides the record's future, scores both moves, and leaves the record alone", async () => {
  const { open, run, view, engine } = fakeWorkbench()
  const record = open('(;SZ[9]RE[B+R];B[ee];W[cc]C[Next is G7.];B[gc];W[cg])')
  const { tree } = record.game
  const round = () => view().sitting as GuessView
  engine.favourite = move('E5')
  run({ type: 'guess', side: 'B' }, { type: 'play', moves: [move('E5')] })
  expect(view()).toMatchObject({
    position: { moveNumber: 2, comment: '', nextMoves: [] },
    game: { info: { result: '' } },
  })
  expect(() => run({ type: 'play', moves: [move('E5')] })).toThrow("can't be played")
  await engine.waitUntil(() => !round().isWeighing)
  engine.favourite = move('G7')
  run({ type: 'play', moves: [move('A1')] })
  await engine.waitUntil(() => !round().isWeighing)
  expect(
    round().guesses.map(({ guessed, played }) => [guessed.loss?.points, played.loss?.points]),
  ).toEqual([
    [0, 0],
    [20, 0],
  ])
  expect([round().isFinished, view().position.moveNumber]).toEqual([true, 4])
  expect(record.game.tree).toBe(tree)
})

test('a change of side never asks a move that is on the board already', () => {
  const { open, run, view } = fakeWorkbench()
  open('(;SZ[9];B[ee];W[cc];B[gc];W[cg])')
  run({ type: 'guess', side: 'B' }, { type: 'sitting', action: 'go-on' }, { type: 'guess' })
  expect(view().position.moveNumber).toBe(2)
})

test('guessing works on a board that no engine plays, and on a move that the rules forbid', () => {
  const { open, run, view } = fakeWorkbench()
  open('(;SZ[25];B[aa];W[aa];B[bb])')
  const corner = move('A25', { width: 25, height: 25 })
  run({ type: 'guess' }, { type: 'play', moves: [corner] }, { type: 'play', moves: [corner] })
  expect(view().sitting).toMatchObject({ guesses: { length: 2 }, isFinished: false })
})
