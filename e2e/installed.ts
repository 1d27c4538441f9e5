// Does the main job in an installed Yomi, through its `yomi` command: tsx e2e/installed.ts COMMAND [USER]
// A hardened app has no inspector for Playwright's launcher, so the page is driven over CDP.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { chromium, expect as quickly } from '@playwright/test'
import { makeFolder } from '../test/support/programs'
import { freePort } from '../test/support/redis'

const expect = quickly.configure({ timeout: 30_000 })
const [command, user] = process.argv.slice(2)
const [path, remove] = makeFolder()
chmodSync(path(), 0o777)
writeFileSync(path('game.sgf'), '(;SZ[9]KM[7.5];B[ee];W[ce])')
chmodSync(path('game.sgf'), 0o666)
writeFileSync(path('other game.sgf'), '(;SZ[3]PB[Second file])')

// An npm installation compiles its engine in here.
const cache = path(user ? '.cache' : 'mémoire cache')
const idOf = (flag: string) => Number(execFileSync('id', [flag, user]))
// It starts with no cache, and none of the settings that npm passes to its scripts.
const { DISPLAY } = process.env
const outsideNpm = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))
const identity = user
  ? { uid: idOf('-u'), gid: idOf('-g'), env: { HOME: path(), PATH: '/usr/bin:/bin', DISPLAY } }
  : {
      env: {
        ...Object.fromEntries(outsideNpm),
        XDG_CONFIG_HOME: path('.config'),
        XDG_CACHE_HOME: cache,
      },
    }
const options = { cwd: path(), ...identity }
const yomi = (...args: string[]) => execFileSync(command, args, { ...options, encoding: 'utf8' })

const port = await freePort()
yomi('devices')
console.log(yomi('--version'))
const window = spawn(command, ['game.sgf', '--', `--remote-debugging-port=${port}`], {
  ...options,
  stdio: 'inherit',
})
try {
  const address = `http://127.0.0.1:${port}`
  await expect(async () =>
    expect(await (await fetch(`${address}/json`)).text()).toContain('yomi://'),
  ).toPass({ timeout: 120_000 })
  const [page] = (await chromium.connectOverCDP(address)).contexts()[0].pages()
  const region = (name: string) => page.getByRole('region', { name, exact: true })
  await region('Board').waitFor()
  await page.keyboard.press('Space')
  // A package brings this network along, and an npm installation fetches it.
  await expect(region('Candidates')).toContainText('b10c128')
  await page.keyboard.press('Space')
  await page.getByRole('button', { name: 'Unfold Rollouts' }).click()
  await page.getByLabel('How moves are compared').selectOption('Playouts')
  await page.getByLabel('Trials', { exact: true }).waitFor()
  await page.keyboard.press('c')
  await expect(region('Rollouts').locator('.trials')).toHaveText(['20,000', '20,000'])
  await page.keyboard.press('Control+s')
  await expect(page.getByText('Saved game.sgf')).toBeVisible()
  yomi('other game.sgf')
  await expect(region('Board')).toContainText('Second file')

  mkdirSync(path('games'))
  yomi('games')
  await expect(region('Library')).toContainText('These folders hold no records.')
  writeFileSync(path('games/late.sgf'), '(;SZ[9]PB[Latecomer])')
  await expect(region('Library')).toContainText('Latecomer')
  await expect.poll(() => existsSync(`${cache}/yomi/library.sqlite`)).toBe(true)

  const { rollouts } = JSON.parse(
    yomi('rollout', 'game.sgf', '--all', '--trials', '21000', '-o', 'game.sgf', '--json'),
  )
  expect(rollouts).toMatchObject([{ trialsRun: 1000 }, { trialsRun: 1000 }])
  yomi('analyze', 'game.sgf', '--playouts', '20', '--engine', `"${command}" gtp`)
  expect(yomi('solve', 'other game.sgf', '--score')).toContain('B+9')
  for (const name of ['out.png', 'out.sgf']) yomi('export', 'game.sgf', '-o', name)
  expect(readFileSync(path('out.sgf'), 'utf8')).toContain('21,000 trials')
  expect(() =>
    execFileSync(command, ['worker', '--queue', `redis://127.0.0.1:${port}`], {
      ...options,
      stdio: 'pipe',
    }),
  ).toThrow("Can't use the queue")
  expect(existsSync(path('.config/Yomi/yomi.log'))).toBe(false)
  console.log('The main job works.')
} finally {
  window.kill()
  if (window.exitCode === null) await once(window, 'exit')
  await expect(remove).toPass()
}
process.exit(0)
