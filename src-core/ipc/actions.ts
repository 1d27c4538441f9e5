// The things that a user can do by name. The menus, the keyboard and the shortcut sheet are all
// made from this one list.
import { type Message, message } from '../messages/message'

export interface Action {
  /** In Electron's notation, with "Mod" for Ctrl or ⌘. The first is the one shown in menus. */
  readonly keys?: readonly string[]
  /** It also works while the user is typing. */
  readonly inText?: true
  /** It asks for more before it acts, which a menu shows with an ellipsis. */
  readonly asksMore?: true
}

export const ACTIONS = {
  'new-game': { keys: ['Mod+N'], inText: true, asksMore: true },
  open: { keys: ['Mod+O'], inText: true, asksMore: true },
  'open-folder': { keys: ['Mod+Shift+O'], inText: true, asksMore: true },
  library: { keys: ['Mod+L'], inText: true },
  save: { keys: ['Mod+S'], inText: true },
  'save-as': { keys: ['Mod+Shift+S'], inText: true, asksMore: true },
  export: { keys: ['Mod+E'], inText: true, asksMore: true },
  handout: { keys: ['H'], asksMore: true },
  'close-record': { keys: ['Mod+W'], inText: true },
  'next-record': { keys: ['Ctrl+Tab'], inText: true },
  'previous-record': { keys: ['Ctrl+Shift+Tab'], inText: true },
  settings: { keys: ['Mod+,'], inText: true, asksMore: true },

  undo: { keys: ['Mod+Z'] },
  redo: { keys: ['Mod+Shift+Z', 'Mod+Y'] },
  'copy-sgf': { keys: ['Mod+C'] },
  'copy-image': { keys: ['Mod+Shift+C'] },
  'paste-sgf': { keys: ['Mod+V'] },
  pass: { keys: ['P', 'Mod+P'] },
  'switch-turn': {},
  promote: { keys: ['Mod+M'] },
  'delete-node': { keys: ['Delete', 'Mod+Backspace'] },
  'game-info': { keys: ['Mod+I'], inText: true, asksMore: true },

  'tool-play': { keys: ['1'] },
  'tool-B': { keys: ['2'] },
  'tool-W': { keys: ['3'] },
  'tool-triangle': { keys: ['4'] },
  'tool-square': { keys: ['5'] },
  'tool-circle': { keys: ['6'] },
  'tool-cross': { keys: ['7'] },
  'tool-letter': { keys: ['8'] },
  'tool-number': { keys: ['9'] },
  'tool-label': { keys: ['0'] },
  'tool-line': { keys: ['-'] },
  'tool-arrow': { keys: ['='] },
  'tool-only': { keys: ['O'] },
  'tool-avoid': { keys: ['Shift+O'] },

  back: { keys: ['Up'] },
  forward: { keys: ['Down'] },
  'back-ten': { keys: ['PageUp', 'Shift+Up', 'Mod+Up'] },
  'forward-ten': { keys: ['PageDown', 'Shift+Down', 'Mod+Down'] },
  start: { keys: ['Home'] },
  end: { keys: ['End'] },
  'previous-variation': { keys: ['Left'] },
  'next-variation': { keys: ['Right'] },
  'go-to-move': { keys: ['Mod+G'], inText: true, asksMore: true },
  'back-to-game': { keys: ['B'] },
  'previous-moment': { keys: ['Shift+Y', '['] },
  'next-moment': { keys: ['Y', ']'] },
  'previous-mistake': { keys: ['Shift+N'] },
  'next-mistake': { keys: ['N'] },
  'next-rollout': { keys: ['Shift+R'] },
  'type-point': { keys: ['G'] },

  'toggle-analysis': { keys: ['Space', 'F4'] },
  'step-search': { keys: ['.'] },
  'engine-move': { keys: ['Enter', ',', 'F10'] },
  review: { keys: ['F2', 'A', 'F12'] },
  'review-part': { keys: ['Shift+F2'], asksMore: true },
  'review-summary': { asksMore: true },
  explain: { keys: ['W'] },
  'roll-out': { keys: ['R'] },
  'compare-played': { keys: ['C'] },
  'roll-out-position': {},
  'extend-everything': {},
  'toggle-counting': { keys: ['S'] },
  'find-problem': { keys: ['V'] },
  'ask-life': { keys: ['L'] },
  'ask-connection': { keys: ['Shift+L'] },
  'solve-score': {},
  networks: { keys: ['Mod+Shift+N'], inText: true, asksMore: true },
  engines: { keys: ['Mod+Shift+E'], inText: true, asksMore: true },
  workers: { asksMore: true },
  jobs: { keys: ['J'], asksMore: true },
  'stop-everything': { keys: ['Escape'] },

  'toggle-opponent': {},
  guess: { keys: ['Shift+G'] },
  drill: { keys: ['D'] },
  'work-through-problems': { keys: ['Shift+D'] },

  'toggle-candidates': { keys: ['E'] },
  'toggle-ownership': { keys: ['T'] },
  'toggle-policy': { keys: ['I'] },
  'toggle-numbers': { keys: ['M'] },
  'toggle-variation-numbers': { keys: ['Shift+M'] },
  'toggle-coordinates': { keys: ['K'] },
  'arrange-reviewing': { keys: ['Mod+1'], inText: true },
  'arrange-analysing': { keys: ['Mod+2'], inText: true },
  'arrange-editing': { keys: ['Mod+3'], inText: true },
  'board-only': { keys: ['F'] },
  'larger-text': { keys: ['Mod+='], inText: true },
  'smaller-text': { keys: ['Mod+-'], inText: true },
  shortcuts: { keys: ['F1', '?'] },
  about: {},
} as const satisfies Record<string, Action>

