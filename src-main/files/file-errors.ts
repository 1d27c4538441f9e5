import { UserError, messageOf } from '#core/errors'

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  ENAMETOOLONG: 'the name is too long',
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** "Can't save x.sgf: the disk is full." */
export function fileError(verb: 'open' | 'save', path: string, error: unknown): UserError {
  const cause = CAUSES[errorCode(error) ?? '']
  return new UserError(`Can't ${verb} ${path}: ${cause ? `${cause}.` : messageOf(error)}`, {
    cause: error,
  })
}
