// The library's screen.
export const LIBRARY = {
  'window.library.search': 'Search the library',
  'window.library.search-hint': 'Search by player, rank, date, size, result or file',
  'window.library.problems': 'Work through {count, plural, one {# problem} other {# problems}}',
  'window.library.add-folder': 'Add a folder',
  'window.library.remove-folder': 'Take {name} off the list. Its files stay.',
  'window.library.folders': 'Folders',
  'window.library.review-all': '{count, plural, =0 {Review all} other {Review all (#)}}',
  'window.library.progress': 'Progress',
  'window.library.indexing': 'Reading the files',
  'window.library.empty':
    'Add a folder of your games, drop one here, or fetch them from OGS. Yomi reviews them, sums up how you play, and makes drills of your mistakes.',
  'window.library.no-match': 'No game matches the search.',
  'window.library.no-records': 'These folders hold no records.',
  'window.library.games': 'Games',
  'window.library.preview': 'Preview',
  'window.library.open': 'Open this game',

  'window.fetch.title': 'Fetch from OGS',
  'window.fetch.source': "A player's name on OGS, or a link",
  'window.fetch.hint':
    'Yomi asks online-go.com for the finished games, and takes those that the library lacks. You choose their folder next.',
  'window.fetch.start': 'Fetch',

  'window.player-panel.name': 'Player',
  'window.player-panel.network': 'Whose reviews',
  'window.player-panel.game': '{loss} points a move, {occasion}',
  'window.player-panel.drill': 'Drill the mistakes',
  'window.player-panel.waiting': '{due, number} due, {fresh, number} new',
  'window.player-panel.resting':
    '{resting, plural, one {The drill is done, and comes} other {All # are done. The next comes}} back on {day}.',
  'window.player-panel.no-drills':
    '{unchecked, plural, =0 {No confirmed mistakes yet.} one {"Review all" will check # mistake.} other {"Review all" will check # mistakes.}}',
} as const
