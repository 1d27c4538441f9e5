import { readFileSync } from 'node:fs'
import { yomiJson } from '../test/support/programs'
import { expect, test } from './fixtures'

test('C judges a move just played, and that is saved, reopened and extended exactly', async ({
  launch,
  path,
}) => {
  let app = await launch(path('game.sgf'))
  const rollouts = () => app.region('Rollouts')
  const visits = async () => (await rollouts().locator('.visits').allInnerTexts()).join()

  await app.press('ArrowDown', 'ArrowDown')
  await app.click('J9')
  await expect(app.region('Board')).toContainText('Move 3: J9')
  await app.press('c')
  await expect(app.region('Board')).toContainText('Move 2: C5')
  await expect(rollouts()).toContainText(/J9 (loses|seems) about \d+/)
  await expect(rollouts().getByRole('img', { name: /depth of the searches/ })).toBeVisible()
  await app.button('Stop').click()
  await expect(app.button('Extend')).toBeVisible()

  await test.step('a move has one colour on the board, in the table and in the plot', async () => {
    const row = rollouts().getByRole('row', { name: /^J9/ })
    const color = await row.locator('.dot').evaluate((dot) => getComputedStyle(dot).backgroundColor)
    await expect(app.region('Board').locator('.candidate[cx="800"][cy="0"]')).toHaveCSS(
      'fill',
      color,
    )
    await expect(rollouts().locator('.curve').last()).toHaveCSS('stroke', color)
  })

  const shown = await visits()
  await app.press('Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  await app.quit()

  app = await launch(path('game.sgf'))
  await app.press('Home', 'Shift+R')
  await expect.poll(visits).toBe(shown)
  await app.press('r')
  await expect.poll(visits).not.toBe(shown)
  await app.button('Stop').click()
  await expect(app.page.getByText('Engine idle')).toBeVisible()
  await app.press('Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()

  const saved = readFileSync(path('game.sgf'), 'utf8')
  const [, seed = '', trials = ''] = /seed=(\d+) trials=(\d+)/.exec(saved) ?? []
  const flags = ['--move', '2', '--model', 'embedded', '--seed', seed, '--trials', trials]
  await yomiJson('compare', path('game.sgf'), ...flags, '--restart', '-o', path('whole.sgf'))
  expect(readFileSync(path('whole.sgf'), 'utf8')).toBe(saved)

  await app.button('Discard the comparison of J9').click()
  await expect(rollouts().getByRole('rowheader')).toHaveCount(1)
  await app.button('Undo').click()
  await expect(rollouts().getByRole('rowheader')).toHaveCount(2)
})
