import { message } from '../messages/message'

/** The encodings that the window offers to reopen a file with. */
export const ENCODINGS = {
  'UTF-8': message('encoding.unicode'),
  GBK: message('encoding.simplified-chinese'),
  Big5: message('encoding.traditional-chinese'),
  Shift_JIS: message('encoding.japanese'),
  'EUC-JP': message('encoding.japanese'),
  'EUC-KR': message('encoding.korean'),
  'windows-1252': message('encoding.western'),
  'windows-1250': message('encoding.central-european'),
  'windows-1251': message('encoding.cyrillic'),
  'KOI8-R': message('encoding.cyrillic'),
} as const
