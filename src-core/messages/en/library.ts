// A library's games, and a player's statistics.
export const LIBRARY = {
  'library.column.black': 'Black',
  'library.column.white': 'White',
  'library.column.date': 'Date',
  'library.column.size': 'Size',
  'library.column.result': 'Result',
  'library.column.review': 'Reviewed',
  'library.column.loss': 'Loss B / W',
  'library.column.file': 'File',
  'library.state.none': 'No',
  'library.state.partial': 'In part',
  'library.state.reviewed': 'Yes',
  'library.losses': '{black} / {white}',
  'library.numbered-file': '{name} ({number})',
  'library.moves': '{count, plural, one {# move} other {# moves}}',
  'library.games': '{count, plural, one {# game} other {# games}}',
  'library.games-and-faults':
    "{games}, and {count, plural, one {# file} other {# files}} that can't be read",

  'library.not-a-folder': "Can't open {path} as a library: there is no such folder.",
  'library.not-watched': "Changes in {path} won't show until Yomi starts again: {reason}.",
  'library.gone': 'That game is no longer in the library.',
  'library.no-such-player': 'No game here was played by "{name}".',
  'library.no-such-player-but': 'No game here was played by "{name}". It has {others}.',
  'library.no-such-analyst': 'None of these games has been reviewed by "{wanted}".',
  'library.not-reviewed':
    "{count, plural, one {# game} other {# games}} couldn't be reviewed. {reason}",

  'statistics.basis':
    '{pooled, number} of {games, plural, one {# game} other {# games}}, as reviewed by {network}.',
  'statistics.unreviewed':
    '{games, plural, =0 {None of the listed games is theirs.} one {One game, not reviewed yet.} other {# games, none of them reviewed yet.}}',
  'statistics.over-time': 'Points lost a move, game by game',
  'statistics.costliest': 'Costliest moments',
  'statistics.moment': 'Move {moveNumber}: {move} in place of {best}',
  'statistics.against': 'against {opponent}',
} as const
