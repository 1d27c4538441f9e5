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
