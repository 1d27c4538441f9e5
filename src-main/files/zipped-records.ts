// A zip of records as one collection, within the limits of one file.
import { UserError } from '#core/errors'
import { Census, LIMITS, PastLimit, checkFileSize } from '#core/formats/limits'
import { hasRecordExtension } from '#core/formats/record-names'
import { Warnings } from '#core/formats/warnings'
import { type Message, message } from '#core/messages/message'
import { type DecodedRecord, checkFitInMemory, decodeRecord } from './record-bytes'
import { type ZipMember, isZip, zipMembers } from './zip-archive'

const MOST_FAULTS_TOLD = 100
const MOST_NAME_CHARS = 120

const shortened = (name: string): string =>
  name.length > MOST_NAME_CHARS ? `…${name.slice(-MOST_NAME_CHARS)}` : name

/** The members that are named as records. A zip past a limit is refused before any is unpacked. */
async function listRecords(bytes: Buffer): Promise<{ members: ZipMember[]; others: number }> {
  const members: ZipMember[] = []
  let [size, others] = [0, 0]
  for await (const member of zipMembers(bytes)) {
    if (hasRecordExtension(member.name)) {
      checkFileSize((size += member.size), 'zip')
      members.push(member)
    } else {
      others++
    }
    if (members.length + others > LIMITS.games)
      throw new UserError(message('zip.too-many-files', { most: LIMITS.games }))
  }
  if (members.length === 0)
    throw new UserError(others > 0 ? message('zip.no-records', { others }) : message('zip.empty'))
  if (members.every(({ isEncrypted }) => isEncrypted)) throw new UserError(message('zip.encrypted'))
  return { members, others }
}

/** A member that fails is left out and goes to `faults`, unless it takes the zip past a limit. */
async function fromEach<Member extends { readonly name: string }, Result>(
  members: readonly Member[],
  faults: Message[],
  read: (member: Member) => Result | Promise<Result>,
): Promise<{ name: string; content: Result }[]> {
  const results = []
  for (const member of members) {
    const { name } = member
    try {
      results.push({ name, content: await read(member) })
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      if (error instanceof PastLimit)
        throw new UserError(message('zip.past-limit', { excess: error.excess }))
      faults.push(message('zip.left-out', { name: shortened(name), reason: error.words }))
    }
  }
  return results
}

/** One server's files all need the same repair, which is told once. */
function repairsIn(records: readonly { name: string; content: DecodedRecord }[]): Message[] {
  const kinds = new Map<string, { name: string; warning: Message; more: number }>()
  for (const { name, content } of records) {
    for (const warning of content.warnings) {
      const identity = JSON.stringify(warning)
      const kind = kinds.get(identity)
      if (kind) kind.more++
      else kinds.set(identity, { name: shortened(name), warning, more: 0 })
    }
  }
  const told = new Warnings()
  for (const kind of kinds.values()) told.add(message('zip.repair', kind))
  return told.list()
}

export async function readZippedRecords(
  bytes: Buffer,
  chosenEncoding: string | undefined,
): Promise<DecodedRecord> {
  const { members, others } = await listRecords(bytes)
  const faults: Message[] = []
  const files = await fromEach(members, faults, ({ unpack }) => unpack())
  checkFitInMemory(files.map(({ content }) => content))
  const census = new Census()
  const records = await fromEach(files, faults, ({ name, content }) => {
    if (isZip(content)) throw new UserError(message('zip.member-is-zip'))
    return decodeRecord(name, content, chosenEncoding, census)
  })

  const [first, ...rest] = records.flatMap(({ content }) => content.games)
  if (!first) throw new UserError(message('zip.nothing-readable', { fault: faults[0] ?? '' }))
  const untold = faults.length - MOST_FAULTS_TOLD
  const encodings = new Set(records.map(({ content }) => content.encoding))
  return {
    format: 'zip',
    games: [first, ...rest],
    warnings: [
      ...faults.slice(0, MOST_FAULTS_TOLD),
      ...(untold > 0 ? [message('zip.more-left-out', { count: untold })] : []),
      ...(others > 0 ? [message('file.others-skipped', { count: others })] : []),
      ...repairsIn(records),
    ],
    encoding: [...encodings].join(', '),
    // An encoding in doubt is used again for the whole file, which would garble a mixed zip.
    isEncodingInDoubt:
      encodings.size === 1 && records.some(({ content }) => content.isEncodingInDoubt),
  }
}
