import { clipboard } from 'electron'
import { VERSION } from '#core/version'
import { describeInstallation } from '../about'
import type { Dialogs } from './dialogs'

const COPY = 'Copy for a bug report'

export async function showAbout(dialogs: Dialogs, logPath: string): Promise<void> {
  const [title, details] = [`Yomi ${VERSION}`, describeInstallation(logPath)]
  if ((await dialogs.inform(title, details, [COPY])) === COPY)
    await clipboard.writeText(`${title}\n${details}`)
}
