import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { writeSgf } from '#core/formats/sgf-writer'
import { pointAt } from '#core/go/coordinates'
import type { GameCommand } from '#core/ipc/commands'
import { setComment } from '#core/record/edits'
import { ROOT } from '#core/record/game-tree'
import { commentOf } from '#core/record/nodes'
import { ROLLOUTS } from '#core/results/rollouts'
import { runGameCommand } from '#core/workbench/game-commands'
import { MOST_UNDO_STEPS, OpenGame } from '#core/workbench/open-game'
import { outlineOf } from '#core/workbench/outline'
import { NINE, game, gameOf, move } from '../../support/games'
import { entriesOf, rollOut, trialsOf } from '../../support/rollouts'

const point = fc.tuple(fc.nat(3), fc.nat(3)).map(([x, y]) => pointAt(x, y))
const commands = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: point.map((each) => ({ type: 'play', moves: [each] })) },
    {
      weight: 3,
      arbitrary: fc.integer({ min: -3, max: 2 }).map((count) => ({ type: 'step', count })),
    },
    fc.record({ type: fc.constant('set-stone'), color: fc.constantFrom('B', 'W'), point }),
    fc.record({
      type: fc.constant('mark'),
      tool: fc.constantFrom('triangle', 'letter', 'number'),
      point,
    }),
    fc.constantFrom(
      { type: 'promote' },
      { type: 'delete-node' },
      { type: 'switch-turn' },
      { type: 'switch-variation', direction: 1 },
    ),
  ),
  { maxLength: 60, size: 'max' },
) as fc.Arbitrary<GameCommand[]>

function edited(steps: GameCommand[]) {
  const open = new OpenGame(gameOf('', { width: 4, height: 4 }))
  for (const command of steps) {
    try {
      runGameCommand(open, command)
    } catch (error) {
      expect(error).toBeInstanceOf(UserError)
    }
  }
  return open
}

test('any edits can all be undone, and all redone', () => {
  fc.assert(
    fc.property(commands, (steps) => {
      const open = edited(steps)
      const end = open.tree
      while (open.canUndo) open.undo()
      expect(writeSgf([open.tree])).toBe(writeSgf([edited([]).tree]))
      while (open.canRedo) open.redo()
      expect(open.tree).toBe(end)
    }),
  )
})

test('the outline gives every node a cell of its own, below its parent', () => {
  fc.assert(
    fc.property(commands, (steps) => {
      const { tree } = edited(steps)
      const { ids, parents, rows, columns } = outlineOf(tree)
      expect(new Set(Array.from(ids, (_, i) => `${rows[i]} ${columns[i]}`)).size).toBe(
        [...tree.walk()].length,
      )
      for (const [i, parent] of parents.entries()) if (i > 0) expect(rows[i]).toBe(rows[parent] + 1)
    }),
  )
})

test('back and forward retrace the variation that was being followed', () => {
  const open = new OpenGame(game('(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd];B[ee]))'))
  open.step(3)
  open.switchVariation(1)
  open.step(-3)
  open.step(9)
  expect(open.tree.node(open.cursor).properties.B).toEqual(['ee'])
})

test("undo takes back the user's edit, and keeps the trials run since", async () => {
  const open = new OpenGame(gameOf(''))
  runGameCommand(open, { type: 'add-variation', moves: [move('E5')] })
  open.tree = (await rollOut(open.tree, 'C3', 100)).tree
  open.undo()
  expect([open.tree.root.children, trialsOf(open.tree)]).toEqual([[], [100]])
})

test('undoing "start again" brings back that rollout, and leaves the others extended', async () => {
  const open = new OpenGame((await rollOut(gameOf(''), 'C3 E5', 200)).tree)
  const entry = ROLLOUTS.entries(open.tree.root, NINE)[0]!
  const { text } = entry
  open.edit([ROLLOUTS.without(open.tree, ROOT, [entry]), ROOT], {
    discards: [{ ...entry, node: ROOT, shelf: ROLLOUTS }],
  })
  open.tree = (
    await rollOut((await rollOut(open.tree, 'C3', 50, { seed: 9 })).tree, 'E5', 300)
  ).tree
  open.undo()
  expect(entriesOf(open.tree)[0].text).toBe(text)
  expect(trialsOf(open.tree)).toEqual([200, 300])
  open.redo()
  expect(trialsOf(open.tree)).toEqual([300, 50])
})

test('a node that is added after an undo never gets the id of the one that was undone', () => {
  const open = new OpenGame(gameOf(''))
  const ids = Array.from({ length: 600 }, (_, i) => {
    runGameCommand(open, { type: 'play', moves: [pointAt(i % 9, 0)] })
    const { cursor } = open
    open.undo()
    return cursor
  })
  expect(new Set(ids).size).toBe(ids.length)
  open.redo()
  expect([...open.tree.walk()]).toHaveLength(2)
})

test('undo goes back a bounded number of steps', () => {
  const open = new OpenGame(gameOf(''))
  for (let i = 0; i < MOST_UNDO_STEPS + 5; i++)
    open.edit([setComment(open.tree, ROOT, `${i}`), ROOT])
  while (open.canUndo) open.undo()
  expect(commentOf(open.tree.root)).toBe('4')
})
