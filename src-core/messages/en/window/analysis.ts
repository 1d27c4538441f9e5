// The engine's candidates, its tree and a single step of its search.
export const ANALYSIS = {
  'window.column.move': 'Move',
  'window.column.side-wins': '{color} wins',
  'window.column.side-leads': "{color}'s lead",
  'window.column.lost': 'Lost',
  'window.column.lost-hint': 'Points lost against the best move',
  'window.column.wins': 'Wins',
  'window.column.lead': 'Lead',
  'window.column.visits': 'Visits',
  'window.column.variation': 'Variation',
  'window.column.trials': 'Trials',
  'window.column.actions': 'Actions',

  'window.candidates.name': 'Candidates',
  'window.candidates.unrestrict': 'Search every move again',
  'window.candidates.stale': 'Stale: the position, rules or komi have changed since this analysis.',
  'window.candidates.played': 'played',
  'window.candidates.tried': 'tried',
  'window.candidates.searching': 'Searching…',
  'window.candidates.source': '{visits, plural, one {# visit} other {# visits}} · {engine}',
  'window.candidates.afresh':
    'This is the saved analysis. The engine starts afresh, and is at {visits, plural, one {# visit} other {# visits}}.',
  'window.candidates.pick': 'Pick {move}',
  'window.candidates.only': 'Only {count, plural, one {# point} other {# points}}',
  'window.candidates.avoid': 'Avoiding {count, plural, one {# point} other {# points}}',
  'window.candidates.empty': 'Press <kbd>Space</kbd> to see the best moves here.',
  'window.candidates.second-opinion': 'Second opinion',

  'window.search-tree.description': 'Lines searched. Arrows choose a node, and Enter opens it.',
  'window.search-tree.name': 'Search tree',
  'window.search-tree.best': 'Best at its node',
  'window.search-tree.worse': 'loses most',
  'window.search-tree.from-variations': 'built from its variations',
  'window.search-tree.from-variations-hint':
    'This engine reports a variation for each candidate, and no tree.',
  'window.search-tree.reset-zoom': 'Reset zoom',
  'window.search-tree.how-to': 'Hover a node to see it on the board; click to open it.',
  'window.search-tree.add-line': 'Add line',
  'window.search-tree.add-line-hint': 'Add this line to the record',
  'window.search-tree.roll-out': 'Roll out this',
  'window.search-tree.empty':
    'The lines that the engine reads grow here while it analyses. To watch a single visit, press <kbd>.</kbd>',
  'window.search-tree.reported-move': '{move}: move {depth} of a reported variation',
  'window.search-tree.figures':
    '{move}: {visits, plural, one {# visit} other {# visits}}, {rate}, {lead}',
  'window.search-tree.live-figures': '{figures}, prior {prior}, exploration {bonus}',

  'window.phase.selection': 'Selection',
  'window.phase.expansion': 'Expansion',
  'window.phase.simulation': 'Simulation',
  'window.phase.back-up': 'Back-up',

  'window.step.selected': 'The most urgent move at each node leads to {moves}.',
  'window.step.expanded': 'That position joins the tree, and {move} is tried from it.',
  'window.step.not-expanded': '{move} has too few visits yet for a node of its own.',
  'window.step.judged': 'The network judges that position: {lead}.',
  'window.step.played-out':
    'A playout of {moves, plural, one {# move} other {# moves}} ends {lead}.',
  'window.step.backed-up': 'Each move on the way counts the result. Visits now: {counts}.',
} as const
