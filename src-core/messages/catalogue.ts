// Every sentence that Yomi says, in ICU MessageFormat. A translation is another table with these keys.
import { REVIEW } from './en/review'

export const ENGLISH = { ...REVIEW } as const

export type MessageKey = keyof typeof ENGLISH
export type Catalogue = Readonly<Record<MessageKey, string>>
