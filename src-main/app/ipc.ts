import { type BrowserWindow, ipcMain } from 'electron'
import * as z from 'zod'
import { CHANNELS } from '#core/ipc/bridge'
import { type Command, commandSchema } from '#core/ipc/commands'
import { PAGE_URL } from './security'

export interface Handlers {
  connect(): Promise<void>
  /** Gives the number of the view that shows the outcome. */
  command(command: Command): Promise<number>
  drop(paths: readonly string[]): Promise<void>
}

/** Every message from the page passes through here, where its sender and its shape are checked. */
export function listen(window: BrowserWindow, handlers: Handlers): void {
  function handle<Message>(
    channel: string,
    schema: z.ZodType<Message>,
    handler: (message: Message) => Promise<unknown>,
  ): void {
    ipcMain.handle(channel, ({ senderFrame }, message: unknown) => {
      if (senderFrame !== window.webContents.mainFrame || senderFrame.url !== PAGE_URL)
        throw new Error('Unknown sender')
      const parsed = schema.safeParse(message)
      if (!parsed.success) throw new Error(`Invalid message: ${z.prettifyError(parsed.error)}`)
      return handler(parsed.data)
    })
  }
  handle(CHANNELS.connect, z.undefined(), () => handlers.connect())
  handle(CHANNELS.command, commandSchema, (command) => handlers.command(command))
  handle(CHANNELS.drop, z.array(z.string().min(1)).max(100), (paths) => handlers.drop(paths))
}
