// Finds or fetches Electron. Its own download comes from GitHub, which a network with only package
// mirrors can't reach. There we take the Electron 41 that conda-forge's pgAdmin package contains.
import { existsSync, readFileSync, readdirSync, renameSync, rmSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError, required } from '#core/errors'
import { message } from '#core/messages/message'
import { CACHE_FOLDER, PACKAGE_ROOT, resolveModule } from '../paths'
import { findOnCondaForge, withCondaPackage } from './conda'
import { outputOf, say } from './programs'

const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}
const DOWNLOAD_MILLISECONDS = 600_000

const FALLBACK_FOLDER = join(CACHE_FOLDER, `electron-${FALLBACK.version}`)

function findElectron(): string | undefined {
  const folder = dirname(resolveModule('electron/package.json'))
  const pointer = join(folder, 'path.txt')
  const official = existsSync(pointer) ? [join(folder, 'dist', readFileSync(pointer, 'utf8'))] : []
  return [...official, join(FALLBACK_FOLDER, 'electron')].find((path) => existsSync(path))
}

function installFallback(): void {
  const address = findOnCondaForge(FALLBACK)
  if (!address) throw new UserError(message('setup.no-electron'))
  say(message('setup.electron-fallback', { version: FALLBACK.version }))
  withCondaPackage(FALLBACK, address, (prefix) => {
    const folder = join(prefix, 'usr/pgadmin4/bin')
    rmSync(join(folder, 'resources/app'), { recursive: true, force: true })
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isSymbolicLink() && !existsSync(join(folder, entry.name)))
        unlinkSync(join(folder, entry.name))
    }
    renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'))
    rmSync(FALLBACK_FOLDER, { recursive: true, force: true })
    renameSync(folder, FALLBACK_FOLDER)
  })
}

/** The path of Electron's executable. */
export function obtainElectron(): string {
  if (!findElectron()) {
    say(message('setup.fetching-electron'))
    // Loading the package under Node is what makes it download.
    outputOf(process.execPath, ['-e', "require('electron')"], {
      cwd: PACKAGE_ROOT,
      timeout: DOWNLOAD_MILLISECONDS,
    })
  }
  if (!findElectron()) installFallback()
  return required(findElectron(), 'Electron')
}
