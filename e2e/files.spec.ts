import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { FIXTURES } from '../test/support/programs'
import { zipOf } from '../test/support/zips'
import { GAME, expect, test } from './fixtures'

async function drop(page: Page, file: string) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [file], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
}

test('after kill -9, the next start offers back the edits and the running analysis', async ({
  app,
  launch,
  path,
}) => {
  await app.click('G7')
  await app.press('Space')
  const checkpoint = () => {
    const folder = path('profile/recovery')
    mkdirSync(folder, { recursive: true })
    return readdirSync(folder)
      .filter((name) => !name.endsWith('.tmp'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join()
  }
  await expect.poll(checkpoint).toContain('YMA[')
  await app.kill()

  const again = await launch()
  await expect(again.page.getByText('unsaved work in game.sgf')).toBeVisible()
  await again.button('Restore').click()
  await expect(again.region('Board')).toContainText('Move 1: G7')
  await expect(again.region('Candidates')).toContainText('visits')
  expect(readFileSync(path('game.sgf'), 'utf8')).toBe(GAME)
  await again.press('Control+s')
  await expect.poll(() => readFileSync(path('game.sgf'), 'utf8')).toContain(';B[gc]YMA[')
  await expect.poll(checkpoint).toBe('')
})

test('a crash of the page loses nothing', async ({ app }) => {
  await app.click('G7')
  await expect(app.stones).toHaveCount(1)
  const title = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise<void>((resolve) =>
      webContents.once('did-finish-load', () => resolve()),
    )
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return webContents.executeJavaScript(
      "new Promise((done) => setInterval(() => document.querySelector('.stone') && done(document.body.innerText), 20))",
    )
  })
  expect(title).toContain('Move 1: G7')
})

test('a failed save says what happened, and keeps the work open', async ({ launch, path }) => {
  mkdirSync(path('stick'))
  copyFileSync(path('game.sgf'), path('stick/game.sgf'))
  const app = await launch(path('stick/game.sgf'))
  await app.click('G7')
  renameSync(path('stick'), path('unplugged'))
  await app.answerDialogs({ buttons: ['Save'] })
  await app.closeWindow()
  await expect(app.page.getByRole('alert')).toContainText('no such file or folder')
  await expect(app.page).toHaveTitle('• game.sgf – Yomi')
  expect(readFileSync(path('unplugged/game.sgf'), 'utf8')).toBe(GAME)
})

test('closing asks about unsaved work, and so does overwriting what another program wrote', async ({
  app,
  path,
}) => {
  await app.click('G7')
  await app.answerDialogs({ buttons: ['Cancel', 'Cancel', 'Overwrite'] })
  await app.closeWindow()
  await expect.poll(() => app.questionsAsked()).toEqual(['Save game.sgf?'])

  writeFileSync(path('game.sgf'), '(;C[theirs])')
  await app.press('Control+s')
  await expect
    .poll(() => app.questionsAsked())
    .toContain('game.sgf has been changed by another program.')
  expect(readFileSync(path('game.sgf'), 'utf8')).toBe('(;C[theirs])')
  await app.press('Control+s')
  await expect(app.page).toHaveTitle('game.sgf – Yomi')
  expect(readFileSync(path('game.sgf'), 'utf8')).toContain(';B[gc]')
})

test('an imported file is saved beside its original', async ({ launch, path }) => {
  copyFileSync(join(FIXTURES, 'faults/import-handicap3-a.gib'), path('game.gib'))
  const app = await launch(path('game.gib'))
  await expect(
    app.page.getByText('Korean rules, komi 0, handicap 3', { exact: true }),
  ).toBeVisible()
  await app.answerDialogs({ path: path('game.gib') })
  await app.press('Control+s')
  await expect(app.page.getByRole('alert')).toContainText('GIB original')
  await app.answerDialogs({ path: path('imported.sgf') })
  await app.press('Control+s')
  await expect(app.page).toHaveTitle('imported.sgf – Yomi')
})

