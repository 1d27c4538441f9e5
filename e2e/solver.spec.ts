import { writeFileSync } from 'node:fs'
import { drawn, eyeShape } from '../test/support/shapes'
import { expect, test } from './fixtures'

test('prove a group, add the problem, and try moves on it after reopening', async ({
  launch,
  path,
}) => {
  writeFileSync(path('problem.sgf'), eyeShape('###/##.', 'corner').sgf)
  let app = await launch(path('problem.sgf'))
  await app.press('l')
  await app.click('A17', 19)
  await expect(app.region('Solver')).toContainText('Black first: Black lives. The key move is B19.')
  await expect(app.region('Solver')).toContainText('White first: Black dies. The key move is B19.')
  await app.button('Add the proof with White first').click()
  await expect(app.region('Board').locator('.right')).toHaveCount(1)
  await expect(app.region('Board').locator('.wrong')).toHaveCount(4)
  await app.press('Control+s')
  await expect(app.page.getByText('Saved problem.sgf')).toBeVisible()
  await app.quit()

  app = await launch(path('problem.sgf'))
  await app.click('A19', 19)
  await expect(app.region('Board')).toContainText('Move 2')
  await expect(app.region('Solver')).toContainText('A19. Wrong: Black lives.')
  await app.press('Home')
  // No variation has this move, so the solver answers it afresh.
  await app.click('K10', 19)
  await expect(app.region('Board')).toContainText('Move 2: B19')
  await expect(app.region('Solver')).toContainText('K10. Wrong: Black lives.')
})

test('a connection shows its route, and follows its region', async ({ launch, path }) => {
  writeFileSync(path('link.sgf'), drawn('...../.OXO./.O.O./.OXO.').sgf)
  const app = await launch(path('link.sgf'))
  await app.press('Shift+L')
  await app.click('C18', 19)
  await app.click('C16', 19)
  await expect(app.region('Solver')).toContainText('Black first: Black connects')
  await expect(app.region('Board').locator('.route')).toHaveCount(1)
  await app.button('Adjust region').click()
  await app.click('C17', 19)
  await app.button('Solve').click()
  await expect(app.region('Solver')).toContainText('Black first: Black is cut')
})

test('Stop ends a long search with "unknown"', async ({ launch, path }) => {
  writeFileSync(path('seven.sgf'), '(;SZ[7])')
  const app = await launch(path('seven.sgf'))
  await app.chooseFromMenu('solve-score')
  await expect(app.region('Solver')).toContainText(/depth \d+, .* positions/)
  await app.button('Stop').click()
  await expect(app.region('Solver')).toContainText('unknown')
})
