import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { INSTALLATION, PACKAGE_ROOT } from '../paths'
import { obtainElectron } from './electron-binary'
import { buildAtFirstUse } from './native-build'
import { isRoot } from './programs'
import { offerStarter } from './starter-network'
import { ensureInstalled, windowLibraries } from './system-packages'

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY)
}

/** Electron's executable, with the libraries that it needs in place. */
export function readyElectron(): string {
  if (INSTALLATION === 'packaged app') return process.execPath
  const electron = obtainElectron()
  ensureInstalled([windowLibraries(electron)])
  return electron
}

/** Chromium's sandbox refuses to run as root. Everyone else keeps it. */
export function electronArguments(files: readonly string[]): string[] {
  const app = INSTALLATION === 'packaged app' ? [] : [PACKAGE_ROOT]
  return [...(isRoot() ? ['--no-sandbox'] : []), ...app, ...files]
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
  // The packaged command and some editors' terminals set this, and Electron would then be a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(readyElectron(), electronArguments(files), { stdio: 'inherit', env })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const [code] = (await once(child, 'exit')) as [number | null]
  return code ?? 1
}
