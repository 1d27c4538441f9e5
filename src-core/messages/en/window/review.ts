// The graph, the review and their dialogs.
export const REVIEW = {
  'window.graph.name': 'Evaluation graph',
  'window.graph.description': "Black's win rate and lead, move by move",
  'window.graph.empty': 'Each position that you analyse appears here.',
  'window.graph.win-rate': 'Black wins {rate}',
  'window.graph.lead': 'Lead {lead}',
  'window.graph.analysts': 'from {analysts}',

  'window.review.name': 'Review',
  'window.review.summary': 'Summary',
  'window.review.progress': 'Progress through the game',
  'window.review.mistakes': 'Mistakes',
  'window.review.no-mistakes':
    'No clear mistakes, with {graded, number} of {moves, plural, one {# move} other {# moves}} graded.',
  'window.review.empty': 'Find what each move lost.',
  'window.review.stop': 'Stop reviewing',
  'window.review.start': 'Review the game',
  'window.review.start-hint': 'F2, or Shift+F2 for options',
  'window.review.better-move': '{grade}: {best} was better',

  'window.review-options.title': 'What to review',
  'window.review-options.start': 'Start',
  'window.review-options.visits': 'Visits a position',
  'window.review-options.from': 'From move',
  'window.review-options.to': 'To move',
  'window.review-options.whose': 'Whose moves',
  'window.review-options.both': "Both sides'",
  'window.review-options.black': "Black's",
  'window.review-options.white': "White's",
  'window.review-options.confirms': 'Confirm mistakes by comparisons',

  'window.summary.title': 'Summary',
  'window.summary.empty': 'Press <kbd>F2</kbd> to review the game first.',
} as const
