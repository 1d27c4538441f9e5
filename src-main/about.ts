// What a bug report needs to say about this Yomi.
import { existsSync } from 'node:fs'
import { cpus, release, totalmem, type } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '#core/errors'
import { counted } from '#core/wording'
import { describeCpu } from './engine/devices'
import { INSTALLATION } from './paths'
import { ADDON_FILE, CUDA_LIBRARY_FILE, nativeFolder } from './setup/native-build'

function describeEngine(): string {
  const has = (file: string): boolean => existsSync(join(nativeFolder(), file))
  if (!has(ADDON_FILE)) return 'not compiled yet'
  try {
    const { threads, simd, openmp, compiler } = describeCpu()
    const parts = [
      compiler,
      openmp ? 'OpenMP' : 'no OpenMP',
      has(CUDA_LIBRARY_FILE) ? 'CUDA' : 'no CUDA',
    ]
    return [...parts, `${simd} kernel`, counted(threads, 'thread')].join(', ')
  } catch (error) {
    return messageOf(error)
  }
}

export function describeInstallation(logPath: string): string {
  const { electron, node } = process.versions as Partial<Record<string, string>>
  return [
    `Runs as: ${INSTALLATION}, on ${electron ? `Electron ${electron}, ` : ''}Node.js ${node}`,
    `System: ${type()} ${release()} ${process.arch}, ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`,
    `Engine: ${describeEngine()}`,
    `Log: ${logPath}`,
  ].join('\n')
}
