// The things that a user can do by name. The menus, the keyboard and the shortcut sheet are all
// made from this one list.

export interface Action {
  readonly label: string
  /** In Electron's notation, with "Mod" for Ctrl or ⌘. The first is the one shown in menus. */
  readonly keys?: readonly string[]
  /** It also works while the user is typing. */
  readonly inText?: true
}

export const ACTIONS = {
  'new-game': { label: 'New game…', keys: ['Mod+N'], inText: true },
  open: { label: 'Open…', keys: ['Mod+O'], inText: true },
  save: { label: 'Save', keys: ['Mod+S'], inText: true },
  'save-as': { label: 'Save as…', keys: ['Mod+Shift+S'], inText: true },
  export: { label: 'Export…', keys: ['Mod+E'], inText: true },
  'close-record': { label: 'Close record', keys: ['Mod+W'], inText: true },
  'next-record': { label: 'Next record', keys: ['Ctrl+Tab'], inText: true },
  settings: { label: 'Settings…', keys: ['Mod+,'], inText: true },

  undo: { label: 'Undo', keys: ['Mod+Z'] },
  redo: { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'] },
  'copy-sgf': { label: 'Copy as SGF', keys: ['Mod+C'] },
  'paste-sgf': { label: 'Paste SGF', keys: ['Mod+V'] },
  pass: { label: 'Pass', keys: ['P', 'Mod+P'] },
  'switch-turn': { label: 'Switch the side to play' },
  promote: { label: 'Make this the main line', keys: ['Mod+M'] },
  'delete-node': { label: 'Delete from this move on', keys: ['Delete'] },
  'game-info': { label: 'Game information…', keys: ['Mod+I'], inText: true },

  back: { label: 'Back', keys: ['Up'] },
  forward: { label: 'Forward', keys: ['Down'] },
  'back-ten': { label: 'Back ten moves', keys: ['PageUp', 'Shift+Up', 'Mod+Up'] },
  'forward-ten': { label: 'Forward ten moves', keys: ['PageDown', 'Shift+Down', 'Mod+Down'] },
  start: { label: 'To the start', keys: ['Home'] },
  end: { label: 'To the end', keys: ['End'] },
  'previous-variation': { label: 'Previous variation', keys: ['Left'] },
  'next-variation': { label: 'Next variation', keys: ['Right'] },
  'previous-mistake': { label: 'Previous mistake', keys: ['Shift+N'] },
  'next-mistake': { label: 'Next mistake', keys: ['N'] },
  'next-rollout': { label: 'Next position with rollouts', keys: ['Shift+R'] },
  'type-point': { label: 'Type a point, such as D4', keys: ['G'] },

  'toggle-analysis': { label: 'Start or stop analysis', keys: ['Space', 'F4'] },
  'step-search': { label: 'Step the search once', keys: ['.'] },
  'engine-move': { label: "Play the engine's move", keys: ['Enter', ',', 'F10'] },
  'toggle-opponent': { label: 'Play against the engine' },
  review: { label: 'Review the game', keys: ['F2', 'A', 'F12'] },
  'review-part': { label: 'Review with options…', keys: ['Shift+F2'] },
  'review-summary': { label: 'Summary of the review…' },
  'roll-out': { label: 'Roll out or extend', keys: ['R'] },
  'compare-played': { label: 'Compare the played move with the best', keys: ['C'] },
  'roll-out-position': { label: 'Roll out the position itself' },
  'extend-everything': { label: 'Extend every rollout in the game' },
  'ask-life': { label: 'Prove whether a group lives', keys: ['L'] },
  'ask-connection': { label: 'Prove whether two chains connect', keys: ['Shift+L'] },
  'solve-score': { label: 'Solve a small board' },
  engines: { label: 'Engines…', keys: ['Mod+Shift+E'], inText: true },
  workers: { label: 'Workers on other machines…' },
  jobs: { label: 'Running jobs…', keys: ['J'] },
  'stop-everything': { label: 'Stop everything', keys: ['Escape'] },

  'toggle-candidates': { label: 'Candidates', keys: ['E'] },
  'toggle-ownership': { label: 'Ownership', keys: ['T'] },
  'toggle-numbers': { label: 'Move numbers', keys: ['M'] },
  'toggle-coordinates': { label: 'Coordinates', keys: ['K'] },
  'larger-text': { label: 'Larger text', keys: ['Mod+='], inText: true },
  'smaller-text': { label: 'Smaller text', keys: ['Mod+-'], inText: true },
  shortcuts: { label: 'Keyboard shortcuts', keys: ['F1', '?'] },
  about: { label: 'About Yomi' },
} as const satisfies Record<string, Action>

export type ActionId = keyof typeof ACTIONS

/** Each menu is a list of groups. */
export const MENUS = {
  File: [
    ['new-game', 'open'],
    ['save', 'save-as', 'export'],
    ['next-record', 'close-record'],
    ['settings'],
  ],
  Edit: [
    ['undo', 'redo'],
    ['copy-sgf', 'paste-sgf'],
    ['pass', 'switch-turn', 'promote', 'delete-node'],
    ['game-info'],
  ],
  Go: [
    ['back', 'forward', 'back-ten', 'forward-ten', 'start', 'end'],
    ['previous-variation', 'next-variation'],
    ['previous-mistake', 'next-mistake', 'next-rollout'],
    ['type-point'],
  ],
  Analysis: [
    ['toggle-analysis', 'step-search'],
    ['review', 'review-part', 'review-summary'],
    ['roll-out', 'compare-played', 'roll-out-position', 'extend-everything'],
    ['ask-life', 'ask-connection', 'solve-score'],
    ['engine-move', 'toggle-opponent'],
    ['engines', 'workers'],
    ['jobs', 'stop-everything'],
  ],
  View: [
    ['toggle-candidates', 'toggle-ownership', 'toggle-numbers', 'toggle-coordinates'],
    ['larger-text', 'smaller-text'],
  ],
  Help: [['shortcuts'], ['about']],
} as const satisfies Record<string, readonly (readonly ActionId[])[]>

/** The actions that switch a preference on and off. */
export const TOGGLES = {
  'toggle-candidates': 'showCandidates',
  'toggle-ownership': 'showOwnership',
  'toggle-numbers': 'showMoveNumbers',
  'toggle-coordinates': 'showCoordinates',
} as const

const TURNED: Partial<Record<string, string>> = {
  Up: 'Left',
  Left: 'Up',
  Down: 'Right',
  Right: 'Down',
}

/** Sabaki, Lizzie and Ogatak step with up and down; KaTrain with left and right. */
export function keysOf(id: ActionId, moveKeys: 'up-down' | 'left-right'): string[] {
  const { keys = [] }: Action = ACTIONS[id]
  return keys.map((key) =>
    moveKeys === 'up-down' ? key : key.replace(/\w+$/, (last) => TURNED[last] ?? last),
  )
}
