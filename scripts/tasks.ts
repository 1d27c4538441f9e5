// What `npm run build`, `npm start`, `npm test` and `npm run package` do. Each sets up all that it needs.
import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { UserError, errorText } from '#core/errors'
import { message } from '#core/messages/message'
import { hasDisplay, launchWindow, readyElectron } from '../src-main/setup/launch'
import { OBJECTS_FOLDER } from '../src-main/setup/native-build'
import { isRoot, say } from '../src-main/setup/programs'
import { offerStarter } from '../src-main/setup/starter-network'
import {
  BUILD_TOOLS,
  TEST_TOOLS,
  VIRTUAL_DISPLAY,
  ensureInstalled,
} from '../src-main/setup/system-packages'
import { build, bundle } from './build-steps'

async function start(files: readonly string[]): Promise<void> {
  build()
  readyElectron()
  if (!hasDisplay() && isRoot()) ensureInstalled([VIRTUAL_DISPLAY])
  // npm runs scripts from the package's root, wherever the user stands.
  process.exitCode = await launchWindow(
    files.map((file) => (file.startsWith('-') ? file : resolve(process.env.INIT_CWD ?? '', file))),
  )
}

function runSuite(what: string, [program = '', ...args]: readonly string[]): void {
  say(`testing ${what}`)
  if (spawnSync(program, args, { stdio: 'inherit' }).status !== 0)
    throw new UserError(message('setup.tests-failed', { what }))
}

function test(): void {
  ensureInstalled([BUILD_TOOLS, ...TEST_TOOLS, VIRTUAL_DISPLAY])
  build()
  readyElectron()
  runSuite('the C++ library', [
    'make',
    '-s',
    '-C',
    'native',
    `-j${availableParallelism()}`,
    'test',
    'test-tools',
    `PREBUILT=${OBJECTS_FOLDER}`,
  ])
  runSuite('the TypeScript, the addon and the command line', ['vitest', 'run'])
  const display =
    process.platform === 'linux' ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'] : []
  runSuite('the window', [...display, 'playwright', 'test'])
}

const [task, ...args] = process.argv.slice(2)
try {
  if (task === 'start') await start(args)
  else if (task === 'test') test()
  else if (task === 'bundle') bundle()
  else build()
  if (task === 'build') await offerStarter()
  if (task === 'package') await (await import('./package/package-app')).packageApp()
} catch (error) {
  console.error(errorText(error))
  process.exitCode = 1
}