export type ActionId = keyof typeof ACTIONS

export const describeAction = (id: ActionId): Message => message(`action.${id}`)

/** Each menu is a list of groups. */
export const MENUS = {
  file: [
    ['new-game', 'open'],
    ['library', 'open-folder'],
    ['save', 'save-as', 'export', 'handout'],
    ['next-record', 'previous-record', 'close-record'],
    ['settings'],
  ],
  edit: [
    ['undo', 'redo'],
    ['copy-sgf', 'copy-image', 'paste-sgf'],
    ['pass', 'switch-turn', 'promote', 'delete-node'],
    ['game-info'],
  ],
  tools: [
    ['tool-play', 'tool-B', 'tool-W'],
    ['tool-triangle', 'tool-square', 'tool-circle', 'tool-cross'],
    ['tool-letter', 'tool-number', 'tool-label'],
    ['tool-line', 'tool-arrow'],
    ['tool-only', 'tool-avoid'],
  ],
  go: [
    ['back', 'forward', 'back-ten', 'forward-ten', 'start', 'end'],
    ['previous-variation', 'next-variation', 'back-to-game'],
    ['previous-moment', 'next-moment'],
    ['previous-mistake', 'next-mistake', 'next-rollout'],
    ['go-to-move', 'type-point'],
  ],
  analysis: [
    ['toggle-analysis', 'step-search'],
    ['review', 'review-part', 'review-summary', 'explain'],
    ['roll-out', 'compare-played', 'roll-out-position', 'extend-everything'],
    ['toggle-counting', 'find-problem', 'ask-life', 'ask-connection', 'solve-score'],
    ['engine-move'],
    ['networks', 'engines', 'workers'],
    ['jobs', 'stop-everything'],
  ],
  practice: [['drill', 'work-through-problems', 'guess', 'toggle-opponent']],
  view: [
    [
      'toggle-candidates',
      'toggle-ownership',
      'toggle-policy',
      'toggle-numbers',
      'toggle-variation-numbers',
      'toggle-coordinates',
    ],
    ['arrange-reviewing', 'arrange-analysing', 'arrange-editing', 'board-only'],
    ['larger-text', 'smaller-text'],
  ],
  help: [['shortcuts'], ['about']],
} as const satisfies Record<string, readonly (readonly ActionId[])[]>

export type MenuId = keyof typeof MENUS

export const MENU_IDS = Object.keys(MENUS) as readonly MenuId[]

export const describeMenu = (id: MenuId): Message => message(`menu.${id}`)

/** The actions that switch a preference on and off. */
export const TOGGLES = {
  'toggle-candidates': 'showCandidates',
  'toggle-ownership': 'showOwnership',
  'toggle-policy': 'showPolicy',
  'toggle-numbers': 'showMoveNumbers',
  'toggle-variation-numbers': 'numbersVariations',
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
