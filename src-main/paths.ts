// Where Yomi's own files are, however it was installed.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

export const resolveModule = (name: string): string => createRequire(import.meta.url).resolve(name)

/** The package finds itself by name, since its sources and its bundle lie at different depths. */
export const PACKAGE_ROOT = dirname(resolveModule('yomi/package.json'))

function installation(): 'packaged app' | 'checkout' | 'npm package' {
  if (PACKAGE_ROOT.endsWith('.asar')) return 'packaged app'
  return existsSync(join(PACKAGE_ROOT, 'src-main')) ? 'checkout' : 'npm package'
}

export const INSTALLATION = installation()

export const RESOURCES_PATH = join(PACKAGE_ROOT, 'resources')
export const GUIDE_PATH = join(RESOURCES_PATH, 'solver-guide.bin')
export const NETWORK_PATH = join(RESOURCES_PATH, 'network.bin')

export const CACHE_FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'yomi')

/** The folder that Electron calls userData, for the command line to find without it. */
export function settingsFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Yomi')
  const base = process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME
  return join(base || join(homedir(), '.config'), 'Yomi')
}
