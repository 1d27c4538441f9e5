import { type Message, message } from '#core/messages/message'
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
  return { threads: allThreads(), simd: addon.kernels()[0], openmp, compiler }
}

/** For the status line, which must show even where the addon can't load. */
export function cpuInBrief(): { cpu: Message; cores: number } {
  try {
    const { threads, simd } = describeCpu()
    return { cpu: message('device.cpu', { simd }), cores: threads }
  } catch {
    return { cpu: message('device.no-engine'), cores: 1 }
  }
}
