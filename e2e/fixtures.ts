import { writeFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { KATAGO_FOLDER } from '../test/support/katago'
import { makeFolder, settingsIn } from '../test/support/programs'
import { YomiApp } from './yomi-app'

export const GAME =
  '(;SZ[9]KM[7.5]RU[Chinese]PB[Orla]PW[林小舟];B[ee]C[Tengen.];W[ce](;B[ec];W[eg];B[ai];W[gf];B[gd])(;B[dg]TR[ee];W[dc]))'

interface Fixtures {
  /** Paths in the test's own folder, where game.sgf holds GAME. */
  path: (name?: string) => string
  /** More of the environment, for the launches to come. */
  env: Record<string, string>
  /** Every launch of a test shares one profile. */
  launch: (...files: string[]) => Promise<YomiApp>
  app: YomiApp
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  path: async ({}, use) => {
    const [path, remove] = makeFolder()
    writeFileSync(path('game.sgf'), GAME)
    await use(path)
    // Electron's helpers outlive a killed app for a moment, and may still write to its profile.
    await expect(remove).toPass()
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  env: ({}, use) => use({}),
  launch: async ({ path, env }, use) => {
    const launched: YomiApp[] = []
    await use(async (...files) => {
      const app = await YomiApp.launch(path('profile'), files, {
        PATH: KATAGO_FOLDER + delimiter + process.env.PATH,
        // For a `yomi gtp` that the window starts, which would take the user's chosen network.
        ...settingsIn(path('config')),
        ...env,
      })
      launched.push(app)
      return app
    })
    for (const app of launched) await app.kill()
    expect(launched.flatMap(({ errors }) => errors)).toEqual([])
  },
  app: async ({ launch, path }, use) => use(await launch(path('game.sgf'))),
})

export { expect }
