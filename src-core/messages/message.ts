// Something to say, before it is put into a language. It is plain data, so it crosses to the window.
import type { GetICUArgs } from '@schummar/icu-type-parser'
import type { ENGLISH, MessageKey } from './catalogue'

/** Yomi's message, or text that is shown as it is: a name, a vertex, the user's own words. */
export type Words = string | Message

/** A list reads "a, b and c". */
export type Argument = Words | number | readonly Words[]

export interface Message {
  readonly key: MessageKey
  readonly args?: Readonly<Record<string, Argument>>
}

type ArgumentsOf<Key extends MessageKey> = GetICUArgs<
  (typeof ENGLISH)[Key],
  { ICUArgument: Argument; ICUNumberArgument: number }
>

/** The type checker holds a message's arguments to those that its English text names. */
export type MessageParts<Key extends MessageKey> = keyof ArgumentsOf<Key> extends never
  ? [key: Key]
  : [key: Key, args: ArgumentsOf<Key>]

export function message<Key extends MessageKey>(...[key, args]: MessageParts<Key>): Message {
  return args ? { key, args: args as Message['args'] } : { key }
}
