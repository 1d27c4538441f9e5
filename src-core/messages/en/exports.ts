// Reports, figures and the notes in annotated SGF.
export const EXPORTS = {
  'report.win-rate-chart': "Black's win rate (dots are mistakes)",
  'report.lead-chart': 'Lead in points',
  'report.mistakes': 'Mistakes',
  'report.move-axis': 'Move',
  'report.range': '{least} to {most}',
  'report.column.rollout': 'Rollout',
  'report.column.policy': 'Policy',
  'report.column.wins': '{color} wins (95%)',
  'report.column.lead': 'Lead (95%)',
  'report.column.trials': 'Trials',
  'report.played-with-result': 'Played: {evaluation}',
  'report.played': 'Played',
  'report.position': 'The position',
  'report.better': 'Better: {evaluation}',
  'report.moment': 'Move {number}, {color}',
  'report.key-moments': 'Key moments',
  'report.no-mistake': 'The analysis in this record shows no clear mistake.',
  'report.untitled': 'Game review',
  'report.origin':
    "Figures from {analysts}. They are an engine's estimates, and a loss within its noise is not called a mistake. Rollout intervals cover sampling error under the named policy alone.",
  'report.not-reviewed': 'This game has not been reviewed yet.',
  'report.summary': 'Summary',

  'note.searched-variation': '{move} by the search: {evaluation}',
  'note.rolled-out-variation': '{move} rolled out: {result}',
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
  'figure.starts-too-late': "The figure can't start at move {from}: it ends at move {last}.",
} as const
