import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { type AnalysisOrder, analyse } from '#core/analysis/analyse'
import { reproducibly, searchSettings } from '#core/engine/settings'
import { writeSgf } from '#core/formats/sgf-writer'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { currentAnalysis, savedAnalyses } from '#core/results/analyses'
import { BuiltInEngine } from '../../../src-main/engine/built-in-engine'
import { CORNER_AT_STAKE, SETTINGS, game, gameOf, move } from '../../support/games'
import { FIXTURES } from '../../support/programs'

async function search(tree: GameTree, job: Partial<AnalysisOrder>) {
  const holder = { tree }
  const snapshot = await analyse(new BuiltInEngine().openSearch('foreground'), holder, {
    node: ROOT,
    settings: SETTINGS,
    ...job,
  })
  return { snapshot, tree: game(writeSgf([holder.tree])) }
}

const positionOf = (tree: GameTree) => Replay.to(tree, ROOT).position()

test('the search finds the move that a group lives by', async () => {
  const { snapshot } = await search(game(CORNER_AT_STAKE), { visits: 3000 })
  expect(snapshot.candidates[0]).toMatchObject({
    move: move('B1', { width: 7, height: 7 }),
    blackWinRate: expect.closeTo(1, 1),
  })
})

test('a saved search is there at once, and goes on from its visits on fresh random numbers', async () => {
  const first = await search(gameOf(''), { visits: 5000 })
  const saved = currentAnalysis(first.tree.root, positionOf(first.tree))!
  expect(saved.candidates[0]).toMatchObject({
    move: first.snapshot.candidates[0].move,
    visits: first.snapshot.candidates[0].visits,
  })

  const { snapshot } = await search(first.tree, { visits: 5100 })
  expect(snapshot).toMatchObject({ visits: 5100, nextIndex: 5100 })
  expect(
    snapshot.candidates.find((each) => each.move === saved.candidates[0].move)!.visits,
  ).toBeGreaterThanOrEqual(saved.candidates[0].visits)
})

test('analysis goes stale when the komi changes, and is not built on', async () => {
  const { tree } = await search(gameOf(''), { visits: 2000 })
  const edited = game(writeSgf([tree]).replace('KM[7.5]', 'KM[0.5]'))
  expect(savedAnalyses(edited.root, positionOf(edited))).toMatchObject([{ isStale: true }])
  expect((await search(edited, { visits: 100 })).snapshot.visits).toBe(100)
})

test("each engine's analysis is kept apart, beside entries from a newer version", async () => {
  const { tree } = await search(game('(;SZ[5]YMA[7 future=yes])'), { visits: 300 })
  const both = (await search(tree, { visits: 200, settings: searchSettings({ textbook: true }) }))
    .tree
  expect(
    savedAnalyses(both.root, positionOf(both)).map(({ analysis }) => [
      analysis.engine,
      analysis.visits,
    ]),
  ).toEqual([
    ['yomi/tactical', 300],
    ['yomi/textbook', 200],
  ])
  expect(writeSgf([both])).toContain('YMA[7 future=yes|')
})

test('an entry stays small enough for a 250-move game to fit in 1 MB', async () => {
  const { tree } = await search(gameOf('', { width: 19, height: 19 }), { visits: 20_000 })
  expect(writeSgf([tree]).length).toBeLessThan(1_000_000 / 250)
})

test('the analysis of format 1 still opens', () => {
  const tree = game(readFileSync(join(FIXTURES, 'stored/format-1.sgf'), 'utf8'))
  expect(currentAnalysis(tree.root, positionOf(tree))).toMatchObject({
    engine: 'yomi/tactical',
    visits: 2000,
  })
})

test('two engines at once give the tree that one gives alone', async () => {
  const job = (threads: number) => ({
    visits: 4000,
    settings: reproducibly({ ...SETTINGS, threads }),
  })
  const alone = await search(gameOf(''), job(1))
  for (const { snapshot } of await Promise.all([
    search(gameOf(''), job(2)),
    search(gameOf(''), job(3)),
  ])) {
    expect(snapshot.branches).toEqual(alone.snapshot.branches)
  }
})

test('the engine says why it cannot play', async () => {
  await expect(search(game('(;SZ[21])'), { visits: 1 })).rejects.toThrow(
    'The engine stops at 19x19',
  )
  await expect(search(game('(;SZ[5]AB[aa]AW[ab][ba])'), { visits: 1 })).rejects.toThrow(
    'A5 has no liberty',
  )
})

test("ownership adds up to near the search's lead while much is still open", async () => {
  const tree = game('(;SZ[9]KM[7]AB[ee][cf]AW[ge][dc])')
  const settings = searchSettings()
  const search = new BuiltInEngine().openSearch('foreground')
  const { ownership, candidates } = await analyse(
    search,
    { tree },
    { node: ROOT, settings, visits: 500 },
  )
  const estimate = ownership.reduce((sum, share) => sum + share) - 7
  expect(Math.abs(estimate - candidates[0].blackLead)).toBeLessThan(3)
})

test('a step reports each edge of its path, also where a snapshot has no room for it', async () => {
  const holder = { tree: game('(;SZ[9]KM[7])') }
  const search = new BuiltInEngine().openSearch('foreground')
  const { branches } = await analyse(search, holder, {
    node: ROOT,
    settings: { ...SETTINGS, threads: 1 },
    visits: 50_000,
  })
  const { path, line } = await search.step()
  expect(line.map(({ move, parent }) => [move, parent])).toEqual(
    path.map((move, i) => [move, i - 1]),
  )
  expect(line.at(-1)?.visits).toBeLessThan(branches.at(-1)!.visits)
})
