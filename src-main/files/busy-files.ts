// On Windows, a file that any program has open can't be replaced, and virus scanners, indexers and
// sync clients open every new file for a moment.
import { pause } from '#core/waiting'
import { errorCode } from './file-errors'

const PAUSES_MILLISECONDS = [10, 30, 100, 200, 400, 800, 1500]

export async function whenNotBusy<Result>(
  work: () => Promise<Result>,
  platform = process.platform,
): Promise<Result> {
  for (const milliseconds of platform === 'win32' ? PAUSES_MILLISECONDS : []) {
    try {
      return await work()
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '')) throw error
      await pause(milliseconds)
    }
  }
  return work()
}
