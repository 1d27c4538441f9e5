// What `npm run build`, `npm start`, `npm test` and `npm run package` do. Each sets up all that it needs.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { join, resolve } from 'node:path'
import { UserError, errorText } from '#core/errors'
import { message } from '#core/messages/message'
import { within } from '#core/waiting'
import { PACKAGE_ROOT } from '../src-main/paths'
import { hasDisplay, launchWindow, readyElectron } from '../src-main/setup/launch'
import { OBJECTS_FOLDER, canCompileCuda } from '../src-main/setup/native-build'
import { isRoot, runStepAside, say } from '../src-main/setup/programs'
import { offerStarter } from '../src-main/setup/starter-network'
import {
  BUILD_TOOLS,
  TEST_TOOLS,
  VIRTUAL_DISPLAY,
  WINDOW_PACKAGES,
  ensureInstalled,
} from '../src-main/setup/system-packages'
import { build, bundle } from './build-steps'

/** The downloads take their time while the compiler does. */
async function setUp(...others: (() => Promise<void>)[]): Promise<void> {
  const built = build(WINDOW_PACKAGES)
  // A missing compiler is found at once, and should be the only news.
  await within(0, built)
  await Promise.all([built, readyElectron(), ...others.map((begin) => begin())])
}

async function start(files: readonly string[]): Promise<void> {
  await setUp(offerStarter)
  if (!hasDisplay() && isRoot()) ensureInstalled([VIRTUAL_DISPLAY])
  // npm runs scripts from the package's root, wherever the user stands.
  process.exitCode = await launchWindow(
    files.map((file) => (file.startsWith('-') ? file : resolve(process.env.INIT_CWD ?? '', file))),
  )
}

async function runSuite(what: string, [program = '', ...args]: readonly string[]): Promise<void> {
  say(`testing ${what}`)
  const [code] = (await once(spawn(program, args, { stdio: 'inherit' }), 'exit')) as [number | null]
  if (code !== 0) throw new UserError(message('setup.tests-failed', { what }))
}

/** By its script, since Windows starts npm's wrappers only through a shell. */
const tool = (script: string): string[] => [
  process.execPath,
  join(PACKAGE_ROOT, 'node_modules', script),
]

/** Elsewhere than on Linux, vitest.config.ts leaves out what needs Linux's own programs. */
async function test(): Promise<void> {
  const isLinux = process.platform === 'linux'
  if (isLinux) ensureInstalled([BUILD_TOOLS, ...TEST_TOOLS, VIRTUAL_DISPLAY], WINDOW_PACKAGES)
  await setUp()
  const make = ['-s', '-C', 'native', `-j${availableParallelism()}`, `PREBUILT=${OBJECTS_FOLDER}`]
  if (isLinux) await runStepAside("Compiling the tests' tools", 'make', [...make, 'test-tools'])
  const vitest = [...tool('vitest/vitest.mjs'), 'run']
  await runSuite('the TypeScript, the addon and the command line', vitest)
  const playwright = [...tool('@playwright/test/cli.js'), 'test']
  if (!isLinux) return runSuite('the window', [...playwright, 'main-job'])
  // The window's tests leave much of a core idle.
  await Promise.all([
    runSuite('the window', ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...playwright]),
    runSuite('the C++ library', ['nice', '-n', '19', 'make', ...make, 'test']),
  ])
}

async function makePackages(): Promise<void> {
  // They are for other machines, which may have a GPU.
  if (canCompileCuda()) process.env.YOMI_CUDA ??= '1'
  await build()
  await (await import('./package/package-app')).packageApp()
}

const [task, ...args] = process.argv.slice(2)
try {
  if (task === 'start') await start(args)
  else if (task === 'test') await test()
  else if (task === 'bundle') await bundle()
  else if (task === 'package') await makePackages()
  else await build().then(offerStarter)
} catch (error) {
  console.error(errorText(error))
  process.exitCode = 1
}
