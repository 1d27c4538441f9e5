// Puts parts that each stand by themselves in a row, with the language's own punctuation.
import { type Message, type Words, message } from './message'

export function asMessage(words: Words): Message {
  return typeof words === 'string' ? message('text.verbatim', { text: words }) : words
}

function joined(
  key: 'text.clauses' | 'text.sentences' | 'text.lines',
  parts: readonly Words[],
): Message {
  if (parts.length <= 1) return asMessage(parts[0] ?? '')
  // Halving keeps a long row shallow enough to cross to the window.
  const middle = Math.ceil(parts.length / 2)
  return message(key, {
    first: joined(key, parts.slice(0, middle)),
    second: joined(key, parts.slice(middle)),
  })
}

export const inClauses = (parts: readonly Words[]): Message => joined('text.clauses', parts)
export const inSentences = (parts: readonly Words[]): Message => joined('text.sentences', parts)
export const inLines = (parts: readonly Words[]): Message => joined('text.lines', parts)
