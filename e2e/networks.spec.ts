import { readFileSync, writeFileSync } from 'node:fs'
import { FileServer } from '../test/support/file-server'
import {
  KATAGO_NETWORK,
  LACKS_KATAGO,
  STARTER_NETWORK,
  WHY_NO_KATAGO,
} from '../test/support/katago'
import { expect, test } from './fixtures'

test.skip(LACKS_KATAGO, WHY_NO_KATAGO)

test('a first start analyses with the starter, and a damaged network gives way', async ({
  launch,
  env,
  path,
}) => {
  env.YOMI_STARTER_NETWORK = STARTER_NETWORK
  const app = await launch(path('game.sgf'))
  await app.press('i')
  await expect(app.region('Board').locator('.hunch').first()).toBeVisible()
  await app.press('i', 'Space')
  await expect(app.region('Candidates')).toContainText('visits · b10c128')
  await app.press('.')
  await expect(app.region('Search tree')).toContainText('Selection')
  await app.press('Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  expect(readFileSync(path('game.sgf'), 'utf8')).toMatch(/engine=yomi\/b10c128-[\da-f]{16} /)
  await app.quit()

  writeFileSync(path('profile/networks/b10c128.gz'), readFileSync(STARTER_NETWORK).subarray(0, 999))
  const again = await launch(path('game.sgf'))
  await expect(again.page.getByRole('alert')).toContainText(
    /cut short.*embedded network takes its place/,
  )
  await expect(again.region('Candidates')).toContainText('visits · b10c128')
  await again.press('Space')
  await expect(again.region('Candidates')).toContainText('yomi/network-1')
})

test('download, add, choose and remove networks while the search runs', async ({
  launch,
  env,
  path,
}) => {
  const server = await FileServer.start(readFileSync(STARTER_NETWORK))
  env.YOMI_NETWORK_MIRROR = server.url
  const app = await launch(path('game.sgf'))
  const dialog = app.page.getByRole('dialog', { name: 'Networks' })
  const candidates = app.page.locator('[aria-label=Candidates] header')
  try {
    await app.press('Space')
    await app.button('Embedded network').click()
    await expect(dialog.getByRole('row', { name: /b10c384nbttf/ })).toContainText('Recommended')
    expect(server.starts).toEqual([])

    server.faults = { stallsAfter: 4_000_000 }
    await app.button('Download b10c128').click()
    await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\.359/)
    await app.button('Stop downloading b10c128').click()
    server.faults = {}
    await app.button('Download b10c128').click()
    await expect(dialog.getByLabel('Use b10c128')).toBeChecked()
    await expect(dialog.getByRole('row', { name: /b10c128/ })).toContainText(/\d\/s/)
    await expect(candidates).toContainText('b10c128')
    expect(server.starts).toEqual([0, 4_000_000])
  } finally {
    server.close()
  }

  await app.answerDialogs({ path: path('game.sgf') })
  await app.button('Add a file…').click()
  await expect(dialog.getByRole('alert')).toContainText('not gzipped')
  await app.answerDialogs({ path: KATAGO_NETWORK, buttons: ['Remove'] })
  await app.button('Add a file…').click()
  await dialog.getByLabel('Use b6c96').click()
  await expect(dialog.getByLabel('Use b6c96')).toBeChecked()
  await expect(candidates).toContainText('b6c96')
  await app.button('Remove b6c96').click()
  await expect(dialog.getByLabel('Use b10c128')).toBeChecked()
})
