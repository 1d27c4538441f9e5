import { writeFileSync } from 'node:fs'
import { GAME, expect, test } from './fixtures'

test('a comparison in one tab leaves the rollout in another running, and each can be stopped', async ({
  launch,
  path,
}) => {
  writeFileSync(path('other.sgf'), GAME)
  const app = await launch(path('other.sgf'), path('game.sgf'))
  const rollouts = app.region('Rollouts')
  const trials = async () =>
    Number((await rollouts.locator('.trials').innerText()).replaceAll(',', ''))
  await app.choosePlayouts()
  await rollouts.getByLabel('Trials', { exact: true }).fill('900000000')
  await rollouts.getByLabel('Trials', { exact: true }).blur()
  await app.chooseFromMenu('roll-out-position')
  await expect.poll(trials).toBeGreaterThan(0)

  await app.press('Control+Tab')
  await expect(app.button('Roll out')).toBeVisible()
  await app.press('c')
  await expect(rollouts.locator('.trials')).toHaveCount(2)
  await app.button('Rolling out (2)').click()
  await app.button('Stop: Rollout after move 0, other.sgf').click()
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText([/game\.sgf/])
  await app.button('Close').click()
  await expect(app.button('Extend')).toBeVisible()

  await app.press('Control+Tab')
  await expect(rollouts.locator('.trials')).toHaveCount(1)
  await expect.poll(trials).toBeGreaterThan(await trials())
  await app.button('Stop').click()
  await expect(app.page.getByText('Engine idle')).toBeVisible()
})
