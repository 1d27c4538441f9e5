import { type Message, message } from '../messages/message'

const MOST_KINDS = 30

/** Collects what a reader had to repair. Each kind is told once, however often it occurs. */
export class Warnings {
  private readonly kinds = new Map<
    string,
    { warning: Message; line: number | undefined; count: number }
  >()
  private untold = 0

  /** Finding a line takes time, so `line` is asked only for the first of a kind. */
  add(warning: Message, line?: () => number): void {
    const identity = warning.args ? JSON.stringify(warning) : warning.key
    const kind = this.kinds.get(identity)
    if (kind) kind.count++
    else if (this.kinds.size < MOST_KINDS)
      this.kinds.set(identity, { warning, line: line?.(), count: 1 })
    else this.untold++
  }

  list(): Message[] {
    const told = Array.from(this.kinds.values(), ({ warning: words, line, count }) => {
      if (line === undefined) return words
      return count > 1
        ? message('format.at-lines', { line, more: count - 1, words })
        : message('format.at-line', { line, words })
    })
    return this.untold > 0 ? [...told, message('repair.untold', { count: this.untold })] : told
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let i = 0; i < offset; i++) {
    if (text[i] === '\n' || (text[i] === '\r' && text[i + 1] !== '\n')) line++
  }
  return line
}

/** A stretch of a file, short and printable enough to quote in a message. */
export function quoted(text: string): string {
  const shown = text.slice(0, 24).replace(/\p{C}/gu, ' ')
  return text.length > 24 ? `${shown}…` : shown
}
