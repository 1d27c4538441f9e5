import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Branch } from '#core/engine/engine'
import type { Move } from '#core/go/coordinates'
import { CalmLayout, buildTree, isWithin } from '../../../src-renderer/search-tree/tree-model'

const NONE = new Set<string>()

const trees = fc
  .array(fc.record({ under: fc.nat(), visits: fc.integer({ min: 1, max: 1000 }) }), {
    minLength: 1,
    maxLength: 80,
    size: 'max',
  })
  .map((drawn) => {
    const branches = drawn.map(({ under, visits }, index): Branch => {
      const parent = (under % (index + 1)) - 1
      return { parent, move: index as Move, visits, blackWinRate: 0.5, blackLead: 0 }
    })
    return buildTree({
      analysis: { engine: 'any', visits: 1, nextIndex: 0, candidates: [], branches },
      isStale: false,
      ownership: [],
      subtrees: [],
      iteration: undefined,
    })
  })

const rooms = fc.record({
  columns: fc.integer({ min: 2, max: 8 }),
  rows: fc.integer({ min: 1, max: 8 }),
})

test('with nothing opened, the tree fits its room, and no two nodes share a place', () => {
  fc.assert(
    fc.property(trees, rooms, (root, room) => {
      const placed = new CalmLayout().place(root, room, NONE, NONE)
      expect(
        placed.filter(({ row, column }) => row >= room.rows || column >= room.columns),
      ).toEqual([])
      expect(new Set(placed.map(({ row, column }) => `${row} ${column}`)).size).toBe(placed.length)
    }),
  )
})

test('a node that is opened stays under the pointer, and shows its children', () => {
  fc.assert(
    fc.property(trees, rooms, fc.array(fc.nat(), { maxLength: 4 }), (root, room, clicks) => {
      const layout = new CalmLayout()
      const opened = new Set<string>()
      let placed = layout.place(root, room, opened, NONE)
      for (const click of clicks) {
        const { node, row, column } = placed[1 + (click % (placed.length - 1))]
        const others = () =>
          placed.map(({ node }) => node.key).filter((key) => !isWithin(key, node.key))
        const before = others()
        placed = layout.place(root, room, opened.add(node.key), NONE)
        expect(placed.find((each) => each.node === node)).toMatchObject({ row, column })
        expect(others()).toEqual(before)
        expect(placed.map((each) => each.node)).toEqual(
          expect.arrayContaining(node.children.slice(0, 5)),
        )
      }
    }),
  )
})

test("the best move's line takes the first row, however many visits another has", () => {
  const figures = { blackWinRate: 0.5, blackLead: 0 }
  const branches = [900, 5].map((visits, move) => ({
    ...figures,
    parent: -1,
    move: move as Move,
    visits,
  }))
  const candidates = [{ ...branches[1], pv: [branches[1].move] }]
  const analysis = { engine: 'any', visits: 905, nextIndex: 0, candidates, branches }
  const root = buildTree({
    analysis,
    isStale: false,
    ownership: [],
    subtrees: [],
    iteration: undefined,
  })
  for (const rows of [1, 2]) {
    const [, first] = new CalmLayout().place(root, { columns: 3, rows }, NONE, NONE)
    expect(first).toMatchObject({ row: 0, isMainLine: true, node: { path: [1] } })
  }
})
