// What the window and its menus say.
import { ACTIONS } from './actions'
import { ANALYSIS } from './analysis'
import { BOARD } from './board'
import { RECORD } from './record'
import { REVIEW } from './review'
import { SHELL } from './shell'

export const WINDOW = { ...ACTIONS, ...ANALYSIS, ...BOARD, ...RECORD, ...REVIEW, ...SHELL } as const
