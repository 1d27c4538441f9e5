/** The files that a desktop should open with Yomi. */
export const RECORD_TYPES = [
  { ext: 'sgf', name: 'SGF record of a game of Go', mimeType: 'application/x-go-sgf' },
  { ext: 'gib', name: 'Tygem record of a game of Go', mimeType: 'application/x-go-gib' },
  { ext: 'ngf', name: 'WBaduk record of a game of Go', mimeType: 'application/x-go-ngf' },
  { ext: 'ugf', name: 'Pandanet record of a game of Go', mimeType: 'application/x-go-ugf' },
] as const
