import { readFileSync } from 'node:fs'
import { expect, test } from './fixtures'
import type { YomiApp } from './yomi-app'

const firstMenu = ({ electron }: YomiApp) =>
  electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items[0].label)

test("it starts in the system's language, changes at once, and remembers", async ({
  launch,
  env,
  path,
}) => {
  env.LANGUAGE = 'ja_JP:en'
  let app = await launch(path('game.sgf'))
  const board = (name: string) => app.page.getByRole('region', { name, exact: true })
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'ja')
  expect(await firstMenu(app)).toBe('ファイル(&F)')

  await test.step('a key that an input method has taken still acts', async () => {
    await app.press('Home')
    const devTools = await app.page.context().newCDPSession(app.page)
    await devTools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Process',
      code: 'KeyG',
    })
    await devTools.send('Input.insertText', { text: 'Ｄ４' })
    await app.press('Enter')
    await expect(board('碁盤')).toContainText('1手目：D4')
  })

  await test.step('the page, the menus and the dialogs all change', async () => {
    await app.press('Control+,')
    await expect(app.page.getByRole('dialog')).toContainText('docs/languages.md')
    await app.page.getByLabel('言語').selectOption('한국어')
    await app.press('Escape', 'p')
    await expect(board('바둑판')).toContainText('패스')
    await expect.poll(() => firstMenu(app)).toBe('파일(&F)')
    await app.answerDialogs({ path: path('report.html'), buttons: ['취소'] })
    await app.press('Control+w')
    await expect.poll(() => app.questionsAsked()).toEqual([expect.stringContaining('저장')])
  })

  await test.step('so does an export, and no stored value', async () => {
    await app.page.evaluate(() => window.yomi.send({ type: 'export', format: 'html' }))
    expect(readFileSync(path('report.html'), 'utf8')).toMatch(/lang="ko"[^]*덤/)
    await app.page.evaluate(() => window.yomi.send({ type: 'save' }))
    expect(readFileSync(path('game.sgf'), 'utf8')).not.toMatch(/\p{Script=Hangul}/u)
  })

  await app.quit()
  app = await launch()
  await expect(board('바둑판')).toBeVisible()
})

test('a note that is still being composed stays with its own move', async ({ app }) => {
  const note = app.region('Comment').getByRole('textbox')
  await app.press('Home')
  await note.focus()
  const devTools = await app.page.context().newCDPSession(app.page)
  await devTools.send('Input.imeSetComposition', { text: '한', selectionStart: 1, selectionEnd: 1 })
  await app.chooseFromMenu('forward')
  await expect(note).toHaveValue('Tengen.')
  await app.chooseFromMenu('back')
  await expect(note).toHaveValue('한')
})
