// Which files are taken for records by their names: in a folder, in a zip and in the Open dialog.

/** Each format's own. */
const USUAL_EXTENSIONS = ['sgf', 'gib', 'ngf', 'ugf', 'ugi']

/** Also KataGo's collections, GoReviewPartner's reviews, SGF that a browser saved as text, and zips. */
export const RECORD_EXTENSIONS = [...USUAL_EXTENSIONS, 'sgfs', 'rsgf', 'sgf.txt', 'zip'] as const

const extensionAmong = (extensions: readonly string[], name: string): string | undefined =>
  extensions.find((extension) => name.toLowerCase().endsWith(`.${extension}`))

export const hasRecordExtension = (name: string): boolean =>
  extensionAmong(RECORD_EXTENSIONS, name) !== undefined

export const hasUsualExtension = (name: string): boolean =>
  extensionAmong(USUAL_EXTENSIONS, name) !== undefined

/** Of a path with either kind of slash. Both parts of ".sgf.txt" go. */
export const withoutExtension = (path: string): string =>
  path.replace(/(?<=[^\\/])\.(sgf\.txt|[^.\\/]*)$/i, '')

/** What macOS puts beside the user's files, often under the same names. */
export const isMacMetadata = (path: string): boolean =>
  /(^|[\\/])(__MACOSX[\\/]|(\._[^\\/]*|\.DS_Store)$)/.test(path)
