import { formatCount } from '../wording'

const MOST_KINDS = 30

/** Collects what a reader had to repair. Each kind is told once, however often it occurs. */
export class Warnings {
  private readonly kinds = new Map<string, { line: number | undefined; count: number }>()
  private untold = 0

  /** Finding a line takes time, so `line` is asked only for the first of a kind. */
  add(message: string, line?: () => number): void {
    const kind = this.kinds.get(message)
    if (kind) kind.count++
    else if (this.kinds.size < MOST_KINDS) this.kinds.set(message, { line: line?.(), count: 1 })
    else this.untold++
  }

  list(): string[] {
    const told = Array.from(this.kinds, ([message, { line, count }]) => {
      if (line === undefined) return message
      const more = count > 1 ? ` and ${formatCount(count - 1)} more` : ''
      return `Line ${line}${more}: ${message}`
    })
    return this.untold > 0 ? [...told, `${formatCount(this.untold)} further repairs.`] : told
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
