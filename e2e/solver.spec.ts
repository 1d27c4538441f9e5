import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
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
  await expect(app.region('Solver')).toContainText(
    'Black first: Black lives. The only move is B19.',
  )
  await expect(app.region('Solver')).toContainText('White first: Black dies. The only move is B19.')
  await app.button('Add the proof with White first').click()
  await app.button('Show answers').click()
  await expect(app.region('Board').locator('.right')).toHaveCount(1)
  await expect(app.region('Board').locator('.wrong')).toHaveCount(4)
  await app.press('Control+s')
  await expect(app.page.getByText('Saved problem.sgf')).toBeVisible()
  await app.quit()

  app = await launch(path('problem.sgf'))
  await expect(app.button('Show answers')).toBeVisible()
  await expect(app.region('Board').locator('.right, .wrong')).toHaveCount(0)
  await app.click('A19', 19)
  await expect(app.region('Board')).toContainText('Move 2')
  await expect(app.region('Solver')).toContainText('A19. Wrong: Black lives.')
  await app.press('Home')
  // No variation has this move, so the solver answers it afresh.
  await app.click('K10', 19)
  await expect(app.region('Board')).toContainText('Move 2: B19')
  await expect(app.region('Solver')).toContainText('K10. Wrong: Black lives.')
})

test('a collection is worked through, and what went wrong comes back as a drill', async ({
  launch,
  path,
}) => {
  const answered = eyeShape('###', 'corner').sgf.replace(/\)$/, ';B[ba]C[The answer])')
  writeFileSync(path('book.sgf'), answered + eyeShape('###/##.', 'side').sgf)
  const app = await launch(path('book.sgf'))
  await app.press('v')
  await expect(app.region('Solver')).toContainText('White first: Black dies. The only move is B19.')
  await app.press('Shift+D')
  const drill = app.region('Drill')
  await expect(drill).toContainText('Black to play, and save the marked group.')
  await app.click('A19', 19)
  await expect(drill).toContainText('After A19, Black dies.')
  await expect(drill).toContainText('It comes back')
  await app.button('Try again').click()
  await app.click('B19', 19)
  await expect(drill).toContainText('Right.')
  await app.press('Enter')
  await expect(drill).toContainText('Drill 2 of 2, problem 2 in book.sgf')

  const file = join(
    await app.electron.evaluate(({ app }) => app.getPath('userData')),
    'drills.json',
  )
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"due": "\d+/, '"due": "2001'))
  await app.press('d')
  await expect(drill).toContainText('Drill 1 of 1, a problem that you have met before')
  await app.button('Show the answer').click()
  await expect(drill).toContainText('Black lives. The only move is B19.')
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
