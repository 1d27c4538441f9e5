import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { electronArguments, readyElectron } from '../src-main/setup/launch'
import { expect, test } from './fixtures'

test('a file opened while Yomi runs goes to the running window', async ({ app, path }) => {
  writeFileSync(path('other game.sgf'), '(;SZ[9]PB[Second file])')
  const args = [`--user-data-dir=${path('profile')}`, ...electronArguments(['other game.sgf'])]
  await promisify(execFile)(await readyElectron(), args, { cwd: path() })
  await expect(app.region('Board')).toContainText('Second file')
  await expect(app.button('game.sgf')).toBeVisible()
})

test('the About box copies what a bug report needs', async ({ app }) => {
  await app.answerDialogs({ buttons: ['Copy for a bug report'] })
  await app.chooseFromMenu('about')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Yomi [\d.]+\n.*Electron \d[^]*kernel[^]*yomi.log/)
})

test('an unexpected error gets a calm message and a log without passwords', async ({
  app,
  path,
}) => {
  await app.electron.evaluate(() => {
    setTimeout(() => {
      throw new TypeError('odd reply from redis://:hunter2@host')
    })
  })
  await expect(app.page.getByRole('alert')).toContainText(
    'Something went wrong: odd reply from redis://host. The details are in',
  )
  expect(readFileSync(path('profile/yomi.log'), 'utf8')).toMatch(
    /TypeError: odd reply from redis:\/\/host\n +at /,
  )
  await app.press('ArrowDown')
  await expect(app.stones).toHaveCount(1)
})
