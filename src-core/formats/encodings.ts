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
