// Whether there is a GPU to compute on. It is opened at first need, since that takes a while.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Device } from '#core/compute'
import type { GpuStatus } from '#core/engine/engine'
import { UserError, errorWords } from '#core/errors'
import { type Message, message } from '#core/messages/message'
import { CUDA_LIBRARY_FILE, buildAtFirstUse, nativeFolder } from '../setup/native-build'
import type { NativeDevice, NativeEngine } from './addon'

export class Gpu {
  private opened: Promise<GpuStatus> | undefined
  private failure: string | undefined

  constructor(
    private readonly native: () => NativeEngine,
    private readonly warn: (warning: Message) => void,
  ) {}

  async status(): Promise<GpuStatus> {
    const status = await this.atOpening()
    return this.failure === undefined
      ? status
      : { ...status, available: false, reason: this.failure }
  }

  /** Throws a UserError if the GPU was asked for by name, and there is none. */
  async resolve(device: Device): Promise<NativeDevice> {
    if (device === 'cpu') return device
    // After a failure the addon goes on with the CPU by itself.
    const { available, reason } = await this.atOpening()
    if (device === 'auto') return available ? 'hybrid' : 'cpu'
    if (!available)
      throw new UserError(message('device.unusable', { device, reason: reason ?? '' }))
    return device
  }

  /** A setting that outlives its GPU must not leave the window without analysis. */
  async resolveForNetwork(device: Device): Promise<NativeDevice> {
    return device !== 'cpu' && (await this.atOpening()).available ? this.resolve(device) : 'cpu'
  }

  /** Warns once, if the addon has set the GPU aside. */
  noticeFailure(): void {
    if (!this.opened || this.failure !== undefined) return
    this.failure = this.native().deviceFailure()
    if (this.failure === undefined) return
    this.warn(message('device.gpu-set-aside', { failure: this.failure }))
  }

  private atOpening(): Promise<GpuStatus> {
    return (this.opened ??= this.open())
  }

  private async open(): Promise<GpuStatus> {
    const path = process.env.YOMI_CUDA_LIBRARY ?? join(nativeFolder(), CUDA_LIBRARY_FILE)
    buildAtFirstUse()
    const unavailable = { available: false, name: null }
    if (!existsSync(path)) {
      const reason = message('device.no-cuda')
      return { built: false, ...unavailable, reason }
    }
    try {
      return {
        built: true,
        available: true,
        name: await this.native().openDevice(path),
        reason: null,
      }
    } catch (error) {
      return { built: true, ...unavailable, reason: errorWords(error) }
    }
  }
}
