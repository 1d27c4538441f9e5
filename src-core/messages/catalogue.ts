// Every sentence that Yomi says, in ICU MessageFormat. translations/ has the other languages.
import { CLUSTER } from './en/cluster'
import { COMMAND_LINE } from './en/command-line'
import { COMMON } from './en/common'
import { COMPARE } from './en/compare'
import { COUNT } from './en/count'
import { ENGINES } from './en/engines'
import { EXPORTS } from './en/exports'
import { FILES } from './en/files'
import { FORMATS } from './en/formats'
import { LIBRARY } from './en/library'
import { NATIVE_DIALOGS } from './en/native-dialogs'
import { NETWORKS } from './en/networks'
import { OGS } from './en/ogs'
import { PRACTICE } from './en/practice'
import { RECORDS } from './en/records'
import { REVIEW } from './en/review'
import { ROLLOUTS } from './en/rollouts'
import { SETUP } from './en/setup'
import { SOLVER } from './en/solver'
import { WINDOW } from './en/window/index'
import { WORKBENCH } from './en/workbench'

export const TRANSLATED = {
  ...CLUSTER,
  ...COMMON,
  ...COMPARE,
  ...COUNT,
  ...ENGINES,
  ...EXPORTS,
  ...FILES,
  ...FORMATS,
  ...LIBRARY,
  ...NATIVE_DIALOGS,
  ...NETWORKS,
  ...OGS,
  ...PRACTICE,
  ...RECORDS,
  ...REVIEW,
  ...ROLLOUTS,
  ...SOLVER,
  ...WINDOW,
  ...WORKBENCH,
} as const

/** What only a terminal shows stays in English. */
export const ENGLISH = { ...TRANSLATED, ...COMMAND_LINE, ...SETUP } as const

export type MessageKey = keyof typeof ENGLISH
export type Catalogue = Readonly<Record<MessageKey, string>>
