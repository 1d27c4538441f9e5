import { UserError } from '../errors'
import { formatCount } from '../wording'

const MAX_FILE_MEGABYTES = 64
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
const MAX_NODES = 2_000_000

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new UserError(`The file is larger than ${MAX_FILE_MEGABYTES} MB, the most that Yomi opens.`)
}

export function checkNodeCount(nodes: number, line: () => number): void {
  if (nodes <= MAX_NODES) return
  throw new UserError(
    `Line ${line()}: the file has more than ${formatCount(MAX_NODES)} nodes, the most that Yomi opens.`,
  )
}
