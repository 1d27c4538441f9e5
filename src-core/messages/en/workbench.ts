// What the workbench tells of its commands.
export const WORKBENCH = {
  'workbench.engine-resigns': 'The engine resigns.',
  'workbench.no-later-mistake': 'No mistake has been found after this move.',
  'workbench.no-earlier-mistake': 'No mistake has been found before this move.',
  'workbench.no-other-rollouts': 'No other position of this game has rollouts.',
  'workbench.cannot-delete-start': "The game's start can't be deleted.",
  'workbench.off-board': 'That point is off the board.',
  'workbench.nothing-to-review': 'There are no moves to review.',
  'workbench.nothing-to-guess': 'There are no moves to guess.',
  'workbench.answer-first': 'That would give the answer away. Play your move first.',
  'workbench.board-is-for-practice':
    'This board is for practice. Open the game to play on from here.',
  'workbench.weaker-than-reviewer':
    'This review is by {reviewer}. Choose that network, or a stronger one, to have it explained.',
  'workbench.no-command-copied': "Copy the engine's command first, as one line.",
  'workbench.empty-clipboard': 'The clipboard holds no text.',
  'workbench.cannot-paste': "Can't paste: {reason}",
  'workbench.export-over-record':
    "An export can't replace the record that is open. Choose another name.",

  'notice.no-checkpoint': "Unsaved work isn't safe from a crash. {reason}",
  'notice.page-reloaded': 'The page ended ({reason}), and was loaded again with all your work.',
  'notice.copied': 'The game is on the clipboard, as SGF.',
  'notice.copied-image': 'The figure is on the clipboard, as an image.',
  'notice.not-saved': '{reason} Nothing on the disk was changed, and your work is still open.',
  'notice.saved': 'Saved {name}.',
  'notice.exported': 'Exported {name}.',
  'notice.reloaded': '{title} was changed by another program, and has been reloaded.',
  'sample.title': 'Sample game',
  'sample.introduction':
    'Yomi played this game against itself.\n↓ steps through it.\nSpace analyses.\nF2 reviews the whole game.\nF1 lists all the keys.\nDrop a file here to open your own.',
} as const
