// The panels that show the record itself.
export const RECORD = {
  'window.game-tree.name': 'Game tree',
  'window.game-tree.game': 'Game of the collection',
  'window.game-tree.moves': 'Moves and variations',

  'window.comment.name': 'Comment',
  'window.comment.notes': 'Your notes on this move',
  'window.comment.placeholder': 'Write a note on this move…',
} as const
