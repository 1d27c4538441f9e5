import { readFileSync, writeFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { GAME, expect, test } from './fixtures'

/** Black's A1 at move 5 and White's J9 at move 8 throw moves away. */
const PLANTED =
  '(;SZ[9]KM[7.5]RU[Chinese]PB[Orla]PW[Sam]RE[W+R];B[ee];W[ce];B[ec];W[eg];B[ai];W[gf];B[gd];W[ia];B[ff];W[fg];B[df];W[dg];B[cf])'

test('review a game, learn why, try a move, teach on it and make a handout', async ({
  launch,
  path,
}) => {
  writeFileSync(path('class.sgf'), PLANTED)
  const app = await launch(path('class.sgf'))
  const [board, why] = [app.region('Board'), app.region('Why')]
  const moments = app.page.getByRole('listbox', { name: 'Key moments' })

  await test.step('each key moment shows its punishment, the better line and where the points went', async () => {
    await app.press('F2')
    await expect(app.button('Make a handout…')).toBeVisible()
    await moments.getByRole('option', { name: /A1/ }).click()
    await expect(why).toContainText(/A1 is a .*: it loses [\d.]+ points against \w\d\. \w+/)
    await expect(why.getByRole('button', { name: /^Better: / })).toBeVisible()
    await expect.poll(() => board.locator('.lost').count()).toBeGreaterThan(2)
    await why.getByRole('button', { name: /^Played: A1/ }).hover()
    await expect.poll(() => app.stones.count()).toBeGreaterThan(5)
    const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()
    expect(
      violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
    ).toEqual([])
  })

  await test.step('a trial move is graded, and hides nothing', async () => {
    const listed = await moments.getByRole('option').count()
    await app.click('J1')
    await expect(board.locator('.grade')).toHaveText(/−\d/)
    await expect(board).not.toContainText('W+R')
    await expect(moments.getByRole('option', { name: /J9/ })).toBeVisible()
    expect(await moments.getByRole('option').count()).toBeGreaterThanOrEqual(Math.min(listed, 3))
    await app.press('b')
    await expect(board).toContainText('Move 4: E3')
    await expect(app.region('Candidates').getByRole('row', { name: /J1 tried/ })).toHaveCount(1)
    await expect(app.region('Candidates').getByRole('row', { name: /A1 played/ })).toBeInViewport()
  })

  await test.step('the full list is one Tab stop, and the arrows go through it', async () => {
    await app.page.getByLabel('Which moves to list').selectOption('Full list')
    await app.page.getByLabel('Side', { exact: true }).selectOption('Black')
    await app.page.getByLabel('Order').focus()
    await app.press('Tab', 'Home')
    await expect(app.page.getByRole('listbox').getByRole('option').first()).toHaveAttribute(
      'aria-selected',
      'true',
    )
    await expect(app.page.getByRole('listbox')).not.toContainText('J9')
    await app.press('Tab')
    await expect(app.button('Make a handout…')).toBeFocused()
  })

  await test.step('mark the position', async () => {
    await app.press('Control+g')
    await app.page.getByLabel('Move, up to 13').fill('4')
    await app.press('Enter', '=')
    await app.drag('E5', 'G3')
    await app.press('0')
    await app.click('G4')
    await app.page.getByLabel('Text').fill('key point')
    await app.press('Enter')
    await expect(board).toContainText('key point')
    await app.region('Comment').getByRole('textbox').fill('Where is the open side?')
  })

  await test.step('make a handout of problems for Black', async () => {
    await app.answerDialogs({ path: path('handout.html') })
    await app.button('Make a handout…').click()
    const dialog = app.page.getByRole('dialog')
    const preview = dialog.getByRole('document', { name: 'Preview' })
    await dialog.getByLabel('Title').fill('For Orla')
    await dialog.getByLabel('As problems').check()
    await expect(preview.getByRole('heading', { name: 'For Orla' })).toBeVisible()
    await expect(dialog.getByRole('list')).not.toContainText('J9')
    await dialog.getByLabel("Another move's number").fill('8')
    await app.button('Add').click()
    await expect(preview.getByRole('heading', { name: /Answer \d: Move 8, White/ })).toBeAttached()
    await dialog.getByLabel('Format').selectOption('html')
    await app.button('Export…').click()
    await expect(app.page.getByText('Exported handout.html')).toBeVisible()
    expect(readFileSync(path('handout.html'), 'utf8')).toMatch(
      /For Orla.*Black to play.*class="answers".*Move 5, Black.*key point.*Where is the open side\?.*Variation 1.*Move 8, White/s,
    )
  })
})

test('a figure goes to the clipboard as an image', async ({ app }) => {
  await app.press('End', 'Control+e')
  await app.page.getByLabel('Format').selectOption('png')
  await app.page.getByRole('combobox', { name: 'Show', exact: true }).selectOption('Upper right')
  await expect(app.page.getByRole('img', { name: 'Preview' }).locator('.stone')).toHaveCount(3)
  await app.button('Copy as an image').click()
  await expect(app.page.getByText('The figure is on the clipboard')).toBeAttached()
  expect(
    await app.electron.evaluate(({ clipboard }) =>
      Reflect.has(clipboard, 'availableFormats')
        ? Reflect.get(clipboard, 'availableFormats')().includes('image/png')
        : clipboard.has('image/png'),
    ),
  ).toBe(true)
})

test('the board comes first, panes fold, and Escape leaves one thing at a time', async ({
  app,
}) => {
  const boardHeight = async () => {
    const { width, height } = (await app.region('Board').locator('.surface').boundingBox())!
    return Math.min(width, height)
  }
  await app.resize(1280, 720)
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(1280)
  await expect.poll(boardHeight).toBeGreaterThan(550)
  await app.button('Fold Candidates').click()
  await expect(app.region('Candidates')).toHaveText('Candidates')
  await app.button('Unfold Candidates').click()
  await expect(app.region('Candidates')).toContainText('Press Space')

  await app.press('ArrowDown', 'c')
  await expect(app.button('Unfold Comment')).toBeVisible()
  await app.button('Stop').click()
  await app.press('Home')
  await expect(app.button('Fold Comment')).toBeVisible()

  await app.press('Shift+F2')
  await app.page.getByLabel('Visits a position').fill('1000000')
  await app.button('Start').click()
  await expect(app.button('Stop reviewing')).toBeVisible()
  await app.press('4', 'f')
  await expect(app.region('Review')).toHaveCount(0)
  await expect.poll(boardHeight).toBeGreaterThan(630)
  await app.press('Escape', 'Escape')
  await expect(app.button('Play moves')).toHaveAttribute('aria-pressed', 'true')
  await expect(app.button('Stop reviewing')).toBeVisible()
  await app.press('Escape')
  await expect(app.page.getByText('Engine idle')).toBeVisible()
})

test('twenty tabs scroll, are listed, and go round both ways', async ({ launch, path }) => {
  const names = Array.from({ length: 20 }, (_, i) => `game-${i + 1}.sgf`)
  for (const name of names) writeFileSync(path(name), GAME)
  const app = await launch(...names.map((name) => path(name)))
  await expect(app.button('game-20.sgf')).toBeInViewport({ ratio: 0.9 })
  await app.press('Control+Tab')
  await expect(app.button('game-1.sgf')).toBeInViewport({ ratio: 0.9 })
  await app.press('Control+Shift+Tab')
  await expect(app.page).toHaveTitle('game-20.sgf – Yomi')
  await app.button('List the open records').click()
  await app.page.getByRole('menuitem', { name: 'game-7.sgf' }).click()
  await expect(app.page).toHaveTitle('game-7.sgf – Yomi')
})
