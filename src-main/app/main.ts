// Electron's entry point.
import { resolve } from 'node:path'
import { app } from 'electron'
import { Application } from './application'
import { lockDown } from './security'

/** Chromium's switches may stand anywhere, and without a package the app's folder comes first. */
function filesOnCommandLine(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  return words.slice(app.isPackaged ? 0 : 1).map((word) => resolve(word))
}

lockDown()
app.on('window-all-closed', () => app.quit())
void app.whenReady().then(() => {
  const application = new Application(filesOnCommandLine())
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => void application.exitKeepingWork())
})
