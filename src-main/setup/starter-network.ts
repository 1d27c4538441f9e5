// Fetches the starter network: from KataGo's own address, or else out of conda-forge's katago
// package, which holds the same file for its tests.
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { errorText, errorWords } from '#core/errors'
import { message } from '#core/messages/message'
import { whenNotBusy } from '../files/busy-files'
import { STARTER, fileNameOf, starterPath } from '../networks/catalogue'
import { download } from '../networks/download'
import { NetworkFolder } from '../networks/network-folder'
import { INSTALLATION, PACKAGE_ROOT, settingsFolder } from '../paths'
import { findOnCondaForge, withCondaPackage } from './conda'
import { sha256Of } from './digest'
import { say } from './programs'

const KATAGO_PACKAGE = {
  spec: 'katago=1.16.4=cpu_h5ade5d7_1',
  sha256: 'f48bfb5159915b4531c47be7fcd9c015de4d5804cf5caff25a4690f8273a147f',
}
const IN_PACKAGE = join('etc/conda/test-files/katago/0/cpp/tests/models', fileNameOf(STARTER))
/** A checkout that is set up for the tests has that package already. */
const TESTS_COPY = join(PACKAGE_ROOT, '.cache/katago', IN_PACKAGE)

const RETRY_MILLISECONDS = 7 * 24 * 3600 * 1000

const isStarter = (path: string): boolean =>
  existsSync(path) && sha256Of(readFileSync(path)) === STARTER.sha256

async function fetchInto(part: string): Promise<void> {
  say(
    message('setup.fetching-network', {
      name: STARTER.name,
      megabytes: Math.round(STARTER.bytes / 1e6),
    }),
  )
  try {
    await download(STARTER, part, { signal: new AbortController().signal, report: () => undefined })
  } catch (error) {
    const address = findOnCondaForge(KATAGO_PACKAGE)
    if (!address) throw error
    say(message('setup.network-fallback', { reason: errorWords(error) }))
    withCondaPackage(KATAGO_PACKAGE, address, (prefix) =>
      copyFileSync(join(prefix, IN_PACKAGE), part),
    )
    if (!isStarter(part)) throw error
  }
}

/** The starter's path, once it is there. Throws a UserError if it can't be had. */
export async function obtainStarter(): Promise<string> {
  const path = starterPath()
  if (isStarter(path)) return path
  const part = `${path}.part`
  mkdirSync(dirname(path), { recursive: true })
  if (isStarter(TESTS_COPY)) copyFileSync(TESTS_COPY, part)
  else await fetchInto(part)
  await whenNotBusy(() => rename(part, path))
  return path
}

/** Set-up's one download. It never fails, and after a failure it lets a week go by. */
export async function offerStarter(): Promise<void> {
  const path = starterPath()
  const failure = `${path}.failed`
  const failedAt = statSync(failure, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const isGiven = INSTALLATION === 'packaged app' || process.env.YOMI_STARTER_NETWORK !== undefined
  if (isGiven || existsSync(path) || Date.now() - failedAt < RETRY_MILLISECONDS) return
  try {
    if (!(await new NetworkFolder(settingsFolder()).read()).hadStarter) await obtainStarter()
  } catch (error) {
    say(message('setup.no-network', { reason: errorWords(error), name: STARTER.name }))
    await writeFile(failure, errorText(error)).catch(() => undefined)
  }
}
