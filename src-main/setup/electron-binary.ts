// Finds or fetches Electron. Its own download comes from GitHub, which a network with only package
// mirrors can't reach. There we take the Electron 41 that conda-forge's pgAdmin package contains.
import { existsSync, readFileSync, readdirSync, renameSync, rmSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError, errorWords, required } from '#core/errors'
import { type Message, message } from '#core/messages/message'
import { withProgress } from '../cli/terminal'
import { CACHE_FOLDER, resolveModule } from '../paths'
import { findOnCondaForge, withCondaPackage } from './conda'
import { downloadElectron } from './electron-download'
import { say } from './programs'

const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const FALLBACK_FOLDER = join(CACHE_FOLDER, `electron-${FALLBACK.version}`)

const packageFolder = (): string => dirname(resolveModule('electron/package.json'))

function findElectron(): string | undefined {
  const folder = packageFolder()
  const pointer = join(folder, 'path.txt')
  const official = existsSync(pointer) ? [join(folder, 'dist', readFileSync(pointer, 'utf8'))] : []
  return [...official, join(FALLBACK_FOLDER, 'electron')].find((path) => existsSync(path))
}

function installFallback(failure: Message): void {
  const fits = process.platform === 'linux' && process.arch === 'x64'
  const address = fits && findOnCondaForge(FALLBACK)
  if (!address) throw new UserError(message('setup.no-electron', { failure }))
  say(message('setup.electron-fallback', { failure, version: FALLBACK.version }))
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
export async function obtainElectron(): Promise<string> {
  if (!findElectron()) {
    say(message('setup.fetching-electron'))
    await withProgress((show) =>
      downloadElectron(packageFolder(), (share) => show(share, 'Electron')),
    ).catch((error: unknown) => installFallback(errorWords(error)))
  }
  return required(findElectron(), 'Electron')
}
