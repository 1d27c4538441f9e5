// What the release's window stored opens whole.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RELEASED, releasedJson, releasedText } from '../test/release/installation'
import { shownSettings } from '../test/release/shown-settings'
import { propertiesOf } from '../test/release/stored'
import { Cluster } from '../test/support/redis'
import { expect, test } from './fixtures'

test('every setting and engine shows as it did in the release', async ({ launch, path }) => {
  const { queueUrl } = releasedJson<{ preferences: { queueUrl: string } }>(
    'Yomi/settings.json',
  ).preferences
  const cluster = await Cluster.start()
  // The window connects at once, so it is pointed at this test's own server.
  const withOwnQueue = (name: string) => releasedText(name).replace(queueUrl, cluster.url)
  try {
    cpSync(join(RELEASED, 'Yomi'), path('profile'), { recursive: true })
    writeFileSync(path('profile/settings.json'), withOwnQueue('Yomi/settings.json'))
    // This setting has been renamed since, as it is for networks too.
    const shown = JSON.parse(
      withOwnQueue('shown-settings.json').replace('Playouts run on', 'Compute on'),
    )
    const app = await launch()
    expect(await shownSettings(app)).toMatchObject(shown)
    await app.quit()
    // Quitting has written the file anew.
    const again = await launch()
    expect(await shownSettings(again)).toMatchObject(shown)
    await again.quit()
  } finally {
    await cluster.close()
  }
})

test('a recovery copy comes back whole, at its node', async ({ launch, path }) => {
  const copy = releasedText('unsaved.yomi-recovery')
  mkdirSync(path('profile/recovery'), { recursive: true })
  // The id of the process that left it is in use again, as after a reboot.
  writeFileSync(path(`profile/recovery/${process.pid}-1-1.yomi-recovery`), copy)
  const app = await launch()
  await expect(app.page.getByText('unsaved work in game.sgf')).toBeVisible()
  await app.button('Restore').click()
  await expect(app.region('Board')).toContainText('Move 13: D3')
  await expect(app.region('Comment').getByRole('textbox')).toHaveValue('Not saved yet: 未保存')
  await expect(app.region('Rollouts').locator('.trials')).toHaveText(['100', '100'])

  await app.answerDialogs({ path: path('restored.sgf') })
  await app.chooseFromMenu('save-as')
  await expect(app.page.getByText('Saved restored.sgf')).toBeVisible()
  expect(propertiesOf(readFileSync(path('restored.sgf'), 'utf8'))).toEqual(
    propertiesOf(copy.slice(copy.indexOf('\n'))),
  )
})

test('saved problems go on judging moves', async ({ launch, path }) => {
  for (const name of ['life.sgf', 'connection.sgf', 'score.sgf'])
    cpSync(join(RELEASED, 'records', name), path(name))
  // No variation has these moves, so only the stored problem can answer them.
  const life = await launch(path('life.sgf'))
  await life.click('K10', 19)
  await expect(life.region('Solver')).toContainText('K10. Wrong: Black lives.')
  await life.kill()

  const connection = await launch(path('connection.sgf'))
  await connection.click('H2')
  await expect(connection.region('Solver')).toContainText('H2. Wrong: Black is cut')
  await connection.kill()

  const score = await launch(path('score.sgf'))
  await score.click('A1', 3)
  await expect(score.region('Solver')).toContainText('A1. Wrong')
})
