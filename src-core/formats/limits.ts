import { UserError } from '../errors'
import { message } from '../messages/message'

const MAX_FILE_MEGABYTES = 64
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
const MAX_NODES = 2_000_000

/** What a record came in: pasted text is not called a file. */
export type Medium = 'file' | 'text'

export function checkFileSize(bytes: number, medium: Medium = 'file'): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new UserError(message('format.too-large', { medium, megabytes: MAX_FILE_MEGABYTES }))
}

export function checkNodeCount(nodes: number, line: () => number): void {
  if (nodes <= MAX_NODES) return
  throw new UserError(message('format.too-many-nodes', { line: line(), most: MAX_NODES }))
}
