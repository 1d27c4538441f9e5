import { readFileSync } from 'node:fs'
import sabaki from '@sabaki/sgf'
import { GNU_GO, withGtp, yomiJson } from '../test/support/programs'
import { expect, test } from './fixtures'

test('open a game, watch the search, roll out, save, quit, extend and export', async ({
  launch,
  path,
}) => {
  let app = await launch()
  await expect(app.stones).toHaveCount(0)
  await app.answerDialogs({ path: path('game.sgf') })
  await app.press('ControlOrMeta+o')
  await expect(app.region('Board')).toContainText('林小舟')

  await test.step('step through it and its variations, and play a move', async () => {
    await app.press('ArrowDown')
    await expect(app.region('Comment').getByRole('textbox')).toHaveValue('Tengen.')
    await app.press('ArrowDown', 'ArrowDown', 'ArrowRight')
    await expect(app.region('Board')).toContainText('Move 3: D3')
    await app.press('End')
    await app.click('G7')
    await expect(app.stones).toHaveCount(5)
    await app.press('Home', 'ArrowDown', 'ArrowDown')
    await expect(app.stones).toHaveCount(2)
  })

  await test.step('the search fills the board, the table and the tree', async () => {
    await expect(app.region('Candidates')).toContainText('Press Space')
    await app.press('Space')
    await expect(app.region('Candidates').getByRole('row').nth(1)).toContainText(
      /[A-J]\d.*\d%.*\d.*[A-J]\d [A-J]\d/,
    )
    await expect.poll(() => app.region('Board').locator('.candidate').count()).toBeGreaterThan(3)
    await expect.poll(() => app.region('Search tree').locator('.node').count()).toBeGreaterThan(12)
    await app.press('Space')
    await expect(app.page.getByText('Engine idle')).toBeVisible()
  })

  const trials = () => app.region('Rollouts').locator('.trials')
  await test.step('roll out two candidates, stop, save and quit', async () => {
    const boxes = (checked: boolean) => app.region('Candidates').getByRole('checkbox', { checked })
    for (const ticked of [1, 2]) {
      await boxes(false).first().click()
      await expect(boxes(true)).toHaveCount(ticked)
    }
    await app.choosePlayouts()
    await app.page.getByLabel('Trials', { exact: true }).fill('100000000')
    await app.button('Roll out').click()
    await expect(trials().first()).toHaveText(/\d,\d{3}/)
    await app.button('Stop').click()
    await expect(app.button('Extend')).toBeVisible()
    await expect(app.region('Rollouts').locator('.interval')).toHaveCount(4)
    await expect(app.region('Rollouts')).toContainText(/tactical v1, seed \d+/)
    await app.press('ControlOrMeta+s')
    await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  })
  const shown = await trials().allTextContents()
  await app.quit()

  const target = Number(shown[0].replaceAll(',', '')) + 12_345
  await test.step('reopen and extend', async () => {
    app = await launch(path('game.sgf'))
    await app.press('Home', 'Shift+R')
    await expect(trials()).toHaveText(shown)
    await expect(app.region('Candidates').getByRole('checkbox').first()).toBeVisible()
    await expect(app.page.getByText('Engine idle')).toBeVisible()
    await app.page.getByLabel('Trials', { exact: true }).fill(String(target))
    await app.press('Enter')
    await expect(trials()).toHaveText(shown.map(() => target.toLocaleString('en-US')))
    await app.press('ControlOrMeta+s')
    await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  })

  await test.step('it equals an uninterrupted run on one thread', async () => {
    const saved = (await yomiJson('rollout', path('game.sgf'), '--move', '2', '--trials', '1'))
      .rollouts
    const flags = [
      '--trials',
      String(target),
      '--seed',
      String(saved[0].seed),
      '--threads',
      '1',
      '--restart',
    ]
    await yomiJson('rollout', path('game.sgf'), '--move', '2', ...flags, '-o', path('whole.sgf'))
    expect(readFileSync(path('whole.sgf'), 'utf8')).toBe(readFileSync(path('game.sgf'), 'utf8'))
  })

  await test.step('export for other programs', async () => {
    await app.answerDialogs({ path: path('annotated.sgf') })
    await app.chooseFromMenu('export')
    await app.button('Export…').click()
    await expect(app.page.getByText('Exported annotated.sgf')).toBeVisible()
    const [root] = sabaki.parse(readFileSync(path('annotated.sgf'), 'utf8'))
    const { data } = root.children[0].children[0]
    expect(data.C[0]).toContain(`${target.toLocaleString('en-US')} trials`)
    expect(data.LB.length).toBeGreaterThan(1)
    // GNU Go is installed for the tests on Linux alone.
    if (process.platform !== 'linux') return
    expect(
      await withGtp(`${GNU_GO} --mode gtp`, (ask) => ask(`loadsgf ${path('annotated.sgf')}`)),
    ).toBe('white')
  })
})

test('the page is sandboxed, and can ask only for what the contract allows', async ({ app }) => {
  expect(
    await app.page.evaluate(() => ['require', 'process'].filter((name) => name in window)),
  ).toEqual([])
  await expect(
    app.page.evaluate(() => window.yomi.send({ type: 'save', path: 'x.sgf' } as never)),
  ).rejects.toThrow('Invalid message')
  const escapes = await app.page.evaluate(async () => {
    const script = document.head.appendChild(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    script.remove()
    const fetched = await fetch('yomi://app/index.html').then(
      () => true,
      () => false,
    )
    location.href = 'yomi://app/elsewhere.html'
    return { ran: 'ran' in window, fetched, opened: window.open('about:blank') !== null }
  })
  expect(escapes).toEqual({ ran: false, fetched: false, opened: false })
  expect(await app.page.evaluate(() => location.href)).toBe('yomi://app/index.html')
  expect(app.errors.splice(0).join()).toContain('Content Security Policy')
})
