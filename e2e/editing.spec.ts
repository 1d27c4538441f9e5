import { readFileSync } from 'node:fs'
import { expect, test } from './fixtures'

test('a refused move gives its reason', async ({ app }) => {
  await app.press('ArrowDown')
  await app.click('E5')
  await expect(app.page.getByRole('alert')).toContainText(
    "E5 can't be played: there is a stone there already",
  )
})

test('a comment keeps every letter, though the views come late', async ({ app }) => {
  await app.electron.evaluate(({ webContents }) => {
    for (const page of webContents.getAllWebContents()) {
      const send = page.send.bind(page)
      page.send = (...parts) => void setTimeout(() => send(...parts), 100)
    }
  })
  const box = app.region('Comment').getByRole('textbox')
  await box.pressSequentially('the hane was an overplay', { delay: 30 })
  await expect(box).toHaveValue('the hane was an overplay')
})

test('setup, marks, comments and game information reach the file, and all undo', async ({
  app,
  path,
}) => {
  await app.press('End')
  await app.button('Set up white stones').click()
  await app.click('J1')
  await app.press('8')
  await app.click('J9')
  await app.press('g')
  await app.page.getByLabel('Point', { exact: true }).fill('h9')
  await app.press('Enter')
  await app.region('Comment').getByRole('textbox').pressSequentially('a [note] <b>')
  await app.press('Control+i')
  await app.page.getByLabel('Komi').fill('6')
  await app.button('Apply').click()
  await app.press('Control+s')
  await expect(app.page).toHaveTitle('game.sgf – Yomi')
  await expect
    .poll(() => readFileSync(path('game.sgf'), 'utf8'))
    .toMatch(/KM\[6\].*;AW\[ii\]LB\[ia:A\]\[ha:B\]C\[a \[note\\\] <b>\]/s)

  for (let i = 0; i < 5; i++) await app.button('Undo').click()
  await expect(app.button('Undo')).toBeDisabled()
  await expect(app.stones).toHaveCount(7)
})

test('a variation can be promoted, deleted and brought back', async ({ app }) => {
  const nodes = app.region('Game tree').locator('.node')
  await nodes.last().click()
  await expect(app.region('Board')).toContainText('Move 4: D7')
  await app.button('Make this the main line').click()
  await expect(app.button('Make this the main line')).toBeDisabled()
  await app.press('ArrowUp', 'Delete')
  await expect(nodes).toHaveCount(8)
  await app.press('Control+z')
  await expect(nodes).toHaveCount(10)
})

test('settings and the window are remembered', async ({ app, launch, path }) => {
  await app.press('Control+,')
  await app.page.getByLabel('Theme').selectOption('dark')
  await app.page.getByLabel('Step through moves with').selectOption('left-right')
  await app.button('Close').click()
  await app.resize(1100, 750)
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(1100)
  await app.quit()

  const again = await launch(path('game.sgf'))
  expect(
    await again.page.evaluate(() => [
      innerWidth,
      matchMedia('(prefers-color-scheme: dark)').matches,
    ]),
  ).toEqual([1100, true])
  await again.press('ArrowRight')
  await expect(again.stones).toHaveCount(1)
})
