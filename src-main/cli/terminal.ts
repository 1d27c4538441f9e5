// Results go to stdout, and everything else to stderr.
import { SingleBar } from 'cli-progress'
import Table from 'cli-table3'
import { formatDuration } from '#core/wording'

/** A record's text must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ')

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`)
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`)
}

export function warn(message: string): void {
  tell(`Warning: ${message}`)
}

/** One JSON document with --json, and otherwise the text for people. */
export function report(options: { json?: boolean }, data: object, describe: () => string): void {
  if (options.json) process.stdout.write(`${JSON.stringify(data, null, 2)}\n`)
  else print(describe())
}

const BORDERS = [
  'top',
  'top-mid',
  'top-left',
  'top-right',
  'bottom',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left',
  'left-mid',
  'mid',
  'mid-mid',
  'right',
  'right-mid',
]

/** `aligns` has a letter per column: l or r. */
export function table(aligns: string, rows: readonly (readonly (string | number)[])[]): string {
  const layout = new Table({
    chars: { ...Object.fromEntries(BORDERS.map((name) => [name, ''])), middle: '  ' },
    colAligns: Array.from(aligns, (letter) => (letter === 'r' ? 'right' : 'left')),
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [], compact: true },
  })
  for (const row of rows) layout.push(row.map((cell) => printable(String(cell))))
  return layout.toString().replace(/ +$/gm, '')
}

export type ShowProgress = (share: number, detail: string, secondsLeft?: number) => void

/** Shows a bar while `work` runs, if stderr is a terminal. */
export async function withProgress<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {detail}',
    barsize: 24,
    clearOnComplete: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    linewrap: true,
  })
  bar.start(1, 0, { detail: '' })
  try {
    return await work((share, detail, secondsLeft) => {
      const left = secondsLeft === undefined ? '' : `, ${formatDuration(secondsLeft)} left`
      bar.update(Math.min(share, 1), { detail: printable(detail) + left })
    })
  } finally {
    bar.stop()
  }
}

export const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const

/** The first Ctrl+C asks the work to stop and save. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  const interrupt = (): void => {
    if (controller.signal.aborted) process.exit(EXIT.interrupted)
    process.exitCode = EXIT.interrupted
    controller.abort()
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  return controller.signal
}
