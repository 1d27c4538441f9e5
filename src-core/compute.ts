export const DEVICES = ['auto', 'cpu', 'cuda', 'hybrid'] as const
export const MAX_THREADS = 1024

/** Where playouts are played and networks run. */
export type Device = (typeof DEVICES)[number]

/** What a piece of work may run on. */
export interface Compute {
  readonly threads: number
  readonly device: Device
}
