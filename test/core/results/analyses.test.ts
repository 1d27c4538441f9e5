import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Branch } from '#core/engine/engine'
import { writeSgf } from '#core/formats/sgf-writer'
import { pointAt } from '#core/go/coordinates'
import { ROOT } from '#core/record/game-tree'
import { currentAnalysis, withAnalysis } from '#core/results/analyses'
import { atEnd, game, gameOf } from '../../support/games'

const FIGURES = { blackWinRate: 0.5, blackLead: 0 }

/** Any visits below any parent, as transpositions can give. */
const branchLists = fc
  .array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 8 })), { minLength: 1, maxLength: 100 })
  .map((rows) =>
    rows.map(([above, visits], i) => ({
      ...FIGURES,
      visits,
      parent: (above % (i + 1)) - 1,
      move: pointAt(i % 9, ((i / 9) % 9) | 0),
    })),
  )

function linesOf(branches: readonly Branch[]) {
  const lines: string[] = []
  for (const { parent, move, visits } of branches)
    lines.push(`${lines[parent] ?? ''} ${move}:${visits}`)
  return lines
}

test('whatever tree is saved reads back as a part of itself, with all of its first moves', () => {
  const empty = gameOf('')
  const position = atEnd(empty).position()
  fc.assert(
    fc.property(branchLists, (branches) => {
      const candidates = [{ ...branches[0], pv: [branches[0].move] }]
      const analysis = {
        engine: 'yomi/network-1',
        visits: 500,
        nextIndex: 500,
        candidates,
        branches,
      }
      const tree = game(writeSgf([withAnalysis(empty, ROOT, position, analysis)]))
      const saved = currentAnalysis(tree.root, position)!.branches
      const firstMoves = (list: readonly Branch[]) => list.filter(({ parent }) => parent === -1)
      expect(linesOf(branches)).toEqual(expect.arrayContaining(linesOf(saved)))
      expect(firstMoves(saved)).toEqual(firstMoves(branches.slice(0, 80)))
    }),
  )
})
