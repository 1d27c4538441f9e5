// What the window and its menus say.
import { ACTIONS } from './actions'
import { ANALYSIS } from './analysis'
import { BOARD } from './board'
import { COUNT } from './count'
import { DIALOGS } from './dialogs'
import { ENGINES } from './engines'
import { NETWORKS } from './networks'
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
  ...NETWORKS,
  ...RECORD,
  ...REVIEW,
  ...ROLLOUTS,
  ...SETTINGS,
  ...SHELL,
  ...SOLVER,
} as const
