import { expect, test } from 'vitest'
import { writeSgf } from '#core/formats/sgf-writer'
import type { Point } from '#core/go/coordinates'
import type { GameTree } from '#core/record/game-tree'
import { fakeWorkbench } from '../../support/fake-host'
import { gameOf, move } from '../../support/games'
import { REVIEWER, withReview } from '../../support/reviews'

const GAME = gameOf('E5 C5 E7 E3 A1 G4 G6 J9 F4')
const REVIEWED = withReview(GAME, { 5: ['G4', 14], 8: ['F4', 9] })

function opened(tree: GameTree) {
  const fake = fakeWorkbench()
  fake.open(writeSgf([tree]))
  return fake
}

const play = (vertex: string) => ({ type: 'play' as const, moves: [move(vertex)] })

test("a trial move leaves the game's review in sight, and the way back to it open", () => {
  const { run, view } = opened(REVIEWED)
  const mistakes = () =>
    view().review.game.flatMap(({ loss }) => (loss?.points ? loss.moveNumber : []))
  run({ type: 'go-to-move', moveNumber: 2 }, play('C7'), play('C8'))
  expect(mistakes()).toEqual([5, 8])
  expect(view().position.forkMoveNumber).toBe(2)

  run({ type: 'step', count: -2 }, { type: 'go-to-mistake', direction: 1 })
  expect(view().why?.loss.moveNumber).toBe(5)
  run(play('B2'), { type: 'go-to-mistake', direction: -1 })
  expect(view().why?.loss).toMatchObject({ moveNumber: 5, move: move('A1') })
  run(play('B2'), play('B3'), { type: 'back-to-game' }, { type: 'step', count: 1 })
  expect(view().position.lastMove?.move).toBe(move('A1'))
})

test('a move is graded as it is played, and joins the candidates where it was chosen', async () => {
  const { engine, run, view } = opened(GAME)
  run({ type: 'toggle-analysis' })
  await engine.work(2)
  run(play('B2'))
  await engine.workUntil(() => view().lastLoss !== undefined)
  expect(view().lastLoss?.move).toBe(move('B2'))
  run({ type: 'toggle-analysis' }, { type: 'step', count: -1 })
  expect(view().analysis.analysis?.candidates.map((each) => each.move)).toContain(move('B2'))
})

test("entering moves where nothing is analysed doesn't start the engine", async () => {
  const { engine, run, view } = opened(GAME)
  run(play('B2'))
  await engine.work(3)
  expect(view().graph.flatMap(({ standing }) => standing ?? [])).toEqual([])
})

test("one engine's figures are on show, and a partial review by another takes their place", async () => {
  const { run, view, finishJobs } = opened(REVIEWED)
  const sources = () => [
    view().review.analyst,
    view().analysis.analysis?.engine,
    view().secondOpinion,
  ]
  expect(sources()).toEqual([REVIEWER, REVIEWER, undefined])
  run({ type: 'review', scope: { to: 2 } })
  await finishJobs()
  expect(sources()).toEqual(['yomi', 'yomi/network-1', undefined])
  run({ type: 'show-analyst', family: REVIEWER })
  expect(sources()).toEqual([REVIEWER, REVIEWER, undefined])
  expect(view().review.analysts).toEqual([REVIEWER, 'yomi'])
})

test('a line replaces an arrow between its points, and drawing it again removes it', () => {
  const { run, view } = opened(GAME)
  const [from, to] = ['A1', 'C3'].map((vertex) => move(vertex) as Point)
  run({ type: 'draw-line', from, to, arrow: true }, { type: 'draw-line', from, to, arrow: false })
  expect(view().position.markup.lines).toEqual([{ from, to, arrow: false }])
  run({ type: 'draw-line', from: to, to: from, arrow: false })
  expect(view().position.markup.lines).toEqual([])
})

test("a label is the user's text, and takes the place of a mark", () => {
  const { run, view } = opened(GAME)
  const point = move('A1') as Point
  run({ type: 'mark', tool: 'square', point }, { type: 'label', point, text: 'a]:\\急所' })
  expect(view().position.markup).toMatchObject({
    shapes: [],
    labels: [{ point, text: 'a]:\\急所' }],
  })
})
