import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

/** The package finds itself by name, since its sources and its bundle lie at different depths. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('yomi/package.json'))

export const ADDON_PATH = join(PACKAGE_ROOT, 'native/build/Release/yomi.node')
export const CUDA_LIBRARY_PATH = join(PACKAGE_ROOT, 'native/build/libyomi_cuda.so')
export const RESOURCES_PATH = join(PACKAGE_ROOT, 'resources')
export const NETWORK_PATH = join(RESOURCES_PATH, 'network.bin')

/** The folder that Electron calls userData, for the command line to find without it. */
export function settingsFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Yomi')
  return join(
    (process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME) || join(homedir(), '.config'),
    'Yomi',
  )
}
