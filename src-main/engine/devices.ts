import { loadAddon } from './addon'
import { allThreads } from './built-in-engine'

export function describeCpu(): { threads: number; simd: string } {
  return { threads: allThreads(), simd: loadAddon().kernels()[0] }
}

/** For the status line, which must show even where the addon can't load. */
export function cpuName(): string {
  try {
    return `CPU (${describeCpu().simd})`
  } catch {
    return 'no engine'
  }
}
