import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { GAME, expect, test } from './fixtures'

test('the tabs and positions of the last run come back, but for a file that is gone', async ({
  launch,
  path,
}) => {
  for (const name of ['other.sgf', 'gone.sgf']) writeFileSync(path(name), GAME)
  let app = await launch(path('gone.sgf'), path('other.sgf'), path('game.sgf'))
  await app.press('ArrowDown', 'Control+Tab', 'Control+Tab')
  await expect(app.button('other.sgf')).toHaveAttribute('aria-current', 'true')
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight')
  await expect(app.region('Board')).toContainText('Move 3: D3')
  await app.quit()

  rmSync(path('gone.sgf'))
  app = await launch()
  await expect(app.page.getByText(/Can't open .*gone\.sgf/)).toBeVisible()
  await expect(app.button('other.sgf')).toHaveAttribute('aria-current', 'true')
  await expect(app.region('Board')).toContainText('Move 3: D3')
  await app.press('Control+Tab')
  await expect(app.button('game.sgf')).toHaveAttribute('aria-current', 'true')
  await expect(app.region('Board')).toContainText('Move 1: E5')
})

test('a file that has changed is reloaded, or merged with the edits in its tab', async ({
  app,
  path,
}) => {
  const comment = app.region('Comment').getByRole('textbox')
  const change = (from: string, to: string) =>
    writeFileSync(path('game.sgf'), readFileSync(path('game.sgf'), 'utf8').replace(from, to))
  await app.press('ArrowDown')
  await expect(comment).toHaveValue('Tengen.')
  change('Tengen.', 'The centre.')
  await app.answerDialogs({ path: path('game.sgf') })
  await app.press('Control+o')
  await expect(comment).toHaveValue('The centre.')
  expect(await app.questionsAsked()).toEqual([])

  await comment.fill('Bold.')
  await expect(app.page.getByRole('img', { name: 'unsaved' })).toBeVisible()
  change('The centre.', 'Too high.')
  await app.answerDialogs({ path: path('game.sgf'), buttons: ['Keep both', 'Keep both'] })
  await app.press('Control+o')
  await expect(comment).toHaveValue('Too high.\n\nBold.')

  change(';W[dc]', ';W[dc]C[And here.]')
  await app.press('Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  expect(readFileSync(path('game.sgf'), 'utf8')).toMatch(/Too high\.\s+Bold\.[^]*And here\./)
})
