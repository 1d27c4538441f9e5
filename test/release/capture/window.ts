// Has a release's own window write a rollout in a variation, its settings and a recovery copy.
import { copyFileSync, readFileSync, readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as Playwright from '@playwright/test'
import type { YomiApp } from '../../../e2e/yomi-app'
import { Cluster } from '../../support/redis'
import type { Installation } from '../installation'
import { shownSettings } from '../shown-settings'

/** None is a default. */
const PREFERENCES = {
  network: false,
  device: 'cpu',
  policy: 'light',
  parallel: 'root',
  reproducible: true,
  textbook: true,
  threads: 3,
  memoryMegabytes: 256,
  seed: 77,
  secondsPerMove: 0.5,
  solverSeconds: 45,
  engine: 'first',
  opponentEngine: 'gnugo',
  comparesEngines: true,
  secondEngine: 'second',
  rolloutTrials: 1234,
  rolloutPolicy: 'search:64',
  rolloutTruncation: 12,
  rolloutByEngine: false,
  rolloutSeed: 4242,
  dropRule: 'deviations',
  dropConfidence: 0.95,
  dropDeviations: 3.1,
  stopError: 0.02,
  minimumTrials: 512,
  theme: 'dark',
  palette: 'colour-blind',
  textScale: 1.1,
  perspective: 'W',
  moveKeys: 'left-right',
  showCoordinates: false,
  showMoveNumbers: true,
  showCandidates: false,
  showOwnership: true,
}

const setPreferences = (app: YomiApp, changes: object) =>
  app.page.evaluate((changes) => window.yomi.send({ type: 'set-preferences', changes }), changes)

export async function useWindow(yomi: Installation, checkout: string) {
  const App: typeof YomiApp = (await import(join(checkout, 'e2e/yomi-app.ts'))).YomiApp
  // Playwright refuses to be loaded from two places.
  const { expect }: typeof Playwright = createRequire(join(checkout, 'e2e/'))('@playwright/test')
  const profile = yomi.path('profile')
  const game = yomi.path('game.sgf')
  copyFileSync(yomi.path('records/plain.sgf'), game)

  let app = await App.launch(profile, [game])
  await setPreferences(app, { rolloutSeed: 5, rolloutTrials: 100 })
  await app.press(...Array<string>(13).fill('ArrowDown'), 'ArrowRight', 'Space')
  await expect(app.region('Comment').getByRole('textbox')).toHaveValue('A variation.')
  await expect(app.region('Candidates').getByRole('checkbox').nth(2)).toBeVisible({
    timeout: 30_000,
  })
  await app.press('Space')
  await expect(app.page.getByText('Engine idle')).toBeVisible()
  for (const row of [0, 1]) await app.region('Candidates').getByRole('checkbox').nth(row).check()
  await app.button('Roll out').click()
  await expect(app.region('Rollouts').locator('.trials')).toHaveText(['100', '100'])
  await app.press('Control+s')
  await expect(app.page.getByText('Saved game.sgf')).toBeVisible()
  copyFileSync(game, yomi.path('rollouts/variation.sgf'))

  await app.region('Comment').getByRole('textbox').fill('Not saved yet: 未保存')
  await app.region('Comment').getByRole('textbox').blur()
  const copyPath = () => {
    const names = readdirSync(join(profile, 'recovery'))
    return join(
      profile,
      'recovery',
      names.find((name) => name.endsWith('.yomi-recovery'))!,
    )
  }
  await expect(() => expect(readFileSync(copyPath(), 'utf8')).toContain('未保存')).toPass({
    timeout: 20_000,
  })
  await app.kill()
  copyFileSync(copyPath(), yomi.path('unsaved.yomi-recovery'))

  const cluster = await Cluster.start()
  try {
    app = await App.launch(yomi.path('Yomi'), [yomi.path('records/analysis.sgf'), game])
    await setPreferences(app, { ...PREFERENCES, queueUrl: cluster.url })
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setBounds({ x: 30, y: 40, width: 1300, height: 900 }),
    )
    await app.quit()
    app = await App.launch(yomi.path('Yomi'))
    const shown = await shownSettings(app)
    await app.kill()
    return shown
  } finally {
    await cluster.close()
  }
}
