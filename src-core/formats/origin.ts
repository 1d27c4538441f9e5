import * as z from 'zod'

/** The file that a record came from, as it was when last read or written. */
export const originSchema = z.object({
  path: z.string(),
  format: z.enum(['sgf', 'gib', 'ngf', 'ugf', 'zip']),
  encoding: z.string(),
  isEncodingInDoubt: z.boolean(),
  /** Of its bytes, to tell whether another program has changed it. */
  digest: z.string(),
})

export type Origin = Readonly<z.infer<typeof originSchema>>
