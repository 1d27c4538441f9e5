// Gives the sandboxed page three named operations, and nothing of Electron's own IPC.
import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { ActionId } from '#core/ipc/actions'
import { type Bridge, CHANNELS } from '#core/ipc/bridge'
import type { View } from '#core/ipc/view'

let latestView = 0
ipcRenderer.on(CHANNELS.view, (_, __, number: number) => (latestView = number))

const bridge: Bridge<Parameters<typeof webUtils.getPathForFile>[0]> = {
  connect(onView, onMenuAction) {
    ipcRenderer.on(CHANNELS.view, (_, parts: Partial<View>) => onView(parts))
    ipcRenderer.on(CHANNELS.action, (_, action: ActionId) => onMenuAction(action))
    void ipcRenderer.invoke(CHANNELS.connect)
  },
  async send(command) {
    const outcome = (await ipcRenderer.invoke(CHANNELS.command, command)) as number
    // Electron lets an answer overtake the views that were sent before it.
    while (latestView < outcome)
      await new Promise((resolve) => ipcRenderer.once(CHANNELS.view, resolve))
  },
  openDropped(files) {
    void ipcRenderer.invoke(
      CHANNELS.drop,
      files.map((file) => webUtils.getPathForFile(file)).filter(Boolean),
    )
  },
}

contextBridge.exposeInMainWorld('yomi', bridge)
