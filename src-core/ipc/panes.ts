// The panes beside the board, and the work that they can be arranged for.
export const PANES = [
  'review',
  'why',
  'candidates',
  'search-tree',
  'rollouts',
  'graph',
  'game-tree',
  'comment',
] as const
export type Pane = (typeof PANES)[number]

export const ARRANGEMENTS = ['reviewing', 'analysing', 'editing'] as const
export type Arrangement = (typeof ARRANGEMENTS)[number]

export const FOLDED_AT_FIRST: Readonly<Record<Arrangement, Pane[]>> = {
  reviewing: ['search-tree', 'rollouts'],
  analysing: ['why', 'rollouts'],
  editing: ['review', 'why', 'candidates', 'search-tree', 'rollouts'],
}
