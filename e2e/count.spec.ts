import { readFileSync, writeFileSync } from 'node:fs'
import { LITTERED, drawnGame } from '../test/support/finished-games'
import { expect, test } from './fixtures'

test('two passes lead to a count, which can be corrected, written and reopened', async ({
  launch,
  path,
}) => {
  writeFileSync(path('game.sgf'), `${drawnGame('RU[Japanese]KM[6.5]', LITTERED)})`)
  let app = await launch(path('game.sgf'))
  await app.press('p')
  await expect(app.region('Board')).toContainText('Move 1')
  await expect(app.region('Count')).toHaveCount(0)
  await app.press('p')
  await expect(app.region('Count')).toContainText('White wins by 10.5')
  await expect(app.region('Board').locator('.dead .stone')).toHaveCount(9)
  await expect(app.region('Board').locator('.territory-B rect')).toHaveCount(25)

  await app.click('B5')
  await expect(app.region('Count')).toContainText('Unfinished')
  await expect(app.region('Board').locator('.dead .stone')).toHaveCount(4)
  await app.click('A1')
  await expect(app.region('Count')).toContainText('White wins by 10.5')
  await app.button('Write result').click()
  await expect(app.region('Count')).toContainText('as the record marks them')
  await app.press('Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  await app.quit()
  expect(readFileSync(path('game.sgf'), 'utf8')).toContain('RE[W+10.5]')

  app = await launch(path('game.sgf'))
  await app.press('End')
  await expect(app.region('Count')).toContainText('as the record marks them')
  await app.press('Escape')
  await expect(app.region('Count')).toHaveCount(0)
  await app.click('E5')
  await expect(app.region('Board')).toContainText('Move 3: E5')
  await app.press('s')
  await expect(app.region('Count')).toContainText('those that Yomi proposes')
})
