// Fetching games from the Online Go Server.
export const OGS = {
  'ogs.game': 'game {id}',
  'ogs.review': 'review {id}',
  'ogs.player': 'player {id}',
  'ogs.named-player': 'player called "{name}"',

  'ogs.private': 'OGS withholds {subject}. It is private, or still being played.',
  'ogs.missing': 'OGS has no {subject}.',
  'ogs.offline': "Can't reach OGS. Is this computer online? ({reason})",
  'ogs.slow': 'OGS did not answer within {seconds} s.',
  'ogs.busy': 'OGS is too busy to answer. Try again later.',
  'ogs.failed': 'OGS failed to give {subject} (status {status}).',
  'ogs.too-large': 'OGS sent more than {megabytes} MB for {subject}.',
  'ogs.unreadable': "What OGS sent for {subject} can't be read: {reason}",
  'ogs.not-understood': "OGS gave an answer that Yomi doesn't understand.",
  'ogs.leads-elsewhere': 'The answer from OGS leads to another site, which Yomi does not visit.',
  'ogs.endless': "OGS's list of games does not end.",
  'ogs.paste-player': "That link is a player's. Their games can be fetched in the library.",

  'ogs.fetched':
    '{count, plural, =0 {No new games.} one {Fetched # game.} other {Fetched # games.}}',
  'ogs.held': '{count, plural, one {# was} other {# were}} there already.',
  'ogs.refused': '{count, plural, one {# is} other {# are}} private or unavailable.',
} as const
