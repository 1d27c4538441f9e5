import { z } from 'zod'

/** The file that a record came from, as it was when last read or written. */
export const sourceSchema = z.object({
  path: z.string(),
  format: z.enum(['sgf', 'gib', 'ngf', 'ugf']),
  encoding: z.string(),
  isEncodingInDoubt: z.boolean(),
  /** Of its bytes, to tell whether another program has changed it. */
  digest: z.string(),
})

export type Source = Readonly<z.infer<typeof sourceSchema>>

/** The encodings that the window offers to reopen a file with. */
export const ENCODINGS = {
  'UTF-8': 'Unicode',
  GBK: 'Chinese, simplified',
  Big5: 'Chinese, traditional',
  Shift_JIS: 'Japanese',
  'EUC-JP': 'Japanese',
  'EUC-KR': 'Korean',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'KOI8-R': 'Cyrillic',
} as const
