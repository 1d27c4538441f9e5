import { loadAddon } from './addon'
import { allThreads } from './built-in-engine'

export const CUDA = {
  built: false,
  available: false,
  reason: 'this version of Yomi has no CUDA code',
} as const

export function describeCpu(): { threads: number; simd: string } {
  return { threads: allThreads(), simd: loadAddon().kernels()[0] }
}

/** For the status line, which must show even where the addon can't load. */
export function deviceName(): string {
  try {
    return `CPU (${describeCpu().simd})`
  } catch {
    return 'no engine'
  }
}
