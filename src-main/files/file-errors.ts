import { UserError, errorWords } from '#core/errors'
import { type Message, message } from '#core/messages/message'

const CAUSES: Partial<Record<string, Message>> = {
  ENOENT: message('file.cause.missing'),
  ENOTDIR: message('file.cause.not-a-folder'),
  EISDIR: message('file.cause.folder'),
  EACCES: message('file.cause.denied'),
  // Windows gives the same code for a file that is in use.
  EPERM: message(process.platform === 'win32' ? 'file.cause.denied-or-busy' : 'file.cause.denied'),
  EBUSY: message('file.cause.busy'),
  EROFS: message('file.cause.read-only'),
  ENOSPC: message('file.cause.disk-full'),
  EDQUOT: message('file.cause.quota'),
  EFBIG: message('file.cause.too-large'),
  ELOCKED: message('file.cause.locked'),
  ENAMETOOLONG: message('file.cause.long-name'),
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** "Can't save x.sgf: the disk is full." */
export function fileError(
  verb: 'open' | 'save' | 'remove',
  path: string,
  error: unknown,
): UserError {
  const reason = CAUSES[errorCode(error) ?? ''] ?? errorWords(error)
  return new UserError(message(`file.cannot-${verb}`, { path, reason }), { cause: error })
}
