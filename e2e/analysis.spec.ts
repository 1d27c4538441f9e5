import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixtures'
import type { YomiApp } from './yomi-app'

const candidateNames = (app: YomiApp) => app.region('Candidates').locator('tbody strong')

async function analyseBriefly(app: YomiApp) {
  await app.press('Space')
  // Until the view has caught up, the visits on show may be an earlier search's.
  await expect(app.page.getByRole('button', { name: 'Pause' })).toBeVisible()
  await expect(app.region('Candidates')).toContainText(/\d,\d{3} visits/)
  await app.press('Space')
  await expect(app.page.getByText('Engine idle')).toBeVisible()
}

test('hovering a candidate shows its line, the wheel steps it, and a middle click adds it', async ({
  app,
}) => {
  await app.press('End')
  await analyseBriefly(app)
  const best = await candidateNames(app).first().innerText()
  await app.page.mouse.move(...(await app.placeOf(best, 9)))
  await expect.poll(() => app.stones.count()).toBeGreaterThan(9)
  for (let i = 0; i < 16; i++) await app.page.mouse.wheel(0, -120)
  await expect(app.stones).toHaveCount(8)
  await app.page.mouse.wheel(0, 120)
  await expect(app.stones).toHaveCount(9)
  await app.click(best, 9, 'middle')
  await expect(app.region('Game tree').locator('.node')).toHaveCount(12)
})

test('the played move is always a candidate, and the figures say whose they are', async ({
  app,
}) => {
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 't')
  await analyseBriefly(app)
  await expect(app.region('Candidates').getByRole('row', { name: /played/ })).toContainText('A1')
  await expect(app.region('Candidates')).toContainText('Black wins')
  await expect(app.region('Board')).toContainText(/estimate ([BW]\+|even)/)
  await app.press('Control+,')
  await app.page.getByLabel('Figures are for').selectOption('W')
  await expect(app.region('Candidates')).toContainText('White wins')
})

test('the search can be kept to a region, or kept off a move', async ({ app }) => {
  await app.press('End')
  await app.button('Search only these points').click()
  await app.drag('H9', 'J8')
  await analyseBriefly(app)
  expect((await candidateNames(app).allInnerTexts()).sort()).toEqual(['H8', 'H9', 'J8', 'J9'])

  await app.button('Search every move again').click()
  await analyseBriefly(app)
  const best = await candidateNames(app).first().innerText()
  await app.click(best, 9, 'right')
  await app.page.getByRole('menuitem', { name: `Avoid ${best}` }).click()
  await expect(app.region('Candidates')).toContainText('Avoiding 1 point')
  await app.press('Space')
  await expect(candidateNames(app).filter({ hasText: best })).toHaveCount(0)
  await expect(candidateNames(app).first()).toBeVisible()
})

test('a node of the search tree shows on the board, opens, and can be rolled out', async ({
  app,
}) => {
  const tree = app.region('Search tree')
  await app.press('End')
  await analyseBriefly(app)
  const second = tree.locator('.node.main').nth(1)
  const name = await second.locator('text').first().textContent()
  await second.hover()
  await expect(app.stones).toHaveCount(9)
  await expect(tree).toContainText(/visits, .*%, .*prior .*exploration/)

  const before = await tree.locator('.node').count()
  await second.click()
  await expect.poll(() => tree.locator('.node').count()).toBeGreaterThan(before)
  await app.button('Roll out this').click()
  await expect(app.region('Board')).toContainText('Move 8:')
  await expect(app.region('Rollouts').getByRole('rowheader')).toContainText([name!])
})

