// What the window and its menus say.
import { ACTIONS } from './actions'
import { BOARD } from './board'
import { SHELL } from './shell'

export const WINDOW = { ...ACTIONS, ...BOARD, ...SHELL } as const
