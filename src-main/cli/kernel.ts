import { UserError } from '#core/errors'
import { inClauses } from '#core/messages/joining'
import { message } from '#core/messages/message'
import { loadAddon } from '../engine/addon'

/** The fastest, unless --kernel asks for another. */
export function kernelFor(wanted: string | undefined, work: 'model' | 'playouts'): string {
  const addon = loadAddon()
  const kernels = work === 'model' ? addon.modelKernels() : addon.kernels()
  if (wanted === undefined || kernels.includes(wanted)) return wanted ?? kernels[0]
  throw new UserError(message('cli.no-such-kernel', { kernels: inClauses(kernels) }))
}