test('the search can be stepped through one real iteration', async ({ app }) => {
  const tree = app.region('Search tree')
  await app.press('.')
  await expect(tree.locator('.now')).toHaveText('Selection')
  await expect(app.region('Candidates')).toContainText('1 visit ')
  await tree.locator('.node').first().click()
  await app.press('.', '.')
  await expect(tree).toContainText(/The network judges that position: ([BW]\+|even)/)
  await app.press('.', '.')
  await expect(app.region('Candidates')).toContainText('2 visits')

  await app.press('Control+,')
  await app.page.getByText('For researchers').click()
  await app.page.getByLabel('Learned network').uncheck()
  await app.press('Escape')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await app.press('.')
  await expect(tree.locator('.now')).toHaveText('Selection')
  await app.press('.', '.')
  await expect(tree).toContainText(/A playout of \d+ moves ends [BW]\+/)
  await expect.poll(() => app.stones.count()).toBeGreaterThan(40)
})

test('one key plays the played move out beside the best, and starting again can be undone', async ({
  app,
}) => {
  const rollouts = app.region('Rollouts')
  await app.choosePlayouts()
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'c')
  await expect(rollouts).toContainText(/wins more often than A1, 99.9% sure.*Believe the network/)
  await expect(rollouts.locator('.trials')).toHaveText(['20,000', '20,000'])
  await expect(rollouts.getByRole('img', { name: /Convergence/ })).toBeVisible()

  await app.page.getByLabel('Trials', { exact: true }).fill('100')
  await app.button('Start A1 again').click()
  await expect(rollouts.locator('.trials')).toHaveText(['20,000', '100'])
  await app.button('Undo').click()
  await expect(rollouts.locator('.trials')).toHaveText(['20,000', '20,000'])

  await app.press('Control+i')
  await app.page.getByLabel('Komi').fill('0.5')
  await app.button('Apply').click()
  await expect(rollouts).toContainText(
    "can't be extended: the position, rules or komi have changed",
  )
  await expect(app.region('Candidates')).toContainText('Stale')
})

test('a review lists the blunder, fills the graph and exports a report', async ({ app, path }) => {
  await app.press('F2')
  await expect(app.button('Make a handout…')).toBeVisible()
  await app.region('Review').getByRole('option', { name: /A1/ }).click()
  await expect(app.region('Board')).toContainText('Move 4:')
  await app
    .region('Evaluation graph')
    .getByRole('img')
    .click({ position: { x: 5, y: 20 } })
  await expect(app.region('Board')).toContainText('Start')
  await app.press('n')
  await expect(app.region('Board')).toContainText('Move')

  for (const [format, start] of [
    ['pdf', '%PDF'],
    ['png', 'PNG'],
    ['html', '<!doctype'],
  ]) {
    await app.answerDialogs({ path: path(`out.${format}`) })
    await app.press('Control+e')
    await app.page.getByLabel('Format').selectOption(format)
    await app.button('Export…').click()
    await expect(app.page.getByText(`Exported out.${format}`)).toBeVisible()
    expect(readFileSync(path(`out.${format}`), 'latin1').slice(0, 12)).toContain(start)
  }
})

for (const theme of ['light', 'dark'] as const) {
  test(`axe finds no serious violation in the ${theme} theme`, async ({ app }) => {
    const violations = async () => {
      const results = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()
      return results.violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' ')}`)
    }
    await app.page.evaluate(
      (theme) => window.yomi.send({ type: 'set-preferences', changes: { theme } }),
      theme,
    )
    expect(await violations()).toEqual([])
    await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'c')
    await expect(app.region('Rollouts').locator('.verdict')).toBeVisible()
    await app.button('Stop').click()
    await app.choosePlayouts()
    await app.press('r')
    await expect(app.button('Extend')).toBeDisabled()
    expect(await violations()).toEqual([])
    for (const key of [
      'Control+,',
      'F1',
      'Control+n',
      'Control+i',
      'Control+e',
      'Shift+F2',
      'h',
      'Control+Shift+N',
    ]) {
      await app.press(key)
      await expect(app.page.getByRole('dialog')).toBeVisible()
      expect(await violations()).toEqual([])
      await app.press('Escape')
    }
  })
}
