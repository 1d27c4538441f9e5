// What the window and its menus say.
import { ACTIONS } from './actions'
import { ANALYSIS } from './analysis'
import { BOARD } from './board'
import { COUNT } from './count'
import { DIALOGS } from './dialogs'
import { ENGINES } from './engines'
import { LIBRARY } from './library'
import { NETWORKS } from './networks'
import { PRACTICE } from './practice'
import { RECORD } from './record'
import { REVIEW } from './review'
import { ROLLOUTS } from './rollouts'
import { SETTINGS } from './settings'
import { SHELL } from './shell'
import { SOLVER } from './solver'

export const WINDOW = {
  ...ACTIONS,
  ...ANALYSIS,
  ...BOARD,
  ...COUNT,
  ...DIALOGS,
  ...ENGINES,
  ...LIBRARY,
  ...NETWORKS,
  ...PRACTICE,
  ...RECORD,
  ...REVIEW,
  ...ROLLOUTS,
  ...SETTINGS,
  ...SHELL,
  ...SOLVER,
} as const
