import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { KATAGO_NAME, KATAGO_NETWORK, LACKS_KATAGO, WHY_NO_KATAGO } from '../test/support/katago'
import { GNU_GO, isRunning, nodeCommand } from '../test/support/programs'
import { expect, test } from './fixtures'
import type { YomiApp } from './yomi-app'

async function addEngine(app: YomiApp, command: string) {
  await app.copyText(command)
  await app.answerDialogs({ buttons: ['Add and start'] })
  await app.chooseFromMenu('engines')
  await app.button('Add the copied command…').click()
}

test('set up KataGo, see it beside Yomi, and review with it', async ({ app, path }) => {
  test.skip(LACKS_KATAGO, WHY_NO_KATAGO)
  await app.answerDialogs({ path: KATAGO_NETWORK })
  await app.chooseFromMenu('engines')
  await app.button('Set up KataGo…').click()
  await expect(app.page.getByRole('log')).toContainText('ready to begin handling requests')
  await expect(app.page.getByLabel('Analyse with KataGo')).toBeChecked()
  await app.page.getByLabel('Compare with Yomi').check()
  await app.button('Close').click()

  await app.press('ArrowDown', 'Space')
  await expect(app.region('Candidates')).toContainText(KATAGO_NAME)
  await expect(app.region('Candidates')).toContainText('yomi/network-1')
  await expect(app.page.getByRole('table', { name: 'Second opinion' })).toContainText('%')
  await expect(app.region('Search tree')).toContainText('built from its variations')
  await app.press('Space', 'Shift+F2')
  await app.page.getByLabel('Visits a position').fill('10')
  await app.button('Start').click()
  await expect(app.page.getByRole('listbox', { name: 'Key moments' })).toContainText('A1')
  await expect(app.page.getByLabel('Whose figures to show')).toHaveValue(KATAGO_NAME)
  await app.press('Escape', 'Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  expect(readFileSync(path('game.sgf'), 'utf8')).toMatch(
    /engine=katago\/g170[^\]]*engine=yomi|engine=yomi[^\]]*engine=katago/,
  )
})

test('play against GNU Go', async ({ app }) => {
  await addEngine(app, `${GNU_GO} --mode gtp --level 1`)
  await expect(app.page.getByLabel('Play against gnugo')).toBeChecked()
  await expect(app.page.getByLabel('Analyse with gnugo')).toBeDisabled()
  await app.button('Close').click()
  await app.chooseFromMenu('toggle-opponent')
  await expect(app.page.getByText('Playing White')).toBeVisible()
  await app.click('C7')
  await expect(app.stones).toHaveCount(2)
})

test('a failing engine shows its own words, keeps its analysis, and ends with the app', async ({
  app,
  path,
}) => {
  const script = join(import.meta.dirname, '../test/support/scripted-katago.js')
  await addEngine(app, nodeCommand(script, `crash 3 ${path('pids')}`))
  await expect(app.page.getByLabel('Analyse with node')).toBeChecked()
  expect(await app.questionsAsked()).toEqual(['Add this engine?'])
  await app.button('Close').click()
  await app.press('Space')
  await expect(app.region('Candidates')).toContainText('J9')
  await app.press('ArrowDown')
  await expect(app.region('Candidates')).toContainText('node: It ended with code 3.')
  await app.press('ArrowUp')
  await expect(app.region('Candidates')).toContainText('J9')

  await app.button('Details').click()
  await expect(app.page.getByRole('log')).toHaveText('Out of cheese')
  await app.button('Try again').click()
  await expect(app.page.getByRole('dialog')).toContainText('Ready')
  const survivors = () => readFileSync(path('pids'), 'utf8').split(' ').filter(isRunning)
  expect(survivors()).toHaveLength(2)
  await app.kill()
  await expect.poll(survivors).toEqual([])
})
