import { UserError } from '../errors'
import { message } from '../messages/message'

/** Splits a command into words as a shell would, honouring quotes, but expanding nothing. */
export function splitCommand(command: string): [program: string, ...args: string[]] {
  const words: string[] = []
  const rest = command.replace(/(?:"[^"]*"|'[^']*'|\\[ "']|[^\s"'])+/g, (word) => {
    words.push(word.replace(/"([^"]*)"|'([^']*)'|\\([ "'])/g, '$1$2$3'))
    return ''
  })
  if (rest.trim() !== '') throw new UserError(message('engine.unclosed-quote', { command }))
  const [program, ...args] = words
  if (!program) throw new UserError(message('engine.empty-command'))
  return [program, ...args]
}

/** The command that `splitCommand` turns back into these words. */
export function joinCommand(words: readonly string[]): string {
  const quoted = (word: string): string =>
    /^[^\s"'\\]+$/.test(word) ? word : `"${word.replaceAll('"', `"'"'"`)}"`
  return words.map(quoted).join(' ')
}

/** An entry in the user's list of engines. */
export interface EngineProfile {
  readonly name: string
  readonly command: string
}
