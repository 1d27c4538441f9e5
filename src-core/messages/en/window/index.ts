// What the window and its menus say.
import { ACTIONS } from './actions'

export const WINDOW = { ...ACTIONS } as const
