// Electron's entry point.
import { resolve } from 'node:path'
import { app } from 'electron'
import * as z from 'zod'
import { Application } from './application'
import { lockDown } from './security'

/** Chromium's switches may stand anywhere, and without a package the app's folder comes first. */
function filesOnCommandLine(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  return words.slice(app.isPackaged ? 0 : 1).map((word) => resolve(word))
}

function start(files: string[]): void {
  const started = app.whenReady().then(() => {
    const application = new Application(files)
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => void application.exitKeepingWork())
    // Electron's own handler would put up a stack trace, and hold up the app until it is dismissed.
    for (const event of ['uncaughtException', 'unhandledRejection'] as const)
      process.on(event, (error: unknown) => application.report(error))
    return application
  })
  const show = (paths: readonly string[]): void =>
    void started.then((application) => application.show(paths))
  app.on('second-instance', (_event, _argv, _folder, data) =>
    show(z.object({ files: z.array(z.string()) }).safeParse(data).data?.files ?? []),
  )
  // How macOS passes a file on.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    show([path])
  })
  app.on('window-all-closed', () => app.quit())
}

lockDown()
const files = filesOnCommandLine()
// If Yomi is running already, this hands it the files.
if (app.requestSingleInstanceLock({ files })) start(files)
else app.exit(0)
