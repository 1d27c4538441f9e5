// What the window and its menus say.
import { ACTIONS } from './actions'
import { BOARD } from './board'
import { RECORD } from './record'
import { REVIEW } from './review'
import { SHELL } from './shell'

export const WINDOW = { ...ACTIONS, ...BOARD, ...RECORD, ...REVIEW, ...SHELL } as const
