import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { analyse } from '#core/analysis/analyse'
import { searchSettings } from '#core/engine/settings'
import { formatVertex } from '#core/go/coordinates'
import { boardSize } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { RESOURCES_PATH } from '../../../src-main/paths'
import { game, gameOf } from '../../support/games'
import { engine } from '../../support/rollouts'

const settings = searchSettings({ threads: 2, reproducible: true })

async function search(tree: GameTree, visits: number) {
  const holder = { tree }
  const opened = engine.openSearch('foreground')
  const snapshot = await analyse(opened, holder, { node: Line.main(tree).end, settings, visits })
  opened.close()
  return { ...snapshot, best: snapshot.candidates[0], tree: holder.tree }
}

const blindSpots: { name: string; sgf: string; solutions: string[]; isBlindSpot?: true }[] =
  JSON.parse(readFileSync(join(RESOURCES_PATH, 'search-suite.json'), 'utf8')).positions.filter(
    ({ isBlindSpot }: { isBlindSpot?: true }) => isBlindSpot,
  )

test.each(blindSpots)('the network solves $name', async ({ sgf, solutions }) => {
  const tree = game(sgf)
  expect(solutions).toContain(formatVertex((await search(tree, 1000)).best.move, boardSize(tree)))
})

test.each([
  [3, 3, 'B2'],
  [5, 5, 'C3'],
])(
  'it opens in the centre of %ix%i, a board that it never trained on',
  async (width, height, centre) => {
    const { best } = await search(gameOf('', { width, height }, 0.5), 400)
    expect(formatVertex(best.move, { width, height })).toBe(centre)
  },
)

test('komi moves the lead point for point, and the win rate with it', async () => {
  const withKomi = async (komi: number) =>
    (await search(gameOf('Q16 D4', { width: 19, height: 19 }, komi), 20)).best
  const [generous, stingy] = [await withKomi(-60.5), await withKomi(80.5)]
  expect(Math.abs(generous.blackLead - stingy.blackLead - 141)).toBeLessThan(5)
  expect(generous.blackWinRate).toBeGreaterThan(0.9)
  expect(stingy.blackWinRate).toBeLessThan(0.1)
})

test("the network's saved figures come back as they were, and are built on", async () => {
  const first = await search(gameOf('E5 C5'), 300)
  const next = await search(first.tree, 304)
  expect(next).toMatchObject({ engine: 'yomi/network-1', visits: 304, nextIndex: 304 })
  const same = next.candidates.find(({ move }) => move === first.best.move)!
  expect(same.blackWinRate).toBeCloseTo(first.best.blackWinRate, 1)
  expect(Math.abs(same.blackLead - first.best.blackLead)).toBeLessThan(0.5)
})
