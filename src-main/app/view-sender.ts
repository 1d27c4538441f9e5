import type { BrowserWindow } from 'electron'
import { CHANNELS } from '#core/ipc/bridge'
import type { View } from '#core/ipc/view'

const BACKGROUND_MILLISECONDS = 70

/** Sends the window the parts of the view that have changed. */
export class ViewSender {
  /** How many views have been sent. Each carries its number. */
  count = 0
  private sent: Partial<View> | undefined
  private sentAt = 0
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly build: () => View,
  ) {
    window.webContents.on('render-process-gone', () => (this.sent = undefined))
  }

  /** For a page that has just loaded, and has nothing yet. */
  connect(): void {
    this.sent = {}
    this.sendNow()
  }

  /** For the engine's progress, which may come far faster than anyone can read. */
  sendSoon(): void {
    const wait = Math.max(this.sentAt + BACKGROUND_MILLISECONDS - performance.now(), 0)
    this.timer ??= setTimeout(() => this.sendNow(), wait)
  }

  sendNow(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    const { sent, window } = this
    if (!sent || window.isDestroyed()) return
    const view = this.build()
    const changed = Object.entries(view).filter(
      ([part, value]) => sent[part as keyof View] !== value,
    )
    this.sent = view
    if (changed.length === 0) return
    this.sentAt = performance.now()
    window.webContents.send(CHANNELS.view, Object.fromEntries(changed), ++this.count)
  }
}
