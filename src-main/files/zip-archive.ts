// The files in a zip, unpacked in memory. Nothing is written, so a member's name is only a label.
import { crc32, inflateRawSync } from 'node:zlib'
import { type Entry, type ZipFile, fromBufferPromise, openPromise } from 'yauzl'
import { UserError, errorText } from '#core/errors'
import { isMacMetadata } from '#core/formats/record-names'
import { message } from '#core/messages/message'
import { decode } from './decode'

/** Left to itself, yauzl gives up on a whole zip for one member's name or size. */
const OPTIONS = { decodeStrings: false, validateEntrySizes: false }

export interface ZipMember {
  readonly name: string
  readonly isEncrypted: boolean
  /** The most that `unpack` reads or gives, whatever the member really holds. */
  readonly size: number
  /** Throws a UserError that names the cause. */
  readonly unpack: () => Promise<Buffer>
}

/** By the mark of a first member, of an empty zip or of a split one. */
export const isZip = (bytes: Buffer): boolean =>
  ['504b0304', '504b0506', '504b0708'].includes(bytes.toString('hex', 0, 4))

async function* entriesIn(zip: ZipFile): AsyncGenerator<[name: string, entry: Entry]> {
  for await (const entry of zip.eachEntry()) {
    // Windows writes names in the local code page, and doesn't say which.
    const name = decode(entry.fileNameRaw).text
    if (!/[\\/]$/.test(name) && !isMacMetadata(name)) yield [name, entry]
  }
}

async function unpack(bytes: Buffer, zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UserError(message('zip.member-encrypted'))
  if (!entry.canDecodeFileData()) throw new UserError(message('zip.member-unknown-method'))
  let cause: unknown
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize)
    const maxOutputLength = Math.max(entry.uncompressedSize, 1)
    const content = entry.isCompressed() ? inflateRawSync(packed, { maxOutputLength }) : packed
    if (crc32(content) === entry.crc32) return content
  } catch (error) {
    cause = error
  }
  throw new UserError(message('zip.member-damaged'), { cause })
}

/** In the zip's own order, without folders and macOS's metadata. */
export async function* zipMembers(bytes: Buffer): AsyncGenerator<ZipMember> {
  try {
    const zip = await fromBufferPromise(bytes, OPTIONS)
    for await (const [name, entry] of entriesIn(zip)) {
      yield {
        name,
        isEncrypted: entry.isEncrypted(),
        size: Math.max(entry.compressedSize, entry.uncompressedSize),
        unpack: () => unpack(bytes, zip, entry),
      }
    }
  } catch (cause) {
    const isEncrypted = errorText(cause).includes('encryption')
    throw new UserError(message(isEncrypted ? 'zip.encrypted' : 'zip.damaged'), { cause })
  }
}

/** Reads only the zip's list of names. False too for what can't be read as a zip. */
export async function isZipWithout(
  path: string,
  isWanted: (name: string) => boolean,
): Promise<boolean> {
  try {
    for await (const [name] of entriesIn(await openPromise(path, OPTIONS)))
      if (isWanted(name)) return false
    return true
  } catch {
    return false
  }
}
