// Opening and saving.
export const FILES = {
  'file.unreadable': "Can't read {path}: {reason}",
  'file.cause.folder': 'it is a folder.',
  'file.no-records':
    'There are no records in {paths}{skipped, plural, =0 {} one {, only # other file} other {, only # other files}}.',
  'file.others-skipped':
    'Skipped {count, plural, one {# file that is not named as a record} other {# files that are not named as records}}.',
  'file.cause.not-a-folder': 'part of the path is not a folder.',
  'file.cause.denied': 'permission is denied.',
  'file.cause.busy': 'another program has it open.',
  'file.cause.denied-or-busy': 'another program has it open, or permission is denied.',
  'file.cause.read-only': 'the disk is read-only.',
  'file.cause.disk-full': 'the disk is full.',
  'file.cause.quota': 'the disk quota is used up.',
  'file.cause.too-large': 'the file would be larger than the system allows.',
  'file.cause.long-name': 'the name is too long.',
  'file.cause.missing': 'there is no such file or folder.',
  'file.cannot-open': "Can't open {path}: {reason}",
  'file.cannot-save': "Can't save {path}: {reason}",
  'file.cannot-remove': "Can't remove {path}: {reason}",
  'file.is-original':
    "Can't save over {path}: it is the {format} original. Choose a name that ends in .sgf.",
  'file.no-such-game':
    'There is no game {wanted}: the file has {games, plural, one {# game} other {# games}}.',
  'file.warning': '{path}: {warning}',
  'file.changed-by-another': '{path} was changed by another program, and is left as it is.',
  'file.rescued': '{reason} The results are in {path}.',
  'file.cannot-review': "Can't review {path}: {reason}",
  'file.game-of': 'game {number} of {path}',
  'file.partly-rescued': '{reason} The earlier results are in {path}.',
  'file.not-rescued': '{reason} No other folder could take the results.',
  'file.work-goes-on': '{reason} The work goes on, and saving will be tried again.',
  'file.other-record-set-aside': '{path} held another record, which is now in {aside}.',
  'file.unreadable-set-aside': "{path} couldn't be read as SGF, and is now in {aside}.",
  'file.cause.locked': 'another Yomi is still saving it.',
  'file.cause.no-memory': 'there is not enough memory. It needs about {megabytes, number} MB.',
} as const
