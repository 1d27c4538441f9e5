import type { Bridge } from '#core/ipc/bridge'

declare global {
  interface Window {
    readonly yomi: Bridge<File>
  }
}
