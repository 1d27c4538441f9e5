import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { PASS } from '#core/go/coordinates'
import type { Preferences } from '#core/ipc/preferences'
import type { EngineGameView } from '#core/ipc/sitting-view'
import { asMessage } from '#core/messages/joining'
import { inEnglish } from '#core/messages/translator'
import { Line } from '#core/record/line'
import { hasResults } from '#core/results/merge-results'
import { fakeWorkbench } from '../../support/fake-host'
import { NINE, move } from '../../support/games'

const NEW_GAME = { type: 'new-game', size: NINE, handicap: 0, komi: 0.5, rules: 'Chinese' } as const

/** Unless it is given a favourite, the engine passes. */
function table(preferences: Partial<Preferences> = {}) {
  const bench = fakeWorkbench({ secondsPerMove: 0.1, playerName: 'Orla', ...preferences })
  const game = () => bench.view().sitting as EngineGameView
  return {
    ...bench,
    game,
    play: (vertex: string) => bench.run({ type: 'play', moves: [move(vertex)] }),
    until: (state: EngineGameView['state']) => bench.engine.waitUntil(() => game().state === state),
    moves: () =>
      Line.main(bench.workbench.record.game.tree).movesIn(bench.workbench.record.game.tree),
  }
}

test('in a handicap game the engine begins as White, and the record has the names and the date', async () => {
  const { run, view, until, play, workbench } = table()
  run({ ...NEW_GAME, handicap: 2, playsAs: 'B' })
  expect(() => play('E5')).toThrow("It is Yomi level 3's turn.")
  await until('your-turn')
  expect(view().position).toMatchObject({ lastMove: { color: 'W' }, black: { length: 2 } })
  expect(view().game.info).toMatchObject({ black: 'Orla', white: 'Yomi level 3' })
  expect(new Date(`${view().game.info.date}T12:00`).toDateString()).toBe(new Date().toDateString())
  expect([...workbench.record.game.tree.walk()].some(hasResults)).toBe(false)
})

test('taking on the engine at the start of a handicap game leaves the stones to the user', () => {
  const { run, game } = table()
  run({ ...NEW_GAME, handicap: 2 }, { type: 'toggle-opponent' })
  expect(game()).toMatchObject({ engineColor: 'W', state: 'thinking' })
})

test('undo takes back a move with its answer, and the engine answers the next', async () => {
  const { run, play, until, moves } = table()
  run({ ...NEW_GAME, playsAs: 'B' })
  play('C3')
  await until('your-turn')
  run({ type: 'undo' })
  expect(moves()).toBe(0)
  play('G7')
  await until('your-turn')
  expect(moves()).toBe(2)
})

test('no move lands while the user looks back, and the engine goes on when they return', async () => {
  const { run, play, until, moves, engine, game } = table()
  run({ ...NEW_GAME, playsAs: 'B' })
  play('C3')
  await engine.work()
  run({ type: 'step', count: -1 })
  await engine.work(30)
  expect([game().state, moves()]).toEqual(['looking-back', 1])
  run({ type: 'step', count: 1 })
  await until('your-turn')
  expect(moves()).toBe(2)
})

test('two passes give the count as the result, which follows the dead stones and an undo', async () => {
  const { run, play, until, view, engine, game } = table()
  run({ ...NEW_GAME, playsAs: 'B' })
  play('C3')
  await until('your-turn')
  run({ type: 'play', moves: [PASS] })
  await engine.waitUntil(() => view().game.info.result !== '')
  expect(view().game.info.result).toBe('B+80.5')
  expect(inEnglish(game().result!)).toBe('You win by 80.5 points.')
  run({ type: 'turn-group', point: move('C3') as never })
  expect(view().game.info.result).toMatch(/^W\+/)
  run({ type: 'undo' })
  expect([view().game.info.result, game().state]).toEqual(['', 'your-turn'])
})

test('after a resignation a move is only a variation, and a review ends the sitting', async () => {
  const { run, play, until, view, engine, moves } = table()
  run({ ...NEW_GAME, playsAs: 'B' })
  play('C3')
  await until('your-turn')
  run({ type: 'sitting', action: 'resign' }, { type: 'step', count: -2 })
  play('G7')
  await engine.work(30)
  expect([view().game.info.result, moves(), view().position.moveNumber]).toEqual(['W+R', 2, 1])
  run({ type: 'review', scope: {} })
  expect(view().sitting).toBeUndefined()
})

test("playing on from a finished record keeps that record's result and main line", async () => {
  const { open, run, play, until, view, moves, game } = table()
  open('(;SZ[9]RE[B+3];B[ee];W[cc])')
  run({ type: 'toggle-opponent' })
  play('G7')
  await until('your-turn')
  run({ type: 'sitting', action: 'resign' })
  expect([view().game.info.result, moves(), game().state]).toEqual(['B+3', 2, 'over'])
})

test('an engine that fails waits to be asked again', async () => {
  const { run, play, until, engine, view } = table()
  run({ ...NEW_GAME, playsAs: 'B' })
  engine.failure = new UserError(asMessage('Out of cheese.'))
  play('C3')
  await until('halted')
  expect(inEnglish(view().notice!.text)).toBe('Out of cheese.')
  run({ type: 'sitting', action: 'go-on' })
  await until('your-turn')
})

test('the teacher stops at a move that a comparison finds to lose enough, and at no other', async () => {
  const { run, play, until, engine, game, moves } = table({ teaches: true, teachingPoints: 6 })
  run({ ...NEW_GAME, playsAs: 'B' })
  // A comparison has each move lose as many points as its column's number.
  engine.favourite = move('A5')
  play('J5')
  await until('halted')
  expect(inEnglish(game().objection!.verdict)).toMatch(/^J5 loses about 8 points \([^)]+\)\.$/)
  run({ type: 'sitting', action: 'try-again' })
  expect([moves(), game().state]).toEqual([0, 'your-turn'])
  play('E5')
  await until('your-turn')
  expect(moves()).toBe(2)
})
