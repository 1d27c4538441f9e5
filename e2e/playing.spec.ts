import { readFileSync } from 'node:fs'
import { LACKS_KATAGO, STARTER_NETWORK, WHY_NO_KATAGO } from '../test/support/katago'
import { expect, test } from './fixtures'
import type { YomiApp } from './yomi-app'

async function askForGame(app: YomiApp, side: string) {
  await app.press('Control+n')
  await app.page.getByLabel('Width').fill(side)
  await app.page.getByLabel('Opponent').selectOption('Yomi')
  await app.page.getByLabel('Your name').fill('Orla')
}

test('a handicap game is played to its count, saved and reviewed', async ({ app, path }) => {
  await app.page.evaluate(() =>
    Reflect.get(window, 'yomi').send({ type: 'set-preferences', changes: { secondsPerMove: 0.1 } }),
  )
  await askForGame(app, '7')
  await app.page.getByLabel('Handicap').selectOption('2')
  await app.page.getByLabel('Strength').selectOption('Level 1, a beginner')
  await app.button('Play').click()
  const game = app.region('Game')
  await expect(game).toContainText('Your turn')
  await expect(app.stones).toHaveCount(3)

  await app.button('Pass').first().click()
  await expect(app.region('Board')).toContainText('Move 3:')
  await app.button('Take back').click()
  await expect(app.region('Board')).toContainText('Move 1:')

  // Black only passes, so the engine has no cause to resign, and must end the game by itself.
  const headline = game.getByRole('heading')
  for (let turn = 0; turn < 60 && !(await app.region('Count').isVisible()); turn++) {
    await app.press('p')
    await expect(app.region('Board')).not.toContainText(`Move ${2 * turn + 1}:`)
    await expect(headline).toHaveText(/Your turn|passes|over|wins? by/)
  }
  await expect(headline).toHaveText(/wins? by [\d.]+ points/)
  await app.answerDialogs({ path: path('played.sgf') })
  await game.getByRole('button', { name: 'Save' }).click()
  await expect(app.page.getByRole('status')).toContainText('Saved')
  const saved = readFileSync(path('played.sgf'), 'utf8')
  for (const header of [/PB\[Orla]/, /PW\[Yomi level 1]/, /DT\[\d{4}-/, /HA\[2]/, /RE\[[BW]\+\d/])
    expect(saved).toMatch(header)

  await app.button('Review the game').click()
  await expect(app.region('Review')).toContainText('pass')
})

test('the teacher offers another try, and the user can resign', async ({ launch, env, path }) => {
  test.skip(LACKS_KATAGO, WHY_NO_KATAGO)
  env.YOMI_STARTER_NETWORK = STARTER_NETWORK
  const app = await launch(path('game.sgf'))
  await askForGame(app, '9')
  await app.page.getByLabel('Teach me').check()
  await app.button('Play').click()
  const game = app.region('Game')
  await expect(game).toContainText('Your turn')
  await app.click('A1')
  await expect(game).toContainText(/A1 loses about \d+ points/)
  await app.button('Show the punishment').click()
  await expect(app.stones.nth(1)).toBeVisible()
  await app.button('Try again').click()
  await expect(app.stones).toHaveCount(0)
  await app.click('E5')
  await expect(app.stones).toHaveCount(2)
  await app.button('Resign').click()
  await expect(game).toContainText('You resign. Yomi level 3 wins.')
  await expect(app.region('Board')).toContainText('W+R')
})

test("a record's moves are guessed, and scored in points lost", async ({ app }) => {
  await app.press('Shift+g')
  const round = app.region('Guess the moves')
  await expect(round).toContainText('Black to play')
  await app.click('E5')
  await expect(app.stones).toHaveCount(2)
  await app.click('J1')
  await expect(round).toContainText(/Points lost in 2 moves: [\d.]+ by you, [\d.]+ in the game/)
  await expect(round).toContainText("You chose the game's move 1 of 2 times.")
  await app.button('Stop guessing').click()
  await expect(app.page).toHaveTitle('game.sgf – Yomi')
})
