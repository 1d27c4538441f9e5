import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { LACKS_KATAGO, STARTER_NETWORK, WHY_NO_KATAGO } from '../test/support/katago'
import { OgsServer } from '../test/support/ogs-server'
import { eyeShape } from '../test/support/shapes'
import { expect, test } from './fixtures'
import type { YomiApp } from './yomi-app'

const record = (header: string, moves = ';B[ee]') => `(;SZ[9]KM[7]RU[Chinese]${header}${moves})`
const rowsOf = ({ page }: YomiApp) =>
  page.getByRole('row').filter({ has: page.getByRole('gridcell') })

async function expectAccessible({ page }: YomiApp) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([])
}

test.beforeEach(({ env, path }) => {
  env.XDG_CACHE_HOME = path('cache')
  mkdirSync(path('games'))
})

test("a folder's problems are worked through in the order of their names", async ({
  app,
  path,
}) => {
  writeFileSync(path('games/10.sgf'), eyeShape('###', 'side').sgf)
  writeFileSync(path('games/9.sgf'), eyeShape('###', 'corner').sgf)
  writeFileSync(path('games/game.sgf'), record(''))
  await app.answerDialogs({ path: path('games') })
  await app.press('Control+Shift+o')
  await app.button('Work through 2 problems').click()
  await expect(app.region('Drill')).toContainText('Drill 1 of 2, 9.sgf')
  await app.click('B19', 19)
  await expect(app.region('Drill')).toContainText('Right.')
})

test('a folder is listed, searched, sorted, previewed and followed', async ({ app, path }) => {
  const many = Array.from({ length: 1000 }, (_, i) => record(`PB[player ${i}]DT[2001]`))
  writeFileSync(path('games/many.sgf'), many.join(''))
  writeFileSync(path('games/a.sgf'), record('PB[<b>Orla</b>]BR[5k]PW[林小舟]DT[2024-05-01]RE[W+R]'))
  writeFileSync(path('games/empty.sgf'), '')
  await app.answerDialogs({ path: path('games') })
  await app.press('Control+Shift+o')
  const rows = rowsOf(app)
  await expect(rows.first()).toContainText('<b>Orla</b> 5k林小舟2024-05-019x9W+RNo')
  await app.page.getByRole('grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight))
  await expect(rows.last()).toHaveText("Can't open empty.sgf: The file is empty.")
  expect(await rows.count()).toBeLessThan(80)

  await app.page.getByRole('searchbox').fill('player 99')
  await app.button('Black').click()
  await app.button('Black').click()
  await expect(rows.first()).toContainText('player 999')
  await rows.first().click()
  await app.press('ArrowDown')
  await expect(app.region('Preview')).toContainText('player 998 – White')
  await expectAccessible(app)
  await app.press('Enter')
  await expect(app.region('Board')).toContainText('player 998')

  await app.press('Control+l')
  await app.page.getByRole('searchbox').fill('')
  rmSync(path('games/many.sgf'))
  writeFileSync(path('games/empty.sgf'), record('PB[Zed]'))
  await expect(rows).toHaveText([/Zed/, /Orla/])
})

test('games are reviewed in the background, summed up, and drilled across a restart', async ({
  launch,
  env,
  path,
}) => {
  test.skip(LACKS_KATAGO, WHY_NO_KATAGO)
  env.YOMI_STARTER_NETWORK = STARTER_NETWORK
  writeFileSync(path('games/a.sgf'), record('PB[Orla]PW[Ben]DT[2024-05-01]', ';B[aa];W[ee]'))
  writeFileSync(path('games/b.sgf'), record('PB[Cy]PW[Orla]DT[2023-01-01]', ';B[ee];W[ii]'))
  const app = await launch(path('game.sgf'), path('games'))
  await app.answerDialogs({ buttons: ['Review'] })
  await app.button('Review all (2)').click()
  await app.page.getByText('Reviewing the library').waitFor()
  await app.press('Escape', 'ArrowDown')
  await expect(app.stones).toHaveCount(1)
  await app.press('Control+l')
  await expect(app.region('Player')).toContainText('0 due, 2 new', { timeout: 90_000 })
  await expect(app.region('Player')).toContainText('2 of 2 games, as reviewed by b10c128.')
  await expect(app.region('Player').locator('circle')).toHaveCount(2)
  await expectAccessible(app)
  await app.button(/Move 2: J1/).click()
  await expect(app.region('Board')).toContainText('Move 1: E5')

  await app.press('d')
  const drill = app.region('Drill')
  await expect(drill).toContainText('Black to play')
  await expect(app.region('Candidates')).toBeHidden()
  await app.click('J1')
  await expect(drill).toContainText(/Not that one.*J1 loses about \d+ points/)
  await expect(app.stones.nth(1)).toBeVisible()
  await app.button('Try again').click()
  await app.click('E5')
  await expect(drill).toContainText(/Right\..*It comes back on/)
  await expectAccessible(app)
  await expect(app.page.getByText('Reviewing the library')).toBeHidden()
  await app.quit()

  renameSync(path('games/a.sgf'), path('games/renamed.sgf'))
  rmSync(path('cache'), { recursive: true })
  const again = await launch()
  await again.press('d')
  await expect(again.region('Drill')).toContainText('White to play')
  await expect(again.region('Drill')).toContainText('Drill 1 of 1, against Cy')
  await again.button('Show the answer').click()
  await again.button('Next').click()
  await again.button('Back to the library').click()
  await expect(again.region('Player')).toContainText('All 2 are done.')
})

test('an OGS link opens its game, and a name fetches games into the library', async ({
  launch,
  env,
  path,
}) => {
  const ogs = await OgsServer.start()
  env.YOMI_OGS_API = ogs.api
  const app = await launch(path('game.sgf'))
  await app.press('Control+l')
  await app.button('Fetch from OGS').waitFor()
  expect(ogs.requests).toEqual([])
  await app.copyText('https://online-go.com/game/99')
  await app.press('Control+v')
  await expect(app.page.getByRole('alert')).toHaveText('OGS has no game 99.')
  await app.copyText('https://online-go.com/game/3')
  await app.press('Control+v')
  await expect(app.region('Board')).toContainText('rival 3')

  await app.press('Control+l')
  await app.answerDialogs({ path: path('games') })
  await app.button('Fetch from OGS').click()
  await app.page.getByLabel("A player's name on OGS").fill('Orla & 林')
  await app.press('Enter')
  await expect(app.page.getByRole('status')).toHaveText('Fetched 5 games.')
  await expect(rowsOf(app)).toHaveCount(5)
  expect(readFileSync(path('games/ogs-1.sgf'), 'utf8')).toContain('rival 1')
  ogs.close()
})
