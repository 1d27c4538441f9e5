// What the window and its menus say.
import { ACTIONS } from './actions'
import { SHELL } from './shell'

export const WINDOW = { ...ACTIONS, ...SHELL } as const
