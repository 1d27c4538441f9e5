// What a bug report needs to say about this Yomi.
import { existsSync } from 'node:fs'
import { cpus, release, totalmem, type } from 'node:os'
import { join } from 'node:path'
import { errorWords } from '#core/errors'
import { inClauses, inLines } from '#core/messages/joining'
import { type Message, message } from '#core/messages/message'
import { describeCpu } from './engine/devices'
import { INSTALLATION } from './paths'
import { ADDON_FILE, CUDA_LIBRARY_FILE, nativeFolder } from './setup/native-build'

const INSTALLATION_NAMES: Readonly<Record<typeof INSTALLATION, Message>> = {
  'packaged app': message('about.packaged-app'),
  checkout: message('about.checkout'),
  'npm package': message('about.npm-package'),
}

function describeEngine(): Message {
  const has = (file: string): boolean => existsSync(join(nativeFolder(), file))
  if (!has(ADDON_FILE)) return message('about.not-compiled')
  try {
    const { threads, simd, openmp, compiler } = describeCpu()
    const parts = [
      compiler,
      openmp ? 'OpenMP' : message('about.no-openmp'),
      has(CUDA_LIBRARY_FILE) ? 'CUDA' : message('about.no-cuda'),
    ]
    return inClauses([
      ...parts,
      message('about.kernel', { simd }),
      message('about.threads', { threads }),
    ])
  } catch (error) {
    return errorWords(error)
  }
}

export function describeInstallation(logPath: string): Message {
  const { electron, node } = process.versions as Partial<Record<string, string>>
  const runtimes = [...(electron ? [`Electron ${electron}`] : []), `Node.js ${node}`]
  return inLines([
    message('about.installation', {
      installation: INSTALLATION_NAMES[INSTALLATION],
      runtimes: inClauses(runtimes),
    }),
    message('about.system', {
      system: `${type()} ${release()} ${process.arch}`,
      processor: String(cpus()[0]?.model),
      gigabytes: Math.round(totalmem() / 2 ** 30),
    }),
    message('about.engine', { engine: describeEngine() }),
    message('about.log', { path: logPath }),
  ])
}
