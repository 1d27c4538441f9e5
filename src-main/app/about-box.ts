import { clipboard } from 'electron'
import { inEnglish } from '#core/messages/translator'
import { VERSION } from '#core/version'
import { describeInstallation } from '../about'
import type { Dialogs } from './dialogs'

export async function showAbout(dialogs: Dialogs, logPath: string): Promise<void> {
  const [title, details] = [`Yomi ${VERSION}`, describeInstallation(logPath)]
  if ((await dialogs.inform(title, details, ['copy-report'])) === 'copy-report')
    await clipboard.writeText(`${title}\n${inEnglish(details)}`)
}
