import { loadAddon } from './addon'
import { allThreads } from './built-in-engine'

export interface Cpu {
  readonly threads: number
  readonly simd: string
  readonly openmp: boolean
  readonly compiler: string
}

export function describeCpu(): Cpu {
  const addon = loadAddon()
  const { hasOpenMp: openmp, compiler } = addon
  return { threads: openmp ? allThreads() : 1, simd: addon.kernels()[0], openmp, compiler }
}

/** For the status line, which must show even where the addon can't load. */
export function cpuInBrief(): { cpu: string; cores: number } {
  try {
    const { threads, simd, openmp } = describeCpu()
    return { cpu: `CPU (${simd}${openmp ? '' : ', no OpenMP'})`, cores: threads }
  } catch {
    return { cpu: 'no engine', cores: 1 }
  }
}
