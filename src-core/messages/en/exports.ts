// Reports, figures and the notes in annotated SGF.
export const EXPORTS = {
  'report.win-rate-chart': "Black's win rate (dots are the mistakes shown)",
  'report.lead-chart': 'Lead in points',
  'report.mistakes': 'Mistakes',
  'report.move-axis': 'Move',
  'report.range': '{least} to {most}',
  'report.column.rollout': 'Rollout',
  'report.column.policy': 'Policy',
  'report.column.wins': '{color} wins (95%)',
  'report.column.lead': 'Lead (95%)',
  'report.column.trials': 'Trials',
  'report.played': 'Played: {move}, and what follows',
  'report.better': 'Better: {move}',
  'report.alternative': "The engine's alternative: {move}",
  'report.variation': 'Variation {number}',
  'report.more-variations':
    '{count, plural, one {# more figure is} other {# more figures are}} left out. The record has them all.',
  'report.more-positions':
    '{count, plural, one {# more position is} other {# more positions are}} not shown here.',
  'report.after-move': '{number, plural, =0 {The start} other {After move #}}',
  'report.to-play': '{color} to play',
  'report.for-student': 'for {color}',
  'report.problems': 'Find the best move',
  'report.problem': '{number}. {color} to play',
  'report.answer': 'Answer {number}: {heading}',
  'report.other-positions': 'Other positions',
  'report.shading':
    'Red shows where the played move gave up points, and blue where it gained some. Triangles mark the stones at stake.',
  'report.shading-in-grey':
    'Grey shows where the played move gave up points. Triangles mark the stones at stake.',
  'report.moment': 'Move {number}, {color}',
  'report.key-moments': 'Key moments',
  'report.no-mistake': 'The analysis in this record shows no clear mistake.',
  'report.untitled': 'Game review',
  'report.origin':
    "Figures from {analysts}. They are an engine's estimates, and a loss within its noise is not called a mistake.",
  'report.not-reviewed': 'This game has not been reviewed yet.',
  'report.summary': 'Summary',

  'note.searched-variation': '{move} by the search: {evaluation}',
  'note.rolled-out-variation': '{move} rolled out: {result}',
  'note.better-line': 'Better than {move}.',
  'note.evaluation': 'Black wins {winRate}, {lead}',
  'note.lettered': '{letter} ({name})',
  'note.search':
    '{color} to play. Search by {engine}, {visits, plural, one {# visit} other {# visits}}:',
  'note.candidate': '{name}: {evaluation}, {visits, plural, one {# visit} other {# visits}}',
  'note.rollout-result':
    'Black wins {winRate} ± {winRateMargin}, {lead} ± {leadMargin}, {trials, plural, one {# trial} other {# trials}} ({policy}, seed {seed})',
  'note.rollouts': 'Rollouts, with 95% intervals for sampling error under the named policy:',
  'note.rollout': '{subject}: {result}',

  'figure.pass': '{number} passes',
  'figure.played-at': '{number} at {place}',
  'figure.marked-at': '{mark} at {place}',
  'figure.circle': 'circle',
  'figure.square': 'square',
  'figure.triangle': 'triangle',
  'figure.cross': 'cross',
  'figure.starts-too-late': "The figure can't start at move {from}: it ends at move {last}.",
} as const