test('a dropped zip opens as a collection, and is not saved over', async ({ app, path }) => {
  const zip = zipOf({ 'a.sgf': '(;SZ[5])', 'b.sgf': '(;SZ[5]PB[Ines Corvo])', 'c.sgf': 'none' })
  writeFileSync(path('games.zip'), zip)
  await drop(app.page, path('games.zip'))
  await expect(app.page.getByLabel('Warnings')).toContainText('c.sgf was left out')
  await app.page.getByLabel('Game of the collection').selectOption({ index: 1 })
  await expect(app.region('Board')).toContainText('Ines Corvo')
  await app.answerDialogs({ path: path('games.zip') })
  await app.press('Control+s')
  await expect(app.page.getByRole('alert')).toContainText('ZIP original')
  expect(readFileSync(path('games.zip'))).toEqual(zip)
})

test('a guessed encoding is shown, and can be changed', async ({ launch }) => {
  const app = await launch(join(FIXTURES, 'faults/no-ca-c.sgf'))
  await expect(app.page.getByLabel('Warnings')).toContainText(
    'read as windows-1252, which is a guess',
  )
  await app.page.getByLabel('Reopen with another encoding').selectOption('windows-1251')
  await expect(app.region('Board')).toContainText('Йmile Roux')
})

test('a collection has a chooser, a bad file a message, and a large board an engine that declines', async ({
  launch,
}) => {
  const app = await launch(
    ...['tt-pass-c', 'not-go-a', 'collection-a'].map((name) =>
      join(FIXTURES, `faults/${name}.sgf`),
    ),
  )
  await expect(app.page.getByRole('alert')).toContainText('not a Go record')
  await app.page.getByLabel('Game of the collection').selectOption({ index: 1 })
  await expect(app.region('Board')).toContainText('Ines Corvo')
  await app.button('tt-pass-c.sgf').click()
  await expect(app.region('Candidates')).toContainText('The engine stops at 19x19')
  await app.click('V21', 21)
  await expect(app.region('Board')).toContainText('Move 1: V21')
})

test('records come by clipboard, by dropping, and from the recent files', async ({ app, path }) => {
  await app.press('Control+c')
  await expect(app.page.getByRole('status')).toContainText('clipboard')
  await app.press('Control+v')
  await expect(app.page).toHaveTitle('• Orla – 林小舟 – Yomi')

  writeFileSync(path('dropped.sgf'), '(;SZ[5])')
  await drop(app.page, path('dropped.sgf'))
  await expect(app.page).toHaveTitle('dropped.sgf – Yomi')

  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()?.getMenuItemById('recent')?.submenu?.items[1].click(),
  )
  await expect(app.page).toHaveTitle('game.sgf – Yomi')
})

test('the menu follows the settings and the recent files without being replaced', async ({
  app,
  path,
}) => {
  const menu = await app.electron.evaluateHandle(({ Menu }) => Menu.getApplicationMenu()!)
  const shown = () =>
    menu.evaluate((first) => ({
      numbers: first.getMenuItemById('toggle-numbers')?.checked,
      recent: first
        .getMenuItemById('recent')
        ?.submenu?.items.filter(({ visible }) => visible)
        .map(({ label }) => label),
    }))
  await expect.poll(shown).toEqual({ numbers: false, recent: ['game.sgf'] })

  writeFileSync(path('a & b.sgf'), '(;SZ[5])')
  await app.answerDialogs({ path: path('a & b.sgf') })
  await app.press('Control+o')
  await app.page.evaluate(() =>
    window.yomi.send({ type: 'set-preferences', changes: { showMoveNumbers: true } }),
  )
  await expect.poll(shown).toEqual({ numbers: true, recent: ['a && b.sgf', 'game.sgf'] })
  expect(
    await app.electron.evaluate(({ Menu }, first) => Menu.getApplicationMenu() === first, menu),
  ).toBe(true)
})
