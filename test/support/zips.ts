import { zipSync } from 'fflate'

/** Level 0 stores the members as they are. */
export function zipOf(members: Record<string, string | Uint8Array>, level: 0 | 6 = 6) {
  const files = Object.entries(members).map(([name, content]) => [name, Buffer.from(content)])
  return Buffer.from(zipSync(Object.fromEntries(files), { level }))
}

/** Where a member's fields stand in the zip's list of members, and their lengths. */
const FIELDS = { flags: [8, 2], method: [10, 2], size: [24, 4] } as const
const NAME_OFFSET = 46

/** Changes what a zip's list says of one member. */
export function relist(zip: Buffer, name: string, field: keyof typeof FIELDS, value: number) {
  const [offset, length] = FIELDS[field]
  zip.writeUIntLE(value, zip.lastIndexOf(name) - NAME_OFFSET + offset, length)
  return zip
}
