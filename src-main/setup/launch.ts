import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { within } from '#core/waiting'
import { INSTALLATION, PACKAGE_ROOT } from '../paths'
import { obtainElectron } from './electron-binary'
import { buildAtFirstUse } from './native-build'
import { isRoot, outputOf, quotedForShell } from './programs'
import { offerStarter } from './starter-network'
import { ensureInstalled, windowLibraries } from './system-packages'

/** Where users may not make namespaces, as on Ubuntu 24.04, Chromium ends with one of these. */
const NO_SANDBOX = /SUID sandbox helper binary was found|No usable sandbox/
const LAST_WORDS_MILLISECONDS = 500

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY)
}

/** Electron's executable, with the libraries that it needs in place. */
export async function readyElectron(): Promise<string> {
  if (INSTALLATION === 'packaged app') return process.execPath
  const electron = await obtainElectron()
  ensureInstalled([windowLibraries(electron)])
  return electron
}

/** Chromium's sandbox refuses to run as root. Everyone else keeps it. */
export function electronArguments(files: readonly string[]): string[] {
  const app = INSTALLATION === 'packaged app' ? [] : [PACKAGE_ROOT]
  return [...(isRoot() ? ['--no-sandbox'] : []), ...app, ...files]
}

export function electronEnvironment(): NodeJS.ProcessEnv {
  // The packaged command and some editors' terminals set this, and Electron would then be a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const isAscii =
    process.platform === 'linux' && outputOf('locale', ['charmap'])?.startsWith('ANSI')
  const { LANGUAGE, LC_ALL, LANG } = process.env
  // Without a locale, as in a container, Electron finds no preload script in a folder with an accent.
  return isAscii ? { ...env, LC_ALL: 'C.UTF-8', LANGUAGE: LANGUAGE || LC_ALL || LANG } : env
}

/** Opens the window, and gives the app's exit code once it has closed. */
export async function launchWindow(files: readonly string[]): Promise<number> {
  if (!hasDisplay()) {
    throw new UserError(
      message('setup.no-display', { command: INSTALLATION === 'checkout' ? 'npm start' : 'yomi' }),
    )
  }
  buildAtFirstUse()
  await offerStarter()
  const electron = await readyElectron()
  const child = spawn(electron, electronArguments(files), {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: electronEnvironment(),
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  let lastWords = ''
  child.stderr.on('data', (text: Buffer) => (lastWords = (lastWords + String(text)).slice(-4000)))
  child.stderr.pipe(process.stderr)
  const closed = new Promise((resolve) => child.on('close', resolve))
  const [code] = (await once(child, 'exit')) as [number | null]
  // Its own children may hold the pipe open.
  await within(LAST_WORDS_MILLISECONDS, closed)
  child.stderr.destroy()
  if (code === 0 || !NO_SANDBOX.test(lastWords)) return code ?? 1
  const helper = quotedForShell(join(dirname(electron), 'chrome-sandbox'))
  throw new UserError(message('setup.sandbox', { helper }))
}
