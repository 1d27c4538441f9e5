import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatVertex } from '#core/go/coordinates'
import { Line } from '#core/record/line'
import { lineAlong, nodePathOf, parseNodePath } from '#core/record/node-path'
import { moveOf } from '#core/record/nodes'
import { Replay, replayer } from '#core/record/replay'
import { NINE, game } from '../../support/games'
import { trees } from '../../support/trees'

const TREE = game('(;SZ[9];B[ee](;W[cc];B[gc](;W[cg])(;W[gg];B[cg]))(;W[gg];B[cc])(;AB[aa];W[ba]))')

function movesAlong(path: string) {
  const line = lineAlong(TREE, parseNodePath(path)!)
  return line
    .nodesIn(TREE)
    .flatMap((node) => {
      const played = moveOf(node, NINE)
      return played ? formatVertex(played.move, NINE) : []
    })
    .join(' ')
}

test.each([
  ['main', 'E5 C7 G7 C3'],
  ['2:G3', 'E5 G3 C7'],
  ['2:g3', 'E5 G3 C7'],
  ['2:2', 'E5 G3 C7'],
  ['4:G3', 'E5 C7 G7 G3 C3'],
  ['2:1, 4:2', 'E5 C7 G7 G3 C3'],
  ['2:3', 'E5 B9'],
])('the path %s gives the line %s', (path, moves) => expect(movesAlong(path)).toBe(moves))

test.each([
  ['2:A1', 'Move 2 has no variation A1. It has: C7, G3 and 3.'],
  ['9:C3', 'The line has no move 9 to turn at.'],
  ['4:G3,2:G3', 'The line has no move 2 to turn at.'],
])('the path %s is refused with what there is', (path, refusal) =>
  expect(() => movesAlong(path)).toThrow(refusal),
)

test.each(['', '17', '0:D4', '3:0', '3:D4,', 'D4:3'])('"%s" is no path', (text) =>
  expect(parseNodePath(text)).toBeUndefined(),
)

test("every node's path leads back to the line through it", () => {
  fc.assert(
    fc.property(trees, (tree) => {
      for (const { id } of tree.walk())
        expect(lineAlong(tree, parseNodePath(nodePathOf(tree, id))!)).toEqual(
          Line.through(tree, id),
        )
    }),
  )
})

test('a position on a line takes in the setup before its next move', () => {
  const line = lineAlong(TREE, parseNodePath('2:3')!)
  expect(Replay.to(TREE, line.nodeAfter(TREE, 1)).position().black).toHaveLength(2)
  expect(() => line.nodeAfter(TREE, 3)).toThrow('There is no move 3: this line has 2 moves.')
})

test('replaying from node to node, in any order, equals replaying from the start', () => {
  fc.assert(
    fc.property(trees, fc.array(fc.nat()), (tree, places) => {
      const nodes = [...tree.walk()]
      const replayTo = replayer(tree)
      for (const { id } of [...nodes, ...places.map((place) => nodes[place % nodes.length])]) {
        const [walked, fresh] = [replayTo(id), Replay.to(tree, id)]
        expect([walked.position(), walked.situation().history]).toEqual([
          fresh.position(),
          fresh.situation().history,
        ])
      }
    }),
    { numRuns: 40 },
  )
})
